package studio

import (
	"slices"

	"digitalsalon/engine/card"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Card returns the look's whole card. present is the client's own cut, and colour and dye what they said of
// it; any may be missing.
func (r Rest) Card(present *look.Look, colour, dye string) card.Card {
	c := card.Consultation{Head: r.Head, Hair: r.Hair, Look: r.Look, Uncut: r.uncut(), Colour: colour, Dye: dye}
	if worn := r.Look.Worn(); worn.Braid.Kind != "" && worn.Tie.At != "" {
		down := r.Look.With(look.Edit{Change: &look.Change{Key: "tie", To: "none"}})
		c.Down = groom.Grow(r.Head, down, groom.Density{}).After(down.Edits)
	}
	if present != nil {
		c.Present = groom.Grow(r.Head, *present, groom.Density{}).After(present.Edits)
	}
	return card.Write(c)
}

// Unevenness returns what cutting has left ragged or lopsided.
func (r Rest) Unevenness() card.Unevenness {
	if uncut := r.uncut(); uncut != nil {
		return card.Uneven(r.Head, r.Hair, uncut)
	}
	return card.Unevenness{}
}

// uncut returns the hair after every edit but the cuts, or nil if there were none.
func (r Rest) uncut() *hair.Hair {
	others := slices.DeleteFunc(slices.Clone(r.Look.Edits), func(e look.Edit) bool { return len(e.Cut) > 0 })
	if len(others) == len(r.Look.Edits) {
		return nil
	}
	return groom.Grow(r.Head, r.Look, groom.Density{}).After(others)
}
