package catalog

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

// Match is a style and how well it fits a request. Scores rank the matches of one
// request, and mean nothing beside those of another.
type Match struct {
	Entry
	Score float64 `json:"score"`
	Why   string  `json:"why"` // one short line for the client
	// OwnCurl says to show it on the client's curl type, as the request asked for no other.
	OwnCurl bool `json:"-"`
}

// Ask is a request for styles.
type Ask struct {
	Text    string
	Texture hair.Texture // the client's own, or ""
	Top     int
}

// Answer is Search for a client.
func (c *Catalog) Answer(ask Ask) ([]Match, error) { return c.Search(ask.Text, ask.Top) }

// Like returns other styles that are near one.
func (c *Catalog) Like(id string, top int) []Match {
	style, err := c.Find(id)
	if err != nil {
		return nil
	}
	matches, _ := c.Search(style.Name, top+1)
	return slices.DeleteFunc(matches, func(m Match) bool { return m.ID == style.ID })
}

// ForFace returns styles whose captions name one of head.Shapes.
func (c *Catalog) ForFace(shape string, top int) []Match {
	matches, _ := c.Search(shape+" face", top)
	return matches
}

// ErrNoMatch is the answer to a request in which no word is about hair.
var ErrNoMatch = errors.New(`no style matches those words; try a length, a texture or a cut, such as "long waves" or "short bob"`)

const (
	traitWeight = 4
	changeCost  = 0.6 // for each change of a variation, so that the plain cut wins unless more is asked
	repeatShare = 0.3 // of its score that a style keeps when a better one is of the same cut
)

var midLength = regexp.MustCompile(`(?i)\bmid[ -]?length`)

// wish is one term of a request.
type wish struct {
	words.Word
	weights []float64 // by group
	rarity  float64
	trait   trait // nil if only words can answer it
}

type scored struct {
	*Entry
	score float64
}

// Search returns the top styles for a request by its words alone, the best first.
// The words choose cuts, and the traits that they ask for choose among the variations.
func (c *Catalog) Search(text string, top int) ([]Match, error) {
	if err := words.Check(text); err != nil {
		return nil, err
	}
	x := c.index()
	wishes := x.wishes(midLength.ReplaceAllString(text, "medium"))
	named, isName := c.named[strings.ToLower(strings.Join(strings.Fields(text), " "))]
	if len(wishes) == 0 && !isName {
		return nil, ErrNoMatch
	}
	all := make([]scored, 0, len(c.styles))
	for i := range x.groups {
		all = x.score(all, i, wishes)
	}
	byScore := func(a, b scored) int { return cmp.Compare(b.score, a.score) }
	best := slices.MinFunc(all, byScore)
	if isName {
		all[named].score = best.score + 1
		best = all[named]
	}
	falls, leaders := look.Falls(), map[string]int{}
	for i := range all {
		all[i].score += likeness(best.Entry, all[i].Entry, falls)
		if leader, ok := leaders[all[i].Cut]; !ok || all[i].score > all[leader].score {
			leaders[all[i].Cut] = i
		}
	}
	for i := range all {
		if s := &all[i]; leaders[s.Cut] != i {
			s.score -= (1-repeatShare)*math.Abs(s.score) + 1
		}
	}
	slices.SortStableFunc(all, byScore)
	matches := make([]Match, min(top, len(all)))
	for i := range matches {
		matches[i] = Match{*all[i].Entry, math.Round(1000*all[i].score) / 1000, all[i].Cut, true}
	}
	return matches, nil
}

// wishes returns the terms of a request that the catalogue knows.
func (x *index) wishes(text string) (wishes []wish) {
	for _, word := range termsOf(text, termOf) {
		weights, count := x.weights(word.Text)
		if count == 0 && traits[word.Text] == nil {
			if word.Text = x.corrected(word.Text); word.Text == "" {
				continue
			}
			weights, count = x.weights(word.Text)
		}
		if !slices.ContainsFunc(wishes, func(w wish) bool { return w.Word == word }) {
			wishes = append(wishes, wish{word, weights, math.Log(1 + float64(len(x.groups))/float64(max(count, 1))), traits[word.Text]})
		}
	}
	return wishes
}

// score appends the styles of one group.
func (x *index) score(all []scored, group int, wishes []wish) []scored {
	g := x.groups[group]
	name, shared := g.called(wishes)
	shared += 0.1 * math.Log(float64(len(g.styles))) // Of equals, the cut with more variations is the more usual.
	first := len(all)
	for i := range g.styles {
		all = append(all, scored{&g.styles[i], shared - changeCost*float64(g.styles[i].Choice.Changes())})
	}
	for _, w := range wishes {
		// The "long" of "long pixie" is answered by the name, not by the length.
		answered := w.trait != nil && !w.Negated && strings.Contains(name, " "+w.Text+" ")
		for i := first; i < len(all); i++ {
			fit := w.weights[group] * w.rarity
			if w.trait != nil {
				if fit = traitWeight * w.trait(all[i].Entry); answered {
					fit += traitWeight * max(1-w.trait(&g.styles[0]), 0)
					fit = min(fit, traitWeight*max(1, w.trait(&g.styles[0])))
				}
				if !w.Negated {
					fit += 0.3 * w.weights[group]
				}
			}
			if w.Negated {
				fit = -3 * max(fit, 0)
			}
			all[i].score += fit
		}
	}
	return all
}

// called returns the longest of a file's names that a request says whole, and a
// score for saying it: "pixie" asks for the pixie before the long pixie.
func (w *fileWords) called(wishes []wish) (name string, score float64) {
	for kind, names := range [][]string{w.Names, w.Aliases} {
		for _, terms := range names {
			var said, worth float64
			for _, wish := range wishes {
				if at := strings.Index(terms, wish.Text); at > 0 && !wish.Negated && terms[at-1] == ' ' && terms[at+len(wish.Text)] == ' ' {
					if said++; wish.trait == nil {
						worth++
					}
				}
			}
			whole := said == float64(strings.Count(terms, " ")-1)
			if worth = (worth + 0.5*said) * [...]float64{2, 1.2}[kind]; whole && worth > score {
				name, score = terms, worth
			}
		}
	}
	return name, score
}

// likeness, from 0 to 0.5, orders the runners-up where the words do not.
func likeness(a, b *Entry, falls []string) float64 {
	apart := math.Abs(float64(slices.Index(falls, a.Length) - slices.Index(falls, b.Length)))
	if a.Traits.Tie != b.Traits.Tie {
		apart += 3
	}
	return 0.5 - 0.035*apart - 0.07*math.Abs(float64(a.Traits.Curl)-float64(b.Traits.Curl))
}
