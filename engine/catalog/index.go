package catalog

import (
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"digitalsalon/engine/look"
)

// fileWords holds the terms of a recipe file, each between spaces. A scan of these
// costs less than building an inverted index does, for all but thousands of searches.
type fileWords struct {
	Names   []string // of the cut and of the style
	Aliases []string
	Caption string
}

func wordsOf(r look.Recipe) fileWords {
	spaced := func(text string) string {
		terms := " "
		for _, word := range termsOf(text, rememberedTermOf) {
			if !word.Negated && !strings.Contains(terms, " "+word.Text+" ") {
				terms += word.Text + " "
			}
		}
		return terms
	}
	w := fileWords{Names: slices.Compact([]string{spaced(r.Cut), spaced(r.Name)}), Caption: spaced(r.Caption)}
	for _, alias := range r.Words {
		w.Aliases = append(w.Aliases, spaced(alias))
	}
	return w
}

// weight says how much a file is about a term, which is given between spaces.
func (w *fileWords) weight(term string) float64 {
	has := func(terms string) bool { return strings.Contains(terms, term) }
	switch {
	case slices.ContainsFunc(w.Names, has):
		return 3
	case slices.ContainsFunc(w.Aliases, has):
		return 1.5
	case has(w.Caption):
		return 0.6
	}
	return 0
}

// index groups the styles by file, as a file's words hold for all its variations.
type index struct {
	groups []group
}

type group struct {
	*fileWords
	styles []Entry
}

func newIndex(styles []Entry) *index {
	x := &index{}
	for first, i := 0, 1; i <= len(styles); i++ {
		if i == len(styles) || styles[i].file != styles[first].file {
			x.groups, first = append(x.groups, group{&styles[first].file.Words, styles[first:i]}), i
		}
	}
	return x
}

// weights returns each group's weight for a term, and how many have any.
func (x *index) weights(term string) (weights []float64, count int) {
	weights, term = make([]float64, len(x.groups)), " "+term+" "
	for i, g := range x.groups {
		if weights[i] = g.weight(term); weights[i] > 0 {
			count++
		}
	}
	return weights, count
}

// corrected returns the known term that an unknown one is a slip of, or "".
func (x *index) corrected(term string) (best string) {
	if len(term) < 5 {
		return ""
	}
	known, start := map[string]bool{}, " "+term[:1]
	for word := range traits {
		known[word] = word[0] == term[0]
	}
	note := func(terms string) {
		for _, rest, found := strings.Cut(terms, start); found; _, rest, found = strings.Cut(rest, start) {
			end, _, _ := strings.Cut(rest, " ")
			known[term[:1]+end] = true
		}
	}
	for _, g := range x.groups {
		note(g.Caption)
		for _, list := range [][]string{g.Names, g.Aliases} {
			for _, terms := range list {
				note(terms)
			}
		}
	}
	least := 2 + len(term)/8
	for _, word := range slices.Sorted(maps.Keys(known)) {
		if known[word] && !strings.Contains(word, ":") {
			if distance := levenshtein.ComputeDistance(word, term); distance < least {
				best, least = word, distance
			}
		}
	}
	return best
}
