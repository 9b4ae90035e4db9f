// Package visit is one client's visit with no screen: choose a style, ask for
// changes, share it. The kiosk's screens and `salon try` both drive it. Start at
// Salon.Begin.
package visit

import (
	"errors"
	"slices"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/studio"
	"digitalsalon/engine/words"
	"digitalsalon/store"
)

// Salon is what all visits share.
type Salon struct {
	Heads   *head.Source
	Catalog *catalog.Catalog
	Store   *store.Store
	Backend kernel.Backend
	// BaseURL returns the address at which a phone reaches this unit just now.
	BaseURL func() (string, error)
	// Ears is nil if there are none.
	Ears Ears
}

// Visit is one client's look and words. One goroutine at a time may use it.
type Visit struct {
	Studio *studio.Studio
	said   []Request // including any that are undone, and may be redone
	saved  saved
}

// Request is words that shaped the look, and how many edits it had after them.
type Request struct {
	Text  string `json:"text"`
	Edits int    `json:"edits"`
}

// Draft is a look and the words behind it.
type Draft struct {
	Look look.Look `json:"look"`
	Said []Request `json:"said"`
}

// DraftOf returns a look that some words found, or none.
func DraftOf(l look.Look, wish string) Draft {
	if wish == "" {
		return Draft{Look: l}
	}
	return Draft{l, []Request{{Text: wish}}}
}

// Words returns what was said.
func (d Draft) Words() []string {
	said := []string{}
	for _, r := range d.Said {
		said = append(said, r.Text)
	}
	return said
}

// Draft returns the look as it is now.
func (v *Visit) Draft() Draft {
	return Draft{v.Studio.Rest().Look, slices.DeleteFunc(slices.Clone(v.said), func(r Request) bool { return r.Edits > v.edits() })}
}

// Change makes an edit of any kind through do, and forgets the words of what can no longer be redone.
func (v *Visit) Change(do func(*studio.Studio) error) error {
	standing := v.Draft().Said
	err := do(v.Studio)
	if err == nil {
		v.said = standing
	}
	return err
}

// Begin starts a visit on a draft.
func (s *Salon) Begin(d Draft) (*Visit, error) {
	live, err := studio.New(s.Heads, s.Backend, d.Look)
	if err != nil {
		return nil, err
	}
	return &Visit{Studio: live, said: slices.Clone(d.Said)}, nil
}

// Wear replaces the look, and keeps the view and the air.
func (v *Visit) Wear(d Draft) error {
	err := v.Studio.Open(d.Look)
	if err == nil {
		v.said = slices.Clone(d.Said)
	}
	return err
}

// Reply is Tony Sensei's answer to one thing said.
type Reply struct {
	Said       string `json:"said"`
	Understood bool   `json:"understood"` // all of it
	Reply      string `json:"reply"`
}

// Say does what a text asks. It fails only if the text is empty or too long.
func (v *Visit) Say(text string) (Reply, error) {
	if err := words.Check(text); err != nil {
		return Reply{}, err
	}
	reply, before := Reply{Said: text, Understood: true}, v.edits()
	var answers []string
	for _, wish := range copilot.Understand(text) {
		reply.Understood = reply.Understood && wish.Kind != copilot.Unknown && wish.Kind != copilot.Declined
		answers = append(answers, v.Grant(wish))
	}
	if v.edits() > before {
		v.said = append(v.said, Request{text, v.edits()})
	}
	reply.Reply = strings.Join(slices.Compact(answers), " ")
	return reply, nil
}

// Grant carries out a wish, from words or from a button, and returns what to say.
func (v *Visit) Grant(wish copilot.Wish) string {
	controls := &v.Studio.Controls
	switch wish.Kind {
	case copilot.Colour:
		colour := wish.Order.On(v.Studio.Rest().Look.Shade())
		return v.Grant(copilot.Wish{Kind: copilot.Edit, Edit: look.Edit{Colour: &colour}, Reply: copilot.Coloured(colour)})
	case copilot.Edit:
		switch err := v.Change(func(s *studio.Studio) error { return s.Apply(wish.Edit) }); {
		case errors.Is(err, studio.ErrNoChange) && wish.Edit.Colour != nil:
			return "It's " + wish.Edit.Colour.String() + " already."
		case errors.Is(err, studio.ErrNoChange) && wish.Edit.Trim > 0:
			return "It's as short as scissors go."
		case errors.Is(err, studio.ErrNoChange):
			return "That would change nothing."
		case err != nil:
			return Sentence(err)
		}
	case copilot.Undo:
		if !v.Studio.Undo() {
			return "There is nothing to undo."
		}
	case copilot.WindOn, copilot.WindOff:
		controls.Wind = wish.Kind == copilot.WindOn
	case copilot.Turn:
		turn, err := wish.View.Turn()
		if err != nil {
			return err.Error()
		}
		controls.Turn = geom.NearestAngle(controls.Turn, turn)
	case copilot.Unknown, copilot.Declined, copilot.Leave:
	}
	return wish.Reply
}

// Sentence returns an error as something to say.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".")
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (v *Visit) edits() int { return len(v.Studio.Rest().Look.Edits) }
