package catalog

import (
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/look"
)

// fileWords holds what search reads of a recipe file. Terms have spaces between.
type fileWords struct {
	Names   []string // the terms of the cut and of the style
	Aliases []string
	Caption string
	Title   string // the names and aliases as written, for the encoder
}

func wordsOf(r look.Recipe) fileWords {
	spaced := func(text string) string { return strings.Join(termsOf(text), " ") }
	w := fileWords{Names: slices.Compact([]string{spaced(r.Cut), spaced(r.Name)}), Caption: spaced(r.Caption + ". " + vocabulary().described[r.ID])}
	for _, alias := range r.Words {
		w.Aliases = append(w.Aliases, spaced(alias))
	}
	w.Title = strings.Join(append([]string{r.Name}, r.Words...), ", ")
	return w
}

// How much a file is about a term, by where it has it.
const inName, inAlias, inCaption = 3, 1.5, 0.6

// index groups the styles by file, as a file's words hold for all its variations.
type index struct {
	groups   []group
	postings map[string][]posting // by term
	heard    map[string]string    // the terms of built-in cuts' names, by their sound
	cuts     int
}

type group struct {
	*fileWords
	styles []Entry
	first  int     // the place of its first style in the catalogue
	cut    int     // the same for files of one cut
	prior  float64 // orders equals
}

type posting struct {
	group  int32
	weight float32
}

func newIndex(styles []Entry) *index {
	x, cuts := &index{postings: map[string][]posting{}, heard: map[string]string{}}, map[string]int{}
	for first, i := 0, 1; i <= len(styles); i++ {
		if i < len(styles) && styles[i].file == styles[first].file {
			continue
		}
		own := &styles[first]
		if _, seen := cuts[own.Cut]; !seen {
			cuts[own.Cut] = len(cuts)
		}
		x.add(group{&own.file.Words, styles[first:i], first, cuts[own.Cut], priorOf(own, i-first)})
		first = i
	}
	x.cuts = len(cuts)
	return x
}

// priorOf favours usual cuts, and hair that is worn loose.
func priorOf(own *Entry, variations int) float64 {
	prior := 0.1 * math.Log(float64(variations))
	if vocabulary().usual[own.ID] {
		prior++
	}
	return prior - dressedCost(own)
}

// dressedCost holds back tied and braided hair, until it is asked for.
func dressedCost(own *Entry) float64 {
	if own.Traits.Tie != "" || own.Traits.Braided {
		return 3
	}
	return 0
}

func (x *index) add(g group) {
	id := int32(len(x.groups))
	x.groups = append(x.groups, g)
	post := func(weight float32, lists ...string) {
		for _, terms := range lists {
			for term := range strings.FieldsSeq(terms) {
				weight := weight
				if vocabulary().kinds[term] && strings.HasSuffix(terms, term+" out") { // A twist-out has no twists.
					weight = inCaption
				}
				if list := x.postings[term]; len(list) == 0 || list[len(list)-1].group != id {
					x.postings[term] = append(list, posting{id, weight})
				}
			}
		}
	}
	for term := range strings.FieldsSeq(g.Names[0]) {
		if !g.styles[0].file.Stamp.Own && len(term) > 3 {
			x.heard[soundOf(term)] = term
		}
	}
	post(inName, g.Names...)
	post(inAlias, g.Aliases...)
	post(inCaption, g.Caption)
}

// rarity says how well a term tells files apart.
func (x *index) rarity(term string) float64 {
	return math.Log(1 + float64(len(x.groups))/float64(max(len(x.postings[term]), 1)))
}

// names reports whether a term is in any file's names or aliases.
func (x *index) names(term string) bool {
	return slices.ContainsFunc(x.postings[term], func(p posting) bool { return p.weight >= inAlias })
}
