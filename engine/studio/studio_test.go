package studio

import (
	"encoding/json"
	"errors"
	"image"
	"reflect"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
)

var view = image.Pt(400, 500)

func open(t *testing.T, id string) *Studio {
	s, err := New(enginetest.Heads(), kernel.Fastest(), enginetest.Look(t, id))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *Studio) pixelOf(p geom.Vec3) image.Point {
	camera := s.frame.Camera(view)
	at := camera.Project(p)
	return image.Pt(int(at.X), int(at.Y))
}

// snip cuts right across the picture at a height.
func snip(t *testing.T, s *Studio, height float32) {
	y := s.pixelOf(geom.V(0, height, 0.04)).Y
	edit, crossed := s.Scissors([]image.Point{{0, y}, {view.X / 3, y}, {view.X, y}}, view)
	if err := s.Apply(edit); !crossed || err != nil {
		t.Fatalf("crossed %v, %v", crossed, err)
	}
}

func TestScissorsCutTheNearSideAlongTheirLine(t *testing.T) {
	s := open(t, "long-layers")
	behind := func() (count float32) {
		for _, lock := range s.now.Hair.Locks {
			for _, strand := range lock.Strands {
				if tip := lock.At(strand.Length); tip.Z < -0.1 && tip.Y < -0.15 && geom.Abs(tip.X) < 0.05 {
					count++
				}
			}
		}
		return count
	}
	before := behind()
	const height = -0.09
	snip(t, s, height)
	var level, long float32
	for _, lock := range s.now.Hair.Locks {
		for _, strand := range lock.Strands {
			if tip := lock.At(strand.Length); tip.Z > 0 && geom.Abs(tip.Y-height) < 0.015 {
				level++
			} else if tip.Z > 0 && tip.Y < height {
				long++
			}
		}
	}
	if level < 5000 || long > 0.01*level {
		t.Errorf("in front, %g strands end on the line and %g hang below it", level, long)
	}
	if after := behind(); after < 0.97*before || before < 5000 {
		t.Errorf("%g long strands are left behind the neck, of %g", after, before)
	}
	if _, crossed := s.Scissors([]image.Point{{0, 0}, {20, 5}, {20, 5}}, view); crossed {
		t.Error("a stroke through the air cut something")
	}
}

func TestEditsReplayFromJSONAndUndoInTurn(t *testing.T) {
	s := open(t, "wavy-lob")
	pink, _ := hair.FindColour("pink")
	history := []Rest{s.Rest()}
	for _, edit := range []func(){
		func() {
			s.Controls = Controls{Turn: 1, Wind: true}
			s.Advance(0.1)
			snip(t, s, -0.06)
		},
		func() { _ = s.Apply(look.Edit{Colour: &pink}) },
		func() { _ = s.Apply(look.Edit{Trim: 15}) },
	} {
		edit()
		history = append(history, s.Rest())
	}
	var stored look.Look
	text, _ := json.Marshal(s.Rest().Look)
	if err := json.Unmarshal(text, &stored); err != nil {
		t.Fatal(err)
	}
	if replayed, err := Grow(enginetest.Heads(), stored); err != nil || !stored.Shade().Equal(pink) || !reflect.DeepEqual(replayed.Hair, s.Rest().Hair) {
		t.Errorf("the stored look grew other hair (%v)", err)
	}
	for i := len(history) - 2; i >= 0; i-- {
		if !s.Undo() || !reflect.DeepEqual(s.Rest().Hair, history[i].Hair) || !s.Rest().Look.Shade().Equal(history[i].Look.Shade()) {
			t.Fatalf("undo did not bring back step %d", i)
		}
	}
	if s.Undo() {
		t.Error("undid more than was done")
	}
}

func TestBadAndEmptyEditsLeaveTheLookAlone(t *testing.T) {
	s := open(t, "buzz")
	black := s.Rest().Look.Colour
	for _, edit := range []look.Edit{{Trim: 20}, {Colour: &black}} {
		if err := s.Apply(edit); !errors.Is(err, ErrNoChange) {
			t.Errorf("%+v gave %v", edit, err)
		}
	}
	for _, edit := range []look.Edit{{}, {Trim: -5}, {Cut: look.Cut{{Cell: 1 << 30}}}} {
		if s.Apply(edit) == nil {
			t.Errorf("%+v was accepted", edit)
		}
	}
	if s.CanUndo() {
		t.Error("something was recorded")
	}
}

func TestHairComesToRestExactlyInItsStyle(t *testing.T) {
	s := open(t, "long-layers")
	s.Controls = Controls{Turn: 2.5, Nod: 0.3, Wind: true}
	for range 60 {
		s.Advance(sim.StepSeconds)
	}
	s.Controls = Controls{Turn: -1}
	for steps := 0; s.Moving(); steps++ {
		if s.Advance(sim.StepSeconds); steps > 4*60 {
			t.Fatal("still moving after four seconds")
		}
	}
	pose := s.rig.pose(s.now.Head)
	for i, lock := range s.now.Hair.Locks {
		if line := s.sim.Line(i); line[len(line)-1].Dist(pose.Head.Apply(lock.At(lock.Length()))) > 1e-4 {
			t.Fatalf("lock %d rests out of place", i)
		}
	}
}

func TestOnlyHairInSightCanBeHeld(t *testing.T) {
	s := open(t, "long-layers")
	for name, p := range map[string]geom.Vec3{"the air": geom.V(0.17, 0.1, 0), "the nose": geom.V(0, -0.03, 0.1)} {
		if s.Grab(s.pixelOf(p), view) {
			t.Errorf("took hold of %s", name)
		}
	}
	if !s.Grab(s.pixelOf(geom.V(0.08, -0.06, 0.03)), view) || s.CanUndo() {
		t.Error("the hand should hold hair, outside undo")
	}
}

func TestTheFrameLoopDoesNotAllocate(t *testing.T) {
	enginetest.NeedVectors(t)
	s, renderer := open(t, "beach-waves"), render.NewRenderer(kernel.SIMD)
	var scene render.Scene
	frame := func() {
		s.Drag(0.02, 0)
		s.Advance(sim.StepSeconds)
		scene = s.Scene(view)
		renderer.Draw(&scene, render.Moving(100_000))
	}
	s.Controls.Wind = true
	for range 330 { // Buffers grow to fit during one full turn.
		frame()
	}
	if allocations := testing.AllocsPerRun(60, frame); allocations > 0 {
		t.Errorf("%g allocations a frame", allocations)
	}
}
