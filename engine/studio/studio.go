// Package studio holds one live look. Every change to hair, from a finger, words
// or the command line, is an edit that goes through Studio.Apply, and can be
// undone. Wind and the turn of the head are passing Controls, outside undo.
package studio

import (
	"errors"
	"fmt"
	"image"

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
	rest, err := grow(heads, l)
	if err == nil {
		rest.Subject = render.NewSubject(rest.Head, rest.Hair, l.Shade(), nil)
	}
	return rest, err
}

func grow(heads *head.Source, l look.Look) (Rest, error) {
	if err := l.Check(); err != nil {
		return Rest{}, err
	}
	h, err := heads.Head(l.Face)
	if err != nil {
		return Rest{}, err
	}
	return Rest{Look: l, Head: h, Hair: groom.Finished(h, l)}, nil
}

// Studio is a look, its past and its motion. One goroutine at a time may use it.
type Studio struct {
	Controls Controls

	heads   *head.Source
	runner  *kernel.Runner
	now     Rest
	past    []Rest // without subjects; the oldest also without hair
	sim     *sim.Sim
	rig     rig
	frame   render.Frame
	unspent float32 // seconds not yet simulated
	calm    int     // steps in a row with next to no motion
}

// keptHair is how many steps of undo need no regrowing.
const keptHair = 24

// ErrNoChange is the answer to an edit that would leave the hair as it is.
var ErrNoChange = errors.New("that changes nothing")

// New returns a studio that shows a look.
func New(heads *head.Source, backend kernel.Backend, l look.Look) (*Studio, error) {
	s := &Studio{heads: heads, runner: kernel.NewRunner(backend)}
	return s, s.Open(l)
}

// Open replaces the look, and forgets the edits of the last.
func (s *Studio) Open(l look.Look) error {
	rest, err := grow(s.heads, l)
	if err != nil {
		return err
	}
	s.past, s.sim = nil, nil
	s.show(rest)
	s.frame = render.FrameOf(s.now.Subject)
	return nil
}

// Rest returns the present look.
func (s *Studio) Rest() Rest { return s.now }

// Apply makes one edit.
func (s *Studio) Apply(e look.Edit) error {
	next := s.now
	next.Look = s.now.Look.With(e)
	if err := next.Look.Check(); err != nil {
		return fmt.Errorf("cannot make that edit: %w", err)
	}
	next.Hair = groom.Apply(s.now.Hair, e)
	if next.Hair == s.now.Hair && next.Look.Shade() == s.now.Look.Shade() {
		return ErrNoChange
	}
	s.past = append(s.past, Rest{Look: s.now.Look, Head: s.now.Head, Hair: s.now.Hair})
	if old := len(s.past) - 1 - keptHair; old >= 0 {
		s.past[old].Hair = nil
	}
	s.show(next)
	return nil
}

// CanUndo reports whether there is an edit to take back.
func (s *Studio) CanUndo() bool { return len(s.past) > 0 }

// Undo takes back the last edit, and reports whether there was one.
func (s *Studio) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	last := s.past[len(s.past)-1]
	s.past = s.past[:len(s.past)-1]
	if last.Hair == nil {
		last.Hair = groom.Finished(last.Head, last.Look)
	}
	s.show(last)
	return true
}

func (s *Studio) show(next Rest) {
	if next.Hair == s.now.Hair {
		next.Subject = s.now.Subject.Dyed(next.Look.Shade())
	} else {
		recipe := next.Look.Recipe
		moving := sim.New(s.runner, next.Head, next.Hair, sim.ParamsFor(recipe.Texture, recipe.Finish.Hold), s.rig.pose(next.Head))
		if s.sim != nil {
			moving.Inherit(s.sim)
		}
		s.sim, s.calm = moving, 0
		next.Subject = render.NewSubject(next.Head, next.Hair, next.Look.Shade(), moving.Rows())
	}
	s.now = next
}

// Scene returns the look as it is at this moment, good until the next call.
func (s *Studio) Scene(size image.Point) render.Scene {
	pose := s.rig.pose(s.now.Head)
	return render.Scene{Subject: s.now.Subject, Head: pose.Head, Body: pose.Body, Bones: s.sim.Bones(), Frame: s.frame, Size: size}
}
