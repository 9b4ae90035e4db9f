package visit

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/studio"
	"digitalsalon/engine/words"
)

// Reply is Tony Sensei's answer to one thing said.
type Reply struct {
	Said       string   `json:"said"`
	Understood bool     `json:"understood"` // all of it
	Reply      string   `json:"reply"`
	Next       []string `json:"next"` // things to say next

	Shows []copilot.Wish `json:"-"` // what only a screen can do
}

// Separate is copilot.Separate, with the names of this salon's cuts.
func (s *Salon) Separate(text string, finding bool) (description, commands string) {
	s.cutWordsOnce.Do(func() {
		s.cutWords = map[string]bool{}
		for _, cut := range s.Catalog.Cuts() {
			for _, word := range slices.Concat(words.Split(cut.Cut)...) {
				s.cutWords[word.Text] = len(word.Text) > 2
			}
		}
	})
	return copilot.Separate(text, func(word string) bool { return s.cutWords[word] }, finding)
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
	reply, before := Reply{Said: text, Understood: true}, v.edits()
	var answers []string
	for _, wish := range copilot.Understand(text) {
		reply.Understood = reply.Understood && wish.Kind > copilot.Declined
		answers, reply.Next = append(answers, v.Grant(wish)), append(reply.Next, wish.Next...)
		if wish.Kind == copilot.Redo { // Its own words come back with it.
			before = v.edits()
		}
		if wish.Kind == copilot.Show {
			reply.Shows = append(reply.Shows, wish)
		}
	}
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

// Grant carries out a wish, from words or from a button, and returns what to say.
func (v *Visit) Grant(wish copilot.Wish) string {
	controls := &v.Studio.Controls
	switch wish.Kind {
	case copilot.Colour:
		colour := wish.On(v.Studio.Rest().Look.Shade())
		return v.edit(look.Edit{Colour: &colour}, copilot.Coloured(colour))
	case copilot.Edit:
		return v.edit(wish.Edit, wish.Reply)
	case copilot.Cut:
		return v.shorten(wish.Shortening, wish.Reply)
	case copilot.Undo:
		if !v.Studio.Undo() {
			return "There is nothing to undo."
		}
		for n := 1; n < wish.Times && v.Studio.Undo(); n++ {
		}
	case copilot.Redo:
		if !v.Studio.Redo() {
			return "There is nothing to redo."
		}
		for n := 1; n < wish.Times && v.Studio.Redo(); n++ {
		}
	case copilot.WindOn, copilot.WindOff:
		controls.Wind = wish.Kind == copilot.WindOn
	case copilot.HumidOn, copilot.HumidOff:
		controls.Humid = wish.Kind == copilot.HumidOn
	case copilot.Turn:
		turn, _ := wish.View.Turn()
		controls.Turn = geom.NearestAngle(controls.Turn, turn)
	case copilot.Zoom:
		factor, _ := strconv.ParseFloat(wish.To, 32)
		v.Studio.Pinch(float32(factor), 0, 0)
	case copilot.Tell:
		d := v.Draft()
		d.Look = Client{Person: d.Look.Person(), Thickness: d.Look.Thickness, Hairline: d.Look.Hairline}.told(wish).Wearing(d.Look)
		if err := v.Wear(d); err != nil {
			return Sentence(err)
		}
	case copilot.Unknown, copilot.Question, copilot.Declined, copilot.Leave, copilot.Show:
	}
	return wish.Reply
}

func (v *Visit) edit(e look.Edit, reply string) string {
	switch err := v.Change(func(s *studio.Studio) error { return s.Apply(e) }); {
	case errors.Is(err, studio.ErrNoChange) && e.Colour != nil:
		return "It's " + e.Colour.String() + " already."
	case errors.Is(err, studio.ErrNoChange) && e.Trim > 0:
		return "It's as short as scissors go."
	case errors.Is(err, studio.ErrNoChange):
		return "It's like that already."
	case err != nil:
		return Sentence(err)
	}
	return reply
}

// growTo lengthens any of some zones that is mostly under a length in mm, and reports whether it did.
func (v *Visit) growTo(zones []string, length float32) (grown bool) {
	const mostSteps = 8
	for _, part := range [...]struct{ zone, key string }{{"fringe", "fringe-length"}, {"top", "top"}, {"left", "sides"}, {"back", "back"}} {
		for step := 0; step < mostSteps && slices.Contains(zones, part.zone); step++ {
			rest, longer := v.Studio.Rest(), look.Edit{Change: &look.Change{Key: part.key, To: "longer"}}
			if card.Measure(rest.Head, rest.Hair, rest.Look.Shade()).Zones[part.zone].Stretched >= 0.97*float64(length) ||
				v.Change(func(s *studio.Studio) error { return s.Apply(longer) }) != nil {
				break
			}
			grown = true
		}
	}
	return grown
}

func (v *Visit) shorten(by copilot.Shortening, reply string) string {
	const mm, closest = 0.001, 0.01
	grown := by.Guard && v.growTo(by.Zones, by.To)
	rest := v.Studio.Rest()
	marks := rest.Head.Landmarks
	level := map[string]float32{"brow": marks.Brow, "lobe": marks.Lobe, "lip": marks.Lip, "chin": marks.Chin, "shoulder": marks.Shoulder + 0.02, "collarbone": marks.Shoulder - 0.005}[by.Landmark]
	e, shorter := rest.CutZones(by.Zones, func(lock *hair.Lock, stretched float32) float32 {
		switch {
		case by.By > 0:
			return max(stretched-by.By*mm, closest)
		case by.To > 0:
			return by.To * mm
		}
		if keep, reaches := lock.DownTo(level); reaches {
			return max(keep*lock.Stretch, closest)
		}
		return stretched
	})
	if !shorter && grown {
		return reply
	} else if !shorter {
		return `It's that short already. Say "longer" and I'll grow it.`
	}
	return v.edit(e, reply)
}
