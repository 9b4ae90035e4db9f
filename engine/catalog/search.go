package catalog

import (
	"errors"
	"math"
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
	// Changes give it any fringe or fade that was asked for and that none of its variations has, or take away one that was ruled out.
	Changes []look.Change `json:"-"`
}

// Ask is a request for styles.
type Ask struct {
	Text    string
	Texture hair.Texture // the client's own, or ""
	Face    string       // the id of the face that the client chose, or ""
	Seen    Seen         // in a photo, or nil; with it the text may be empty
	Top     int
}

// ErrNoMatch is the answer to a request that is not about a haircut.
var ErrNoMatch = errors.New(`no style matches those words. How long would you like it, and straight, wavy or curly? Try "long waves" or "short bob"`)

const (
	runnerUpKinship = 3
	likeKinship     = 8
)

// Search returns the top styles for a request, the best first.
func (c *Catalog) Search(text string, top int) ([]Match, error) {
	return c.Answer(Ask{Text: text, Top: top})
}

// Answer is Search for a client, with a leaning to what suits their hair unless they ask for another curl.
// Words and meaning choose cuts, and the conditions that the words state choose among the variations.
func (c *Catalog) Answer(ask Ask) ([]Match, error) {
	if err := words.Check(ask.Text); err != nil && (ask.Seen == nil || strings.TrimSpace(ask.Text) != "") {
		return nil, err
	}
	if len(c.styles) == 0 {
		return nil, ErrNoMatch
	}
	x, m := c.index(), c.meaning.Load()
	r := speller{x, m.knows}.understand(ask.Text)
	sensed := x.newScores()
	near := m.score(x, sensed, r)
	named, isName := c.named[strings.ToLower(strings.Join(strings.Fields(ask.Text), " "))]
	s, plain := x.score(r, r.leaning(ask))
	if ask.Seen != nil {
		x.addSeen(sensed, r, ask.Seen)
	} else if !isName && !x.isAboutHair(r, plain, near) {
		return nil, ErrNoMatch
	} else if !isName && ask.Texture < "4" {
		x.guard(sensed, r, plain)
	}
	s.add(sensed)
	for _, n := range r.nudges {
		from := slices.MinFunc(x.totals(s), byScore)
		r.nudge(n, from.Entry)
		s, _ = x.score(r, r.leaning(ask))
		s.add(sensed)
		s.cut[from.group] += stayWorth
	}
	all := x.totals(s)
	best := slices.MinFunc(all, byScore)
	if isName {
		s.style[named] += best.score - all[named].score + 2*twinCost
		best = all[named]
	}
	if s.cut[best.group] >= calledWorth { // One cut was asked for, so the runners-up are its kin.
		x.addKinship(s, best, runnerUpKinship)
	}
	return matches(x.rank(x.totals(s), s, ask.Top), r), nil
}

// Like returns the other cuts and variations that are nearest to a style, or none for an unknown one.
func (c *Catalog) Like(id string, top int) []Match {
	at, ok := c.named[strings.ToLower(id)]
	if !ok {
		return nil
	}
	x := c.index()
	s := x.newScores()
	to := x.totals(s)[at]
	x.addKinship(s, to, likeKinship)
	c.meaning.Load().addKinship(x, s, to)
	// The client sees them all on one curl type, so a change of curl alone would show nothing new.
	others := slices.DeleteFunc(x.totals(s), func(other scored) bool {
		return other.group == to.group && (other.place == to.place || other.Choice[look.ByTexture] != to.Choice[look.ByTexture])
	})
	return matches(x.rank(others, s, top), request{})
}

// ForFace returns the styles that suit one of head.Shapes, each with the reason.
func (c *Catalog) ForFace(shape string, top int) (suited []Match) {
	for i, advice := range vocabulary().faces[shape] {
		if at, ok := c.named[advice[0]]; ok && len(suited) < top {
			suited = append(suited, Match{Entry: c.styles[at], Score: -float64(i), Why: advice[1], OwnCurl: true})
		}
	}
	return suited
}

func matches(ranked []scored, r request) []Match {
	_, otherCurl := r.asks("curl", "texture")
	found := make([]Match, len(ranked))
	for i, s := range ranked {
		found[i] = Match{Entry: *s.Entry, Score: math.Round(1000*s.score) / 1000, Why: r.why(s.Entry), OwnCurl: !otherCurl, Changes: r.lacking(s.Entry)}
	}
	return found
}

func (r request) lacking(e *Entry) (changes []look.Change) {
	for _, w := range r.wishes {
		for _, c := range w.conditions {
			change, lacks := look.Change{Key: c.field, To: c.values[0]}, !w.negated
			if w.negated && change.To == "any" {
				change.To, lacks = "none", true
			}
			if (c.field == "fringe" || c.field == "fade") && lacks && !c.soft && !e.Traits.Braided && (c.fit()(e) > 0) == w.negated && (look.Edit{Change: &change}).Check() == nil {
				changes = append(changes, change)
			}
		}
	}
	return changes
}
