package catalog

import (
	"maps"
	"slices"
)

// ByMeaning returns the top styles of different cuts by cosine alone.
func (c *Catalog) ByMeaning(text string, top int) (found []Match, err error) {
	m := c.meaning.Load()
	vector, err := m.encoder.Embed(text)
	for cosines, _ := m.cosines(vector); len(found) < top; {
		best := slices.Index(cosines, slices.Max(cosines))
		found = append(found, Match{Entry: c.styles[best]})
		for i := range cosines {
			if c.styles[i].Cut == c.styles[best].Cut {
				cosines[i] = -1
			}
		}
	}
	return found, err
}

// VocabularyFaults lists the phrases that ask for what no style has.
func (c *Catalog) VocabularyFaults() (faults []string) {
	for phrase, asks := range vocabulary().phrases {
		for _, ask := range asks {
			whole := conditionOf(ask)
			for _, value := range whole.values {
				fit := condition{field: whole.field, values: []string{value}}.fit()
				if whole.field != "than" && !whole.isNudge() && (fit == nil || !slices.ContainsFunc(c.styles, func(e Entry) bool { return fit(&e) > 0 })) {
					faults = append(faults, phrase+": "+ask)
				}
			}
		}
	}
	for _, id := range slices.AppendSeq(slices.Collect(maps.Keys(vocabulary().usual)), maps.Keys(vocabulary().prompts)) {
		if _, ok := c.named[id]; !ok {
			faults = append(faults, id)
		}
	}
	return faults
}
