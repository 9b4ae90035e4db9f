// Package gauge finds where a recipe's hair falls, for the catalogue's lists. Start at Falls.
package gauge

import (
	"digitalsalon/engine/card"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Falls returns the length on the card of a recipe, grown on its model.
func Falls(heads *head.Source, r look.Recipe) (string, error) {
	l := look.Of(r)
	h, err := heads.Head(l.Person())
	if err != nil {
		return "", err
	}
	return card.Measure(h, groom.Grow(h, l, groom.Density{}).After(nil), l.Colour).Falls, nil
}
