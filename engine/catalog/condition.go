package catalog

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// condition is one thing that a phrase asks for, such as "fringe:blunt,micro".
type condition struct {
	field  string
	values []string // the best first
	soft   bool     // a preference, not a constraint
	from   *Entry   // what a nudge moves from
}

// A fit says how well a style meets a condition: above 0 and up to 1 if it does, and
// from 0 down to -1 if not. It reads the style's fields, as a caption's "long" may be about anything.
type fit func(*Entry) float64

var (
	falls    = look.Falls()
	textures = hair.Textures()
	curls    = []string{"straight", "wavy", "curly", "coily"}
)

func conditionOf(ask string) condition {
	ask, soft := strings.CutPrefix(ask, "~")
	field, values, _ := strings.Cut(ask, ":")
	return condition{field: field, values: strings.Split(values, ","), soft: soft}
}

// shifted turns "shoulder" into "above the shoulder" and the like.
func (c condition) shifted(than string) condition {
	if c.field != "length" {
		return c
	}
	switch at := slices.Index(falls, c.values[0]); {
	case than == "above" && at > 0:
		c.values = slices.Clone(falls[:at])
		slices.Reverse(c.values)
	case than == "below" && at+1 < len(falls):
		c.values = falls[at+1:]
	case than == "least":
		c.values = falls[at:]
	}
	return c
}

// among rates a value by its place in the condition's list, or returns miss.
func (c condition) among(value string, miss float64) float64 {
	if i := slices.Index(c.values, value); i >= 0 {
		return max(1-0.12*float64(i), 0.4)
	}
	return miss
}

// along is among for each value of a scale, on which a near miss is better than a far one.
func (c condition) along(scale []string) []float64 {
	fits := make([]float64, len(scale))
	for i, value := range scale {
		apart := len(scale)
		for _, wanted := range c.values {
			at := slices.Index(scale, wanted)
			apart = min(apart, max(at-i, i-at))
		}
		fits[i] = c.among(value, max(-0.3*float64(apart), -1))
	}
	return fits
}

// feature rates a style's kind of fringe, parting or fade. Another kind is nearer than none.
func (c condition) feature(has string) float64 {
	switch {
	case has == "" || has == "none":
		return c.among("none", -0.7)
	case c.values[0] == "any":
		return 1
	}
	return c.among(has, -0.1)
}

func met(yes bool) float64 {
	if yes {
		return 1
	}
	return -0.5
}

// fit returns nil for an unknown field.
func (c condition) fit() fit {
	if c.from != nil {
		return c.nudgeFit()
	}
	first := c.values[0]
	mm, _ := strconv.ParseFloat(first, 64)
	near := func(has float32) float64 { return max(1-1.6*math.Abs(math.Log((float64(has)+1)/(mm+1))), -1) }
	switch c.field {
	case "length":
		return c.lengthFit()
	case "curl":
		fits := c.along(curls)
		return func(e *Entry) float64 {
			if e.Traits.Braided && first != "coily" { // Braids show no curl.
				return -1
			} else if e.Traits.Set && fits[e.Traits.Curl] > 0 {
				return fits[e.Traits.Curl] / 4
			}
			return fits[e.Traits.Curl]
		}
	case "texture":
		wanted := slices.Index(textures, hair.Texture(first))
		return func(e *Entry) float64 {
			if apart := slices.Index(textures, e.Texture) - wanted; apart != 0 {
				return -0.09 * math.Abs(float64(apart))
			}
			return met(!e.Traits.Set)/4 + 0.75
		}
	case "fringe":
		return func(e *Entry) float64 { return c.feature(e.Traits.Fringe) }
	case "parting":
		return func(e *Entry) float64 { return c.feature(e.Traits.Parting) }
	case "fade":
		return func(e *Entry) float64 {
			if first == "skin" && e.Traits.Skin || first == "mid" && e.Traits.Fade == "skin" {
				return max(c.feature(e.Traits.Fade), 0.7)
			}
			return c.feature(e.Traits.Fade)
		}
	case "sides":
		return func(e *Entry) float64 {
			// Short sides imply a longer top, which a cut of nearly one length lacks.
			if first == "shorter" && e.Traits.Clipped && e.Length == "clipped" {
				return min(float64(e.Traits.Top-e.Traits.Sides-10)/10, 0.5)
			}
			return met(e.Traits.Clipped)
		}
	case "side":
		return func(e *Entry) float64 { return near(e.Traits.Sides) }
	case "top":
		return func(e *Entry) float64 { return near(e.Traits.Top) }
	case "tie":
		return func(e *Entry) float64 { return c.among(e.Traits.Tie, met(first == "tendrils" && e.Traits.Tendrils)) }
	case "size":
		return func(e *Entry) float64 { return c.among(e.Choice[look.BySize], 0) }
	case "step":
		return func(e *Entry) float64 { return c.among(e.Choice[look.ByLength], 0) }
	case "needs":
		need := strings.ReplaceAll(first, "-", " ")
		return func(e *Entry) float64 { return met(slices.Contains(e.Needs, need)) }
	case "sex":
		return func(e *Entry) float64 { return met(e.Traits.Man == (first == "men")) }
	case "cut":
		return func(e *Entry) float64 { return c.among(e.file.Styles[0].ID, 0) }
	case "face":
		advice := vocabulary().faces[first]
		return func(e *Entry) float64 {
			if i := adviceOn(advice, e); i >= 0 {
				return 1 - 0.04*float64(i)
			}
			return 0
		}
	}
	return nil
}

// lengthFit lets a step toward a length count where a cut does not reach it, as in "short box braids".
func (c condition) lengthFit() fit {
	fits, wanted := c.along(falls), slices.Index(falls, c.values[0])
	return func(e *Entry) float64 {
		at := slices.Index(falls, e.Length)
		switch step := e.Choice[look.ByLength]; {
		case e.Traits.Up:
			return 0.1 * met(wanted == len(falls)-1)
		case fits[at] < 0 && (step == "shorter" && at > wanted || step == "longer" && at < wanted):
			return fits[at] + 0.25
		}
		return fits[at]
	}
}
