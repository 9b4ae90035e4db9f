package studio

import (
	"image"
	"reflect"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
)

// shown is the hair on the screen, which a preview or the weather may make other than Rest's.
type shown struct {
	hair       *hair.Hair
	subject    *render.Subject
	sectioning any
	humid      bool
	preview    bool
	edit       look.Edit // that is previewed
	colour     hair.Colour
	draft      bool // subject has only some of the strands
}

// Preview shows one edit without keeping it, until the next edit or Abandon.
func (s *Studio) Preview(e look.Edit) error {
	if s.shown.preview && reflect.DeepEqual(e, s.shown.edit) {
		return nil
	}
	plan, err := s.planWith(e)
	if err != nil {
		return err
	}
	next := s.now.Look.With(e)
	made := s.growth.Planned(plan, next.Edits, s.Controls.Humid)
	if len(e.Cut) > 0 && s.offcuts.sim == nil {
		s.dropOffcuts(made.Hair)
	}
	s.show(made, next.Shade(), true)
	if s.shown.edit = e; s.stroke == nil {
		s.reframe()
	}
	return nil
}

// Abandon drops any stroke or preview.
func (s *Studio) Abandon() {
	if s.stroke = nil; s.shown.preview {
		s.showAgain()
	}
}

func (s *Studio) showAgain() {
	made := s.growth.Planned(s.past.plan, s.now.Look.Edits, s.Controls.Humid)
	s.show(made, s.now.Look.Shade(), false)
	s.reframe()
}

// showPresent shows the present look, whose dry hair has just been made.
func (s *Studio) showPresent(dry groom.Result) {
	if s.Controls.Humid {
		s.now.Subject = render.NewSubject(s.now.Head, dry.Hair, s.now.Look.Shade(), nil)
		s.showAgain()
		return
	}
	s.show(dry, s.now.Look.Shade(), false)
	s.now.Subject = s.shown.subject
	s.reframe()
}

// show puts other hair on the screen, which starts from where the last was and settles.
func (s *Studio) show(made groom.Result, colour hair.Colour, preview bool) {
	h, grown, was := s.now.Head, made.Hair, s.shown
	s.shown = shown{hair: grown, sectioning: made.Sectioning, humid: s.Controls.Humid, preview: preview, colour: colour, draft: preview}
	moving := sim.New(s.runner, h, grown, s.Params(), s.rig.pose(h), 0)
	if s.sim != nil && was.sectioning == made.Sectioning {
		moving.Inherit(s.sim)
		s.guided = guidedSteps
	}
	s.sim, s.holding = moving, false
	s.fan = geom.Lerp(3.6, 1, geom.Smoothstep(0.07, 0.2, grown.Locks[len(grown.Locks)/8].Length()))
	s.disturb()
	if preview {
		grown = draftOf(grown)
	}
	s.shown.subject = render.NewSubject(h, grown, colour, moving.Rows())
}

// draftOf returns hair with about as many points as a moving picture draws.
func draftOf(grown *hair.Hair) *hair.Hair {
	const points = 260_000
	layer, each := 1, len(grown.Locks[0].Strands)
	for i := range grown.Locks {
		layer += grown.Locks[i].Points()
	}
	kept := min(max(points/layer, 1), each)
	draft := *grown
	draft.Locks, draft.Width = slices.Clone(grown.Locks), grown.Width*float32(each)/float32(kept)
	for i := range draft.Locks {
		// Points are spread over the longest strand, so it must stay.
		lock := &draft.Locks[i]
		longest := lock.Length()
		if lock.Strands = lock.Strands[:kept]; lock.Length() < 0.9*longest {
			lock.Strands = slices.Clone(lock.Strands)
			lock.Strands[kept-1].Length = longest
		}
	}
	return &draft
}

// catchUp follows the weather, and draws a preview in full once it has been left alone.
func (s *Studio) catchUp() {
	switch was := s.shown; {
	case was.humid != s.Controls.Humid && was.preview:
		s.shown.edit = look.Edit{}
		_ = s.Preview(was.edit) // It passed before.
	case was.humid != s.Controls.Humid:
		s.showAgain()
	case was.draft && s.stroke == nil && s.tidied == tidySteps:
		s.shown.subject, s.shown.draft = render.NewSubject(s.now.Head, was.hair, was.colour, s.sim.Rows()), false
	}
}

// The screen has tools below the hair.
func frameOf(subject *render.Subject) render.Frame { return render.FrameOf(subject, 0.085) }

// reframe aims for another frame if the hair has outgrown this one, or is lost in it.
func (s *Studio) reframe() {
	const tight, loose = 1.04, 0.85
	to, now := frameOf(s.shown.subject), s.suited
	if to.Height > tight*now.Height || to.Width > tight*now.Width || to.Height < loose*now.Height {
		s.suited = to
	}
}

func (s *Studio) easeFrame() {
	const share, near = 0.14, 3e-4
	f, to := &s.frame, s.suited
	f.Middle, f.Width, f.Height = geom.Lerp(f.Middle, to.Middle, share), geom.Lerp(f.Width, to.Width, share), geom.Lerp(f.Height, to.Height, share)
	if geom.V(f.Middle, f.Width, f.Height).Dist(geom.V(to.Middle, to.Width, to.Height)) < near {
		*f = to
	}
}

// Scene returns the look as it is at this moment, good until the next call.
func (s *Studio) Scene(size image.Point) render.Scene {
	pose := s.rig.pose(s.now.Head)
	return render.Scene{
		Subject: s.shown.subject, Head: pose.Head, Body: pose.Body, Bones: s.sim.Bones(), Offcuts: s.offcuts.now(),
		Frame: s.framed(), Size: size,
	}
}
