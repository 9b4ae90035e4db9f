// Package studio holds one live look. Every change to hair, from a finger, words
// or the command line, is an edit that goes through Studio.Apply, and can be
// undone. Wind and the turn of the head are passing Controls, outside undo.
package studio

import (
	"errors"
	"fmt"
	"image"

	"digitalsalon/engine/geom"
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
	frame  render.Frame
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

// Open replaces the look.
func (s *Studio) Open(l look.Look) error {
	h, growth, err := grow(s.heads, l)
	if err != nil {
		return err
	}
	s.growth, s.now, s.motion = growth, Rest{Head: h}, motion{rig: s.rig}
	s.reshape(l, growth.After(l.Edits))
	s.frame = render.FrameOf(s.now.Subject, 0.085) // The screen has tools there.
	return nil
}

// Rest returns the present look.
func (s *Studio) Rest() Rest { return s.now }

// Apply makes one edit.
func (s *Studio) Apply(e look.Edit) error {
	next := s.now.Look.With(e)
	if err := next.Check(); err != nil {
		return fmt.Errorf("cannot make that edit: %w", err)
	}
	if e.Colour != nil {
		if e.Colour.Equal(s.now.Look.Shade()) {
			return ErrNoChange
		}
		s.recolour(next)
		return nil
	}
	cut := s.growth.After(next.Edits)
	if cut.Total() == s.now.Hair.Total() {
		return ErrNoChange
	}
	s.dropOffcuts(cut)
	s.reshape(next, cut)
	return nil
}

// CanUndo reports whether there is an edit to take back.
func (s *Studio) CanUndo() bool { return len(s.now.Look.Edits) > 0 }

// Undo takes back the last edit, and reports whether there was one.
func (s *Studio) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	earlier, last := s.now.Look, len(s.now.Look.Edits)-1
	if earlier.Edits = earlier.Edits[:last]; s.now.Look.Edits[last].Colour != nil {
		s.recolour(earlier)
	} else {
		s.offcuts = offcuts{}
		s.reshape(earlier, s.growth.After(earlier.Edits))
	}
	return true
}

func (s *Studio) recolour(l look.Look) {
	s.now.Look, s.now.Subject = l, s.now.Subject.Dyed(l.Shade())
}

// materialOf returns what a look's hair is made of.
func materialOf(l look.Look) sim.Material {
	m := sim.Typical(l.Recipe.Texture, l.Worn().Finish.Hold)
	m.Thickness *= l.Diameter()
	return m
}

// reshape shows other hair, which starts from where the last was and settles.
func (s *Studio) reshape(l look.Look, grown *hair.Hair) {
	h := s.now.Head
	moving := sim.New(s.runner, h, grown, materialOf(l).Params(), s.rig.pose(h), 0)
	if s.sim != nil {
		moving.Inherit(s.sim)
	}
	s.sim, s.holding = moving, false
	s.fan = geom.Lerp(3.6, 1, geom.Smoothstep(0.07, 0.2, grown.Locks[len(grown.Locks)/8].Length()))
	s.disturb()
	s.now = Rest{l, h, grown, render.NewSubject(h, grown, l.Shade(), moving.Rows())}
}

// Scene returns the look as it is at this moment, good until the next call.
func (s *Studio) Scene(size image.Point) render.Scene {
	pose := s.rig.pose(s.now.Head)
	return render.Scene{
		Subject: s.now.Subject, Head: pose.Head, Body: pose.Body, Bones: s.sim.Bones(), Offcuts: s.offcuts.now(),
		Frame: s.framed(), Size: size,
	}
}
