// Package studio holds one live look. Every change to hair, from a finger, words
// or the command line, is an edit that goes through Studio.Apply, and can be
// undone. Wind and the turn of the head are passing Controls, outside undo.
package studio

import (
	"errors"
	"image"

	"digitalsalon/engine/card"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
)

// Rest is a look with its hair at rest. Nothing in it changes, so it can be
// handed to another goroutine.
type Rest struct {
	Look    look.Look
	Head    *head.Head
	Hair    *hair.Hair
	Subject *render.Subject
}

// Grow returns a look at rest, with no simulation.
func Grow(heads *head.Source, l look.Look) (Rest, error) {
	h, growth, err := grow(heads, l)
	if err != nil {
		return Rest{}, err
	}
	grown := growth.After(l.Edits)
	return Rest{l, h, grown, render.NewSubject(h, grown, l.Shade(), nil)}, nil
}

// GrowForTile returns a look's subject, with only the strands that a tile of a size shows.
func GrowForTile(heads *head.Source, l look.Look, size image.Point) (*render.Subject, error) {
	h, growth, err := grow(heads, l)
	if err != nil {
		return nil, err
	}
	return render.NewTileSubject(h, growth.After(l.Edits), l.Shade(), size), nil
}

func grow(heads *head.Source, l look.Look) (*head.Head, *groom.Growth, error) {
	if err := l.Check(); err != nil {
		return nil, nil, err
	}
	h, err := heads.Head(l.Person())
	if err != nil {
		return nil, nil, err
	}
	return h, groom.Grow(h, l, groom.Density{}), nil
}

// Studio is a look, its past and its motion. One goroutine at a time may use it.
type Studio struct {
	Controls Controls

	heads  *head.Source
	runner *kernel.Runner
	growth *groom.Growth
	now    Rest
	worn   map[string]float32 // nil until it is asked for
	past   history
	shown  shown
	stroke *sight // the hair as it was when the finger came down; nil if none is down
	params *sim.Params
	frame  render.Frame
	suited render.Frame // what frame eases toward
	lens   lens
	motion
}

// ErrNoChange is the answer to an edit that would leave the hair as it is.
var ErrNoChange = errors.New("that changes nothing")

// New returns a studio that shows a look.
func New(heads *head.Source, backend kernel.Backend, l look.Look) (*Studio, error) {
	s := &Studio{heads: heads, runner: kernel.NewRunner(backend)}
	return s, s.Open(l)
}

// Open replaces the look, and keeps the controls.
func (s *Studio) Open(l look.Look) error {
	h, growth, err := grow(s.heads, l)
	if err != nil {
		return err
	}
	s.growth, s.now, s.past, s.shown, s.motion = growth, Rest{Head: h}, newHistory(l), shown{}, motion{rig: s.rig}
	s.keep(l, growth.Planned(s.past.plan, l.Edits, false))
	s.frame = frameOf(s.shown.subject)
	s.suited = s.frame
	return nil
}

// Rest returns the present look, with no preview and on a dry day.
func (s *Studio) Rest() Rest { return s.now }

// Worn returns the dry length in mm of "fringe", "top", "sides" and "back", as the
// card has them. The caller must not change it.
func (s *Studio) Worn() map[string]float32 {
	if s.worn == nil {
		z := card.Measure(s.now.Head, s.now.Hair, hair.Colour{}).Zones
		s.worn = map[string]float32{
			"fringe": float32(z["fringe"].Dry), "top": float32(z["top"].Dry),
			"sides": float32(z["left"].Dry+z["right"].Dry) / 2, "back": float32(z["back"].Dry),
		}
	}
	return s.worn
}

// Params returns the solver's constants.
func (s *Studio) Params() sim.Params {
	if s.params != nil {
		return *s.params
	}
	var waxed float32
	for i := range s.shown.hair.Locks {
		waxed -= 2 * min(s.shown.hair.Locks[i].Matt, 0) / float32(len(s.shown.hair.Locks))
	}
	r := s.past.plan.Worn()
	m := sim.Typical(r.Texture, max(r.Finish.Hold, min(waxed, 0.9)))
	if m.Thickness *= s.now.Look.Diameter(); s.shown.humid {
		m.Humidity = 0.9
	}
	return m.Params()
}

// SetParams replaces the solver's constants, through any edit, until ResetParams.
func (s *Studio) SetParams(p sim.Params) {
	s.params = &p
	s.sim.SetParams(p)
	s.disturb()
}

// ResetParams lets the hair decide the solver's constants again.
func (s *Studio) ResetParams() {
	s.params = nil
	s.sim.SetParams(s.Params())
}
