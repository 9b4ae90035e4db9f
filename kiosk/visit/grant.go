package visit

import (
	"errors"
	"slices"
	"strconv"

	"digitalsalon/engine/card"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/studio"
)

// Grant carries out a wish, from words or from a button, and returns what to say. A Nudge must go through Wish.For first.
func (v *Visit) Grant(wish copilot.Wish) string {
	controls := &v.Studio.Controls
	switch wish.Kind {
	case copilot.Colour:
		colour := wish.On(v.Studio.Rest().Look.Shade())
		return v.edit(look.Edit{Colour: &colour}, copilot.Coloured(colour))
	case copilot.Edit:
		return v.edit(wish.Edit, wish.Reply)
	case copilot.Cut:
		return v.shorten(wish.Shortening, wish.Reply)
	case copilot.Undo:
		if !v.Studio.Undo() {
			return "There is nothing to undo."
		}
		for n := 1; n < wish.Times && v.Studio.Undo(); n++ {
		}
	case copilot.Redo:
		if !v.Studio.Redo() {
			return "There is nothing to redo."
		}
		for n := 1; n < wish.Times && v.Studio.Redo(); n++ {
		}
	case copilot.WindOn, copilot.WindOff:
		controls.Wind = wish.Kind == copilot.WindOn
	case copilot.HumidOn, copilot.HumidOff:
		controls.Humid = wish.Kind == copilot.HumidOn
	case copilot.Turn:
		turn, _ := wish.View.Turn()
		controls.Turn = geom.NearestAngle(controls.Turn, turn)
	case copilot.Zoom:
		factor, _ := strconv.ParseFloat(wish.To, 32)
		v.Studio.Pinch(float32(factor), 0, 0)
	case copilot.Tell:
		d := v.Draft()
		d.Look = Client{Person: d.Look.Person(), Thickness: d.Look.Thickness, Hairline: d.Look.Hairline}.told(wish).Wearing(d.Look)
		if err := v.Wear(d); err != nil {
			return Sentence(err)
		}
	case copilot.Nudge, copilot.Unknown, copilot.Question, copilot.Declined, copilot.Leave, copilot.Show:
	}
	return wish.Reply
}

func (v *Visit) apply(e look.Edit) error {
	return v.Change(func(s *studio.Studio) error { return s.Apply(e) })
}

func (v *Visit) edit(e look.Edit, reply string) string {
	switch err := v.apply(e); {
	case errors.Is(err, studio.ErrNoChange) && e.Colour != nil:
		return "It's " + e.Colour.String() + " already."
	case errors.Is(err, studio.ErrNoChange) && e.Trim > 0:
		return "It's as short as scissors go."
	case errors.Is(err, studio.ErrNoChange):
		return "It's like that already."
	case err != nil:
		v.refusals++
		return Sentence(err)
	}
	return reply
}

// growTo lengthens any of some zones that is mostly under a length in mm, and reports whether it did.
func (v *Visit) growTo(zones []string, length float32) (grown bool) {
	const mostSteps = 8
	for _, part := range [...]struct{ zone, key string }{{"fringe", "fringe-length"}, {"top", "top"}, {"left", "sides"}, {"back", "back"}} {
		for step := 0; step < mostSteps && slices.Contains(zones, part.zone); step++ {
			rest, longer := v.Studio.Rest(), look.Edit{Change: &look.Change{Key: part.key, To: "longer"}}
			if card.Measure(rest.Head, rest.Hair, rest.Look.Shade()).Zones[part.zone].Stretched >= 0.97*float64(length) ||
				v.apply(longer) != nil {
				break
			}
			grown = true
		}
	}
	return grown
}

func (v *Visit) shorten(by copilot.Shortening, reply string) string {
	const mm, closest = 0.001, 0.01
	grown := by.Guard && v.growTo(by.Zones, by.To)
	rest := v.Studio.Rest()
	marks := rest.Head.Landmarks
	level := map[string]float32{"brow": marks.Brow, "ear": marks.EarTop, "lobe": marks.Lobe, "lip": marks.Lip, "chin": marks.Chin, "shoulder": marks.Shoulder + 0.02, "collarbone": marks.Shoulder - 0.005}[by.Landmark]
	e, shorter := rest.CutZones(by.Zones, func(lock *hair.Lock, stretched float32) float32 {
		switch {
		case by.By > 0:
			return max(stretched-by.By*mm, closest)
		case by.To > 0:
			return by.To * mm
		}
		if keep, reaches := lock.DownTo(level + by.Above*mm); reaches {
			return max(keep*lock.Stretch, closest)
		}
		return stretched
	})
	switch {
	case shorter:
		return v.edit(e, reply)
	case grown:
		return reply
	}
	return `It's that short already. Say "longer" and I'll grow it.`
}
