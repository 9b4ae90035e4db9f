package hair

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
)

// Shade is one colour of hair. Looks store it whole, so a saved look keeps its
// colour when the palette changes.
type Shade struct {
	Name  string `json:"name"`
	Level int    `json:"level"` // 1 black to 10 lightest blonde
	Tone  string `json:"tone"`
	RGB   uint32 `json:"rgb"` // 0xRRGGBB in even light
}

// Albedo returns the shade in linear light.
func (s Shade) Albedo() geom.Vec3 { return geom.SRGB(s.RGB) }

// Colour is a whole head's: a base shade, any grey in it, and other shades placed on it.
type Colour struct {
	Shade
	Grey   int         `json:"grey,omitempty"`   // per cent of strands
	Placed []Placement `json:"placed,omitempty"` // at most one of each technique
}

// Placement is a second shade, and where it goes.
type Placement struct {
	Technique Technique `json:"technique"`
	Shade     Shade     `json:"shade"`
}

// Technique is a way to place a shade.
type Technique string

const (
	Roots      Technique = "roots"
	Ombre      Technique = "ombre"
	Tips       Technique = "tips"
	Balayage   Technique = "balayage"
	Highlights Technique = "highlights"
	Lowlights  Technique = "lowlights"
	MoneyPiece Technique = "money piece"
)

// Techniques lists them all.
func Techniques() []Technique {
	return []Technique{Roots, Ombre, Tips, Balayage, Highlights, Lowlights, MoneyPiece}
}

// Equal reports whether two colours are the same.
func (c Colour) Equal(other Colour) bool {
	return c.Shade == other.Shade && c.Grey == other.Grey && slices.Equal(c.Placed, other.Placed)
}

// Check reports the first thing that keeps a stored colour from being drawn.
func (c Colour) Check() error {
	if c.Grey < 0 || c.Grey > 100 {
		return fmt.Errorf("grey is %d per cent; it must be from 0 to 100", c.Grey)
	}
	for i, p := range c.Placed {
		if !slices.Contains(Techniques(), p.Technique) || c.find(p.Technique) != i {
			return fmt.Errorf("the colour technique %.40q is unknown or repeated", p.Technique)
		}
	}
	return nil
}

// find returns where a technique is among those placed, or -1.
func (c Colour) find(t Technique) int {
	return slices.IndexFunc(c.Placed, func(p Placement) bool { return p.Technique == t })
}

// Technique says what a stylist must do beyond the base shade, if anything.
func (c Colour) Technique() string {
	var work []string
	if c.Grey > 0 {
		work = append(work, fmt.Sprintf("%d%% grey", c.Grey))
	}
	for _, p := range c.Placed {
		work = append(work, fmt.Sprintf("%s %s (level %d, %s)", p.Shade.Name, p.Technique, p.Shade.Level, p.Shade.Tone))
	}
	return strings.Join(work, "; ")
}

// String names the colour as a client would.
func (c Colour) String() string {
	var extras []string
	if c.Grey > 0 {
		extras = append(extras, fmt.Sprintf("%d%% grey", c.Grey))
	}
	for _, p := range c.Placed {
		extra := p.Shade.Name + " " + string(p.Technique)
		if p.Technique == MoneyPiece {
			extra = "a money piece in " + p.Shade.Name
		}
		extras = append(extras, extra)
	}
	if len(extras) == 0 {
		return c.Name
	}
	return c.Name + " with " + strings.Join(extras, " and ")
}
