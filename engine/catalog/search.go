package catalog

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

// Match is a style and how well it fits a request. Scores rank the matches of one
// request, and mean nothing beside those of another.
type Match struct {
	Style
	Score float64 `json:"score"`
}

// ErrNoMatch is the answer to a request in which no word is about hair.
var ErrNoMatch = errors.New(`no style matches those words; try a length, a texture or a cut, such as "long waves" or "short bob"`)

// index holds, for each term, what it adds to the score of the styles that have it.
type index struct {
	postings map[string][]posting
	terms    []string // sorted
}

type posting struct {
	style  int
	weight float64
}

const traitWeight = 4

var midLength = regexp.MustCompile(`(?i)\bmid[ -]?length`)

func newIndex(styles []Style) *index {
	x := &index{postings: map[string][]posting{}}
	isTrait := traits(Style{Texture: "1A"})
	for i, s := range styles {
		weights := map[string]float64{}
		note := func(text string, weight float64) {
			for _, word := range slices.Concat(words.Split(text)...) {
				if term := termOf(word.Text); term != "" {
					weights[term] = max(weights[term], weight)
				}
			}
		}
		note(s.Caption, 0.6)
		note(strings.Join(s.Recipe.Words, ", ")+", "+string(s.Texture), 1.5)
		note(s.Name+", "+s.Cut, 3)
		for term, fit := range traits(s) {
			weights[term] = traitWeight*fit + 0.2*weights[term]
		}
		for term, weight := range weights {
			x.postings[term] = append(x.postings[term], posting{i, weight})
		}
	}
	for term, postings := range x.postings {
		if _, ok := isTrait[term]; !ok { // A rare word says more.
			for i := range postings {
				postings[i].weight *= math.Log(1 + float64(len(styles))/float64(len(postings)))
			}
		}
	}
	x.terms = slices.Sorted(maps.Keys(x.postings))
	return x
}

// lookUp returns a term's postings, or else those of a term that it is a slip of.
func (x *index) lookUp(term string) []posting {
	if postings, ok := x.postings[term]; ok || len(term) < 5 {
		return postings
	}
	for _, known := range x.terms {
		if known[0] == term[0] && levenshtein.ComputeDistance(known, term) <= 1+len(term)/8 {
			return x.postings[known]
		}
	}
	return nil
}

// Search returns the top styles for a request by its words alone, the best first.
func (c *Catalog) Search(text string, top int) ([]Match, error) {
	if err := words.Check(text); err != nil {
		return nil, err
	}
	text = midLength.ReplaceAllString(text, "medium")
	matches, seen := make([]Match, len(c.styles)), map[words.Word]bool{}
	for _, word := range slices.Concat(words.Split(text)...) {
		word.Text = termOf(word.Text)
		postings := c.index.lookUp(word.Text)
		if len(postings) == 0 || seen[word] {
			continue
		}
		seen[word] = true
		for _, p := range postings {
			if word.Negated {
				p.weight = -3 * max(p.weight, 0)
			}
			matches[p.style].Score += p.weight
		}
	}
	if len(seen) == 0 {
		return nil, ErrNoMatch
	}
	for i := range matches {
		matches[i].Style = c.styles[i]
	}
	byScore := func(a, b Match) int { return cmp.Compare(b.Score, a.Score) }
	best := slices.MinFunc(matches, byScore).Style
	for i := range matches {
		matches[i].Score = math.Round(1000*(matches[i].Score+likeness(best, matches[i].Style))) / 1000
	}
	slices.SortStableFunc(matches, byScore)
	return matches[:min(top, len(matches))], nil
}

// likeness, from 0 to 1, orders the runners-up where the words do not.
func likeness(a, b Style) float64 {
	lengths := look.Falls()
	apart := math.Abs(float64(slices.Index(lengths, a.Length) - slices.Index(lengths, b.Length)))
	if a.Recipe.Tie.At != b.Recipe.Tie.At {
		apart += 3
	}
	return 1 - 0.07*apart - 0.15*math.Abs(float64(a.Texture[0])-float64(b.Texture[0]))
}
