package catalog

import (
	"slices"

	"digitalsalon/engine/hair"
)

// aspects groups the fields on which a client can change their mind.
var aspects = map[string]string{
	"length": "length", "step": "length", "top": "length", "curl": "curl", "texture": "curl",
	"fringe": "fringe", "parting": "parting", "fade": "fade", "softness": "softness",
}

// add takes in the wishes of the next clause, which win where they contradict earlier
// ones. A clause about one part of the hair, as in "long, with layers from the chin", yields instead.
func (r *request) add(clause []wish) {
	partial := slices.ContainsFunc(clause, wish.isPart)
	for _, w := range clause {
		for i, later := range w.conditions {
			if later.soft || aspects[later.field] == "" {
				continue
			}
			contradicted := func(c condition, negated bool) bool { return contradict(c, negated, later, w.negated) }
			if partial && aspects[later.field] == "length" {
				w.conditions[i].soft = r.has(contradicted)
				continue
			}
			if r.drop(contradicted); !w.negated {
				r.nudges = slices.DeleteFunc(r.nudges, func(n condition) bool { return n.field == aspects[later.field] })
			}
		}
	}
	for _, w := range clause {
		repeated := func(other wish) bool { return other.negated == w.negated && slices.Equal(other.terms, w.terms) }
		r.wishes = append(slices.DeleteFunc(r.wishes, repeated), w)
	}
}

func (r request) has(such func(c condition, negated bool) bool) bool {
	return slices.ContainsFunc(r.wishes, func(w wish) bool {
		return slices.ContainsFunc(w.conditions, func(c condition) bool { return such(c, w.negated) })
	})
}

// drop removes conditions. Their words stay, so "long layers, to the shoulder" still names
// a cut, but for a curl before a kind: "a curly shag, straight" is any shag.
func (r *request) drop(such func(c condition, negated bool) bool) {
	for i, w := range r.wishes {
		curl := len(w.conditions) == 1 && w.conditions[0].field == "curl"
		r.wishes[i].conditions = slices.DeleteFunc(w.conditions, func(c condition) bool { return such(c, w.negated) })
		if curl && len(r.wishes[i].conditions) == 0 && i+1 < len(r.wishes) && r.wishes[i+1].isKind() {
			r.wishes[i].terms = nil
		}
	}
}

func contradict(a condition, notA bool, b condition, notB bool) bool {
	a, b = a.broadly(), b.broadly()
	switch {
	case a.field != b.field || a.field == "top" || notA && notB:
		return false
	case notA:
		return a.covers(b)
	case notB:
		return b.covers(a)
	}
	return !a.covers(b) && !b.covers(a)
}

// broadly turns a curl type into its family.
func (c condition) broadly() condition {
	if c.field == "texture" {
		return condition{field: "curl", values: []string{hair.Texture(c.values[0]).Family()}}
	}
	return c
}

// covers reports whether a condition allows what another most wants.
func (c condition) covers(other condition) bool {
	return slices.Contains(c.values, other.values[0]) || c.values[0] == "any" && other.values[0] != "none"
}
