package look

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/geom"
)

// Change is an edit to the recipe. docs/tools.md lists the keys and their words.
type Change struct {
	Key string `json:"key"`
	To  string `json:"to"`
}

var (
	steps    = []string{"shorter", "longer"}
	tieSpots = []string{"top", "crown", "back", "nape"}
	sets     = map[string]Set{"natural": {}, "straight": {Kind: "straight"}, "waves": {"waves", 110}, "curls": {"spiral", 17}, "coils": {"coils", 8}}
)

func (c *Change) check() error {
	if c == nil {
		return nil
	}
	if words, ok := finishWords[c.Key]; ok {
		return oneOf(c.Key, c.To, words...)
	}
	words := steps
	switch c.Key {
	case "fringe":
		words = fringeWords
	case "parting":
		if at, err := strconv.Atoi(c.To); err == nil {
			return within("parting", float32(at), -55, 55)
		}
		words = partingWords
	case "fade":
		words = fadeWords
	case "size":
		words = []string{"smaller", "larger"}
	case "set":
		words = []string{"natural", "straight", "waves", "curls", "coils"}
	case "tie":
		kinds := []string{"bun", "plait", "pair", "half"}
		if kind, at, _ := strings.Cut(c.To, "-"); slices.Contains(kinds, kind) && slices.Contains(tieSpots, at) {
			return nil
		}
		words = slices.Concat([]string{"none"}, tieSpots, kinds)
	}
	return cmp.Or(oneOf("a change's key", c.Key, append(zoneKeys[:], "length", "fringe", "parting", "fade", "set", "size", "tie")...), oneOf(c.Key, c.To, words...))
}

// Styling is what a look's changes make of its recipe.
type Styling struct {
	// Cut is the haircut. Its own set and tie say how it was dressed when it was cut,
	// which decides how much hair there is.
	Cut Recipe
	// Set and Tie are how that same hair is dressed now. A new tie has no length or
	// size, as those come from the hair.
	Set Set
	Tie Tie

	stepped bool // lengths have been changed outside Cut
}

// Retied reports whether the hair has been put up, moved or let down.
func (s *Styling) Retied() bool { return s.Tie != s.Cut.Tie }

// Worn returns the recipe as it is dressed now.
func (s *Styling) Worn() Recipe {
	r := s.Cut
	r.Set, r.Tie = s.Set, s.Tie
	return r
}

// Refusal is why a change makes no sense, as a sentence for the client.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// NoFringe is the answer to a fringe on hair that is too short for one.
const NoFringe Refusal = "The front is too short for a fringe just now."

// errSame is the answer to a change that asks for what there is.
var errSame = errors.New("it is so already")

// refusal returns why a change cannot be made, as far as the recipe can tell.
func (s *Styling) refusal(c Change) error {
	r := s.Worn()
	dry := 1 - r.Curl().Shrinkage
	switch recuts := c.Key == "fringe" || c.Key == "parting" || c.Key == "fade"; {
	case c.To == s.chosen(c.Key) && c.To != "":
		return errSame
	case c.Key == "size":
		_, err := r.sized(c.To)
		return err
	case recuts && r.Imported.Guides != "":
		return Refusal("This style came from a 3D file, so its " + c.Key + " can't be swapped, but the scissors, clippers and comb all work on it.")
	case r.Braid.Kind != "" && c.Key == "tie":
		return r.Braid.tieRefusal(tieOf(c.To, s.Tie.At))
	case r.Braid.Kind != "" && c.Key != "length" && c.Key != "fade" && zoneOf(c.Key) < 0:
		return Refusal("This hair is all braided or twisted, so choose a loose style to change the " + c.Key + ".")
	case c.Key == "length" && c.To == "shorter" && r.Braid.Kind != "" && r.Tie.At != "" && r.Braid.Length < 1.3*shortestPutUp:
		return Refusal("Any shorter and they won't stay up, so let them down first.")
	case finishWords[c.Key] != nil:
		return r.finishRefusal(c)
	case c.Key == "length" && r.pinned():
		return Refusal("This hair is all pinned up, so its length doesn't show.")
	case c.Key == "fringe" && c.To != "none" && r.Tie.At == "" && !s.Retied() && !s.stepped && r.Length.Front <= longestGuard:
		return NoFringe
	case c.Key == "fade" && r.Fade.Height == "" && r.Tie.At+r.Braid.Kind == "" && (r.Length.Sides*dry > 110 || s.Cut.Tie.At != ""):
		return Refusal("A fade needs short sides, so choose a shorter cut first, or use the clippers.")
	}
	return nil
}

// change makes a change that has no refusal, and reports whether the recipe could hold it.
func (s *Styling) change(c Change) (held bool) {
	retied, r := s.Retied(), &s.Cut
	switch c.Key {
	case "length":
		if !s.recipeSteps(c.To == "longer") {
			s.stepped = true
			return false
		}
		r.stepLength(c.To == "longer")
	case "fringe":
		if r.cutFringe(c.To); c.To != "none" && r.Finish.Comb != "down" && r.Finish.Comb != "out" && r.Tie.At == "" && r.Length.Top < 130 {
			r.Finish.Comb, r.Finish.Lift, r.Finish.FlatTop = "forward", 0, 0 // A short top has to lie that way too.
		}
	case "parting":
		r.drawParting(c.To, s.stepped)
	case "fade":
		if r.clipFade(c.To); c.To != "none" {
			r.Undercut = Undercut{}
		}
	case "set":
		if s.Set = sets[c.To]; setWord(r.Set) == c.To {
			s.Set = r.Set
		}
	case "size":
		sized, _ := s.Worn().sized(c.To)
		s.Set, r.Braid = sized.Set, sized.Braid
	case "tie":
		if s.Tie = tieOf(c.To, s.Tie.At); tieWord(s.Tie) == tieWord(r.Tie) && s.Tie.At == r.Tie.At {
			s.Tie = r.Tie
		}
		return true
	default:
		if finishWords[c.Key] == nil {
			s.stepped = true
			return false
		}
		r.refinish(c)
	}
	if r.Falls = ""; !retied {
		s.Tie = r.Tie
	}
	return true
}

// Sizes reports whether a recipe has braids or set curls that can be smaller or larger.
func (r Recipe) Sizes() bool { return r.Braid.Count > 2 || r.Braid.Kind == "" && r.Set.Size > 0 }

// sized returns the recipe with those a step smaller or larger.
func (r Recipe) sized(to string) (Recipe, error) {
	const step, widestCurl = 1.35, 65 // times; mm
	if !r.Sizes() {
		return r, Refusal("Only braids and set curls come in sizes. Choose Waves or Curls first, under Curl.")
	}
	if to == "smaller" {
		r.resize(1 / step)
	} else {
		r.resize(step)
	}
	if r.Braid.Kind != "" {
		r.Tie = Tie{} // A recipe holds one or the other.
	}
	if r.Check() != nil || r.Set.Size > 0 && (r.Set.Size < 4 || r.Set.Size > widestCurl && setWord(r.Set) != "waves") {
		return r, Refusal("They go no " + to + ".")
	}
	return r, nil
}

// recipeSteps reports whether a step in the recipe's own lengths would show.
func (s *Styling) recipeSteps(longer bool) bool {
	r := &s.Cut
	below := r.Perimeter.Below - r.hemStep()
	if longer {
		below = r.Perimeter.Below + r.hemStep()
	}
	return r.Braid.Kind != "" || r.Tie.Into != "" && !s.Retied() ||
		!s.stepped && !s.Retied() && r.Imported.Guides == "" && below >= -50 && below <= 400 && r.Length.Top > 0
}

// drawParting parts the hair at a word or a number of mm, and combs it so that this
// shows. Where hair cannot lie flat the line is shaved in.
func (r *Recipe) drawParting(to string, grown bool) {
	f := &r.Finish
	if at, err := strconv.Atoi(to); err == nil {
		r.partAt(float32(at))
	} else {
		r.part(to)
	}
	switch {
	case r.Tie.At != "":
		f.Comb = "down"
	case f.Comb == "out" || f.FlatTop > 0 || !grown && r.Length.Top*(1-r.Curl().Shrinkage) <= longestGuard:
		f.HardPart = true
	case f.Comb != "down" && f.Comb != "across":
		if f.Comb, f.Lift = "down", min(f.Lift, 12); r.Length.Top < 130 && geom.Abs(f.Parting) > 12 {
			f.Comb, f.Hold = "across", max(f.Hold, 0.5)
		}
	}
}

func setWord(s Set) string {
	switch s.Kind {
	case "":
		return "natural"
	case "straight", "coils":
		return s.Kind
	case "spiral", "twist-out":
		return "curls"
	}
	return "waves"
}

func (s *Styling) chosen(key string) string {
	switch r := &s.Cut; key {
	case "fringe":
		return r.FringeName()
	case "parting":
		if f := r.Finish; f.Comb == "down" || f.Comb == "across" || f.HardPart {
			return r.PartingName()
		}
	case "fade":
		return r.FadeName()
	case "set":
		return setWord(s.Set)
	case "tie":
		return tieWord(s.Tie)
	}
	return s.Cut.finishWord(key)
}
