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
}

// Visit is one client's look and words. One goroutine at a time may use it.
type Visit struct {
	Studio *studio.Studio
	said   []request
	saved  saved
}

// request is words that shaped the look, and how many edits it had after them.
type request struct {
	text  string
	edits int
}

// LookFor returns a style in any colour that the client's wish names.
func LookFor(style catalog.Style, wish string) look.Look {
	l := look.Of(style.Recipe)
	l.Colour = copilot.ColourIn(wish).On(l.Colour)
	return l
}

// Begin starts a visit on a style. wish is the words that found it, if any.
func (s *Salon) Begin(style catalog.Style, wish string) (*Visit, error) {
	return s.BeginWith(LookFor(style, wish), wish)
}

// BeginWith starts a visit on a look, such as a style on the client's own head.
func (s *Salon) BeginWith(l look.Look, wish string) (*Visit, error) {
	live, err := studio.New(s.Heads, s.Backend, l)
	if err != nil {
		return nil, err
	}
	v := &Visit{Studio: live}
	if wish != "" {
		v.said = []request{{text: wish}}
	}
	return v, nil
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
		v.said = append(v.said, request{text, v.edits()})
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
		switch err := v.Studio.Apply(wish.Edit); {
		case errors.Is(err, studio.ErrNoChange) && wish.Edit.Colour != nil:
			return "It's " + wish.Edit.Colour.String() + " already."
		case errors.Is(err, studio.ErrNoChange):
			return "It's as short as scissors go."
		case err != nil:
			return "Sorry, I " + err.Error() + "."
		}
	case copilot.Undo:
		if !v.Studio.Undo() {
			return "There is nothing to undo."
		}
		v.said = slices.DeleteFunc(v.said, func(r request) bool { return r.edits > v.edits() })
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

func (v *Visit) edits() int { return len(v.Studio.Rest().Look.Edits) }
