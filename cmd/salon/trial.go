package main

import (
	"cmp"
	"errors"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

// trial is the conversation of `salon try`. It wears the best match of any description.
type trial struct {
	salon *visit.Salon
	flags clientFlags
	you   visit.Client
	style catalog.Style
	visit *visit.Visit // nil until the first description
}

func (t *trial) hear(text string) (visit.Reply, error) {
	if err := words.Check(text); err != nil {
		return visit.Reply{}, err
	}
	description, commands := t.salon.Separate(text, t.visit == nil)
	if t.visit == nil && description == "" {
		description, commands = text, ""
	}
	t.you = t.you.After(commands)
	found := visit.Reply{Said: text, Understood: true, Next: []string{}}
	if description != "" {
		switch err := t.wear(description); {
		case errors.Is(err, catalog.ErrNoMatch) && t.visit != nil:
			found.Understood, found.Reply = false, visit.Sentence(err)
		case err != nil:
			return found, err
		default:
			found.Reply = "Here is " + t.style.Name + "."
		}
	}
	if commands == "" {
		return found, nil
	}
	reply, err := t.visit.Say(commands)
	t.you = t.you.Answered(reply)
	for _, wish := range reply.Shows {
		if wish.To != "share" { // The visit ends in a handoff anyway.
			reply.Understood = reply.Understood && wish.Key != "tool"
			reply.Reply = strings.Replace(reply.Reply, wish.Reply, "That one takes the kiosk's screen.", 1)
		}
	}
	reply.Said, reply.Understood, reply.Reply = text, reply.Understood && found.Understood, strings.TrimSpace(found.Reply+" "+reply.Reply)
	return reply, err
}

func (t *trial) wear(description string) error {
	matches, err := t.salon.Candidates(description, t.you, 1)
	if err != nil {
		return err
	}
	style, err := matches[0].Style()
	if err != nil {
		return err
	}
	l, err := t.you.Matching(matches[0], description)
	if err == nil {
		l, err = t.flags.wear(l)
	}
	if err != nil {
		return err
	}
	t.style = style
	v, err := t.salon.Begin(visit.DraftOf(l, description))
	t.visit = cmp.Or(v, t.visit)
	return err
}
