// Package visit is one client's visit with no screen: choose a style, ask for
// changes, share it. The kiosk's screens and `salon try` both drive it. Start at
// Salon.Begin.
package visit

import (
	"context"
	"image"
	"slices"
	"strings"
	"sync"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/portrait"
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
	WiFi    WiFi
	Brand   Brand
	// Checks, if set, examines the unit for the staff screen.
	Checks func(context.Context) []Check
	// Fingerprint returns that of the unit's own certificate, or "" if it has one that browsers trust.
	Fingerprint func() (string, error)
	// Darkroom is nil if there is no image model.
	Darkroom *portrait.Darkroom
	// Ears is nil if there are none.
	Ears Ears
	// Photos is nil if they are not installed, or turned off.
	Photos *Photos
	Camera Camera
	Inbox  Inbox

	cutWords     map[string]bool
	cutWordsOnce sync.Once
}

// ProductName stands in for a salon's own.
const ProductName = "Digital Salon"

// Brand is how a salon shows itself. The zero value is the product's own.
type Brand struct {
	Name   string
	Logo   image.Image
	Inches bool
}

// Check is one thing that a unit should have, with what was found or how to mend it.
type Check struct {
	Name, Detail string
	OK           bool
}

// Visit is one client's look and words. One goroutine at a time may use it.
type Visit struct {
	Studio   *studio.Studio
	said     []Request // including any that are undone, and may be redone
	saved    saved
	refusals int // of edits, so far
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

// Sentence returns an error as something to say.
func Sentence(err error) string {
	return words.Capitalised(strings.TrimSuffix(err.Error(), ".")) + "."
}

func (v *Visit) edits() int { return len(v.Studio.Rest().Look.Edits) }
