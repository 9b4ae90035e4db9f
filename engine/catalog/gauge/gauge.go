// Package gauge finds where a recipe's hair falls, for the catalogue's lists. Start at Falls.
package gauge

import (
	"cmp"
	"slices"

	"digitalsalon/engine/card"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Falls returns the length on the card of a recipe, grown on its model. Thin hair
// grows six times as fast, and gives the same answer unless that is a close call.
func Falls(heads *head.Source, r look.Recipe) (string, error) {
	const doubt = 0.003 // m
	l := look.Of(r)
	h, err := heads.Head(l.Person())
	if err != nil {
		return "", err
	}
	thin := groom.Grow(h, l, groom.Density{Locks: 640, StrandsPerLock: 3}).After(nil)
	if falls := fallsIfLonger(*h, thin, l, -doubt); falls == fallsIfLonger(*h, thin, l, doubt) {
		return falls, nil
	}
	return FallsInFull(heads, r)
}

// FallsInFull is Falls with every strand grown.
func FallsInFull(heads *head.Source, r look.Recipe) (string, error) {
	l := look.Of(r)
	h, err := heads.Head(l.Person())
	if err != nil {
		return "", err
	}
	return card.Measure(h, groom.Grow(h, l, groom.Density{}).After(nil), l.Colour).Falls, nil
}

// fallsIfLonger measures hair as if it were some metres longer, and hung as much lower again.
// It also leaves out a few ends at the other extreme, as a mullet's are in two groups.
func fallsIfLonger(h head.Head, grown *hair.Hair, l look.Look, by float32) string {
	marks := &h.Landmarks
	for _, height := range []*float32{&marks.EarTop, &marks.Lobe, &marks.Chin, &marks.Shoulder} {
		*height += by
	}
	longer := *grown
	longer.Locks = make([]hair.Lock, len(grown.Locks))
	for i, lock := range grown.Locks {
		strand := lock.Strands[0]
		strand.Length = max(lock.Length()+by, 0)
		lock.Strands = []hair.Strand{strand}
		longer.Locks[i] = lock
	}
	slices.SortFunc(longer.Locks, func(a, b hair.Lock) int { return cmp.Compare(by*a.At(a.Length()).Y, by*b.At(b.Length()).Y) })
	for spare := 0.04 * float32(longer.Total()); spare > 0 && len(longer.Locks) > 1; {
		last := &longer.Locks[len(longer.Locks)-1]
		spare, longer.Locks = spare-last.Length()*last.Stretch, longer.Locks[:len(longer.Locks)-1]
	}
	return card.Measure(&h, &longer, l.Colour).Falls
}
