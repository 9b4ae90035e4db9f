package visit

import (
	"slices"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/words"
)

// Reply is Tony Sensei's answer to one thing said.
type Reply struct {
	Said       string   `json:"said"`
	Understood bool     `json:"understood"` // all of it
	Reply      string   `json:"reply"`
	Next       []string `json:"next"` // things to say next

	Beyond bool           `json:"-"` // some of it is more than words can do
	Shows  []copilot.Wish `json:"-"` // what only a screen can do
}

// Separate is copilot.Separate, with the names of this salon's cuts.
func (s *Salon) Separate(text string, finding bool) (description, commands string) {
	return copilot.Separate(text, s.namesCut, finding)
}

// SeparateAfter is Separate for a client who is looking at what a description found. Words that only
// add to that change the look, or else join it for a new search.
func (s *Salon) SeparateAfter(earlier, text string) (description, commands string) {
	follows, changes := copilot.Follows(text, s.namesCut)
	if earlier != "" && changes {
		return "", text
	}
	description, commands = s.Separate(text, true)
	if joined := earlier + ", " + description; follows && earlier != "" && description != "" && words.Check(joined) == nil {
		description = joined
	}
	return description, commands
}

func (s *Salon) namesCut(word string) bool {
	s.cutWordsOnce.Do(func() {
		s.cutWords = map[string]bool{}
		for _, cut := range s.Catalog.Cuts() {
			for _, word := range slices.Concat(words.Split(cut.Cut)...) {
				s.cutWords[word.Text] = len(word.Text) > 2
			}
		}
	})
	return s.cutWords[word]
}

// Candidates returns the styles that fit a description, for a client.
func (s *Salon) Candidates(description string, you Client, top int) ([]catalog.Match, error) {
	return s.Catalog.Answer(catalog.Ask{Text: description, Texture: you.Texture, Face: you.Person.Face, Seen: you.Seen, Top: top})
}

// Say does what some commands ask. It fails only if the text is empty or too long.
func (v *Visit) Say(text string) (Reply, error) {
	if err := words.Check(text); err != nil {
		return Reply{}, err
	}
	reply, before, refusals := Reply{Said: text, Understood: true}, v.edits(), v.refusals
	var answers []string
	for _, wish := range copilot.Understand(text) {
		wish = wish.For(v.Studio.Rest().Look)
		reply.Beyond = reply.Beyond || wish.Kind == copilot.Unknown || wish.Kind == copilot.Declined
		reply.Understood = reply.Understood && !reply.Beyond && wish.Kind != copilot.Question
		answers, reply.Next = append(answers, v.Grant(wish)), append(reply.Next, wish.Next...)
		if wish.Kind == copilot.Redo { // Its own words come back with it.
			before = v.edits()
		}
		if wish.Kind == copilot.Show {
			reply.Shows = append(reply.Shows, wish)
		}
	}
	reply.Beyond = reply.Beyond || v.refusals > refusals
	if v.edits() > before {
		v.said = append(v.said, Request{text, v.edits()})
	}
	if reply.Reply = strings.Join(slices.Compact(answers), " "); len(reply.Next) == 0 {
		reply.Next = v.nextSteps()
	}
	reply.Next = reply.Next[:min(len(reply.Next), 4)]
	return reply, nil
}

// nextSteps suggests what suits the look and has not been tried.
func (v *Visit) nextSteps() (steps []string) {
	l := v.Studio.Rest().Look
	r := l.Worn()
	loose := r.Tie.At == "" && r.Braid.Kind == ""
	for _, step := range []struct {
		say  string
		fits bool
	}{
		{"Add curtain bangs", loose && r.Fringe.Kind == "" && r.Length.Front > 150},
		{"Give me a skin fade", r.Length.Sides < 40 && loose && l.Chosen("fade") != "skin"},
		{"Add highlights", len(l.Shade().Placed) == 0 && r.Length.Top > 30},
		{"Show me the back", geom.Cos(v.Studio.Controls.Turn) > 0},
		{"Send it to my stylist", true},
	} {
		if step.fits {
			steps = append(steps, step.say)
		}
	}
	return steps[max(len(steps)-3, 0):]
}
