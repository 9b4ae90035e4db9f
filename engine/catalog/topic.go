package catalog

import "slices"

// nearness is how close a request's meaning is to any cut, and to any other subject.
type nearness struct{ hair, elsewhere float64 }

// isAboutHair judges a request by its words where they name or state something, and else by its meaning too.
func (x *index) isAboutHair(r request, plain bool, near nearness) bool {
	const cuedCloseness, leastCloseness, clearly = 0.27, 0.32, 0.1
	known := 0
	for _, w := range r.wishes {
		if w.conditions != nil || w.isWord() && x.names(w.terms[0]) {
			known++
		}
	}
	stated := r.has(func(c condition, _ bool) bool { return !c.soft }) || slices.ContainsFunc(r.wishes, func(w wish) bool { return w.isWord() && x.names(w.terms[0]) })
	switch {
	case plain && stated, 2*known > len(r.wishes):
		return true
	case near.elsewhere > near.hair+clearly:
		return false
	}
	return plain || r.cued && (known > 0 || near.hair >= cuedCloseness) || near.hair >= leastCloseness && near.hair > near.elsewhere+clearly/2
}

// guard keeps a word's overtones from leading to Black hair, as an encoder has the prejudices of its
// training text. Coily and braided cuts are held back if only meaning can place a request. If the words
// place it but one of them is unknown, those that they do not ask for gain nothing by meaning.
func (x *index) guard(sensed scores, r request, plain bool) {
	if !plain {
		x.addEach(sensed, func(e *Entry) float64 { return brokenCost * min(met(e.file.Styles[0].Texture < "4"), 0) })
		return
	}
	unknown := slices.ContainsFunc(r.wishes, func(w wish) bool { return w.isWord() && x.postings[w.terms[0]] == nil })
	if !unknown || r.has(func(c condition, negated bool) bool { return !negated && c.broadly().values[0] == "coily" }) {
		return
	}
	named := x.mentioned(request{wishes: slices.DeleteFunc(slices.Clone(r.wishes), func(w wish) bool { return w.negated || !w.isWord() })})
	least := slices.Min(sensed.cut)
	for i, g := range x.groups {
		own := &g.styles[0]
		listed := func(c condition, negated bool) bool {
			return !negated && c.field == "cut" && slices.Contains(c.values, own.ID)
		}
		if own.Texture >= "4" && !slices.Contains(named, int32(i)) && !r.has(listed) {
			sensed.cut[i] = least
		}
	}
}
