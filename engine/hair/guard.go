package hair

import (
	"fmt"
	"slices"
)

// Guard is a clipper guard. Makers disagree by a millimetre, so both figures are always given.
type Guard struct {
	Number float64 `json:"number"`
	MM     float64 `json:"mm"`
}

// Guards lists them, from the bare blade up.
func Guards() []Guard {
	return []Guard{{0, 0.5}, {0.5, 1.5}, {1, 3}, {1.5, 4.5}, {2, 6}, {3, 10}, {4, 13}, {5, 16}, {6, 19}, {7, 22}, {8, 25}}
}

// GuardNumbered returns the guard of a number, if there is one.
func GuardNumbered(number float64) (Guard, bool) {
	guards := Guards()
	i := slices.IndexFunc(guards, func(g Guard) bool { return g.Number == number })
	return guards[max(i, 0)], i >= 0
}

func (g Guard) String() string {
	if g.Number == 0 {
		return "skin"
	}
	return fmt.Sprintf("#%g (%g mm)", g.Number, g.MM)
}
