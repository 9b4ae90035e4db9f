package copilot

import (
	"cmp"
	"slices"

	"digitalsalon/engine/card"
	"digitalsalon/engine/look"
)

// heard is a wish with the words that gave it.
type heard struct {
	Wish
	in clause
}

// reconciled returns the wishes of one request, each read in the light of the others.
func reconciled(all []heard) (wishes []Wish) {
	for _, h := range all {
		beside := func(is func(heard) bool) int { return slices.IndexFunc(all, is) }
		kept := beside(func(o heard) bool { return o.Kind == Leave && o.To != "" })
		switch {
		case h.in.complains() && h.steps() && beside(func(o heard) bool { return !o.in.complains() && o.subject() == h.subject() }) >= 0:
			continue // In "it's too long, take an inch off" the complaint is only the reason.
		case h.Kind == Colour && h.Levels > 0 && beside(func(o heard) bool { return o.in.has("heavy weight bulky") && !o.in.has(fringeWords) }) >= 0:
			h.Wish, _ = ask("Lighter in colour, or in weight?", "A lighter colour", "Thin it out", "Add layers")
		case kept >= 0 && h.Edit.Growth != nil && (look.Look{Edits: []look.Edit{h.Edit}}).Beard() == "none":
			h.Wish, _ = bearded(all[kept].To) // "Lose the beard but keep the moustache."
		}
		wishes = append(wishes, h.Wish)
	}
	return wishes
}

// subject returns what a wish changes, as a key of look.Change where there is one.
func (w Wish) subject() string {
	switch zones := w.Shortening.Zones; {
	case w.Edit.Change != nil:
		return w.Edit.Change.Key
	case w.Edit.Trim > 0 || len(zones) == len(card.ZoneNames()):
		return "length"
	case len(zones) > 0:
		return cmp.Or(map[string]string{"fringe": "fringe-length", "left": "sides", "right": "sides"}[zones[0]], zones[0])
	case w.Kind == Colour || w.Key == "tone":
		return "colour"
	}
	return w.Key
}
