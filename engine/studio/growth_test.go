package studio

import (
	"errors"
	"image"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// whiskers counts the facial hairs on the client's left and right.
func whiskers(s *Studio) (left, right int) {
	for _, lock := range s.now.Hair.Locks {
		for _, strand := range lock.Strands {
			switch {
			case lock.Source != hair.Facial || strand.Length == 0:
			case strand.Root.X > 0:
				left++
			default:
				right++
			}
		}
	}
	return left, right
}

func TestTheBrushGrowsMirrorsErasesAndUndoes(t *testing.T) {
	s := open(t, "crew")
	cheek := []image.Point{s.pixelOf(geom.V(0.05, -0.05, 0.06)), s.pixelOf(geom.V(0.03, -0.095, 0.07))}
	cape := []image.Point{{0, view.Y - 5}, {view.X, view.Y - 5}}
	if !errors.Is(s.Lift(Tool{Kind: GrowBrush}, cape, view), ErrNoChange) || !errors.Is(s.Lift(Tool{Kind: Erase}, cheek, view), ErrNoChange) {
		t.Error("painting the cape or erasing bare skin is an edit")
	}
	for _, step := range []struct {
		tool        Tool
		left, right bool
	}{{Tool{Kind: GrowBrush}, true, false}, {Tool{Kind: GrowBrush, Mirror: true}, true, true}, {Tool{Kind: Erase}, false, true}} {
		err := s.Lift(step.tool, cheek, view)
		if left, right := whiskers(s); err != nil || left > 400 != step.left || right > 400 != step.right {
			t.Fatalf("%+v leaves %d and %d hairs: %v", step.tool, left, right, err)
		}
	}
	s.Undo()
	if left, _ := whiskers(s); left < 400 || s.now.Look.Beard() != "" {
		t.Errorf("undo leaves %d hairs of the beard %q", left, s.now.Look.Beard())
	}
}

func TestALongBeardSwingsAndCanBeCut(t *testing.T) {
	s := open(t, "crew")
	if err := s.Apply(look.Beard("long")); err != nil {
		t.Fatal(err)
	}
	measure := func() card.Card { return card.Measure(s.now.Head, s.now.Hair, s.now.Look.Shade()) }
	before, longest := measure(), &s.now.Hair.Locks[0]
	s.Controls.Wind = true
	var furthest float32
	for range 60 {
		s.Advance(1.0 / 60)
		line := s.sim.Line(0)
		furthest = max(furthest, line[len(line)-1].Dist(longest.At(longest.Length())))
	}
	if longest.Source != hair.Facial || furthest < 0.004 {
		t.Errorf("the wind moves it %g m", furthest)
	}
	s.Face(0)
	y := s.pixelOf(geom.V(0, s.now.Head.Landmarks.Chin-0.03, 0.08)).Y
	err := s.Lift(Tool{Kind: Scissors}, []image.Point{{0, y}, {view.X, y}}, view)
	if after := measure(); err != nil || after.Beard.Longest > 0.75*before.Beard.Longest || after.Zones["nape"] != before.Zones["nape"] {
		t.Errorf("scissors take it from %+v to %+v: %v", before.Beard, after.Beard, err)
	}
	jaw := []image.Point{s.pixelOf(geom.V(0.055, -0.05, 0.06)), s.pixelOf(geom.V(0.03, -0.095, 0.07))}
	long := measure().Beard
	if err := s.Lift(Tool{Kind: Clippers, Guard: 3, Mirror: true}, jaw, view); err != nil || measure().Beard.Dry > 0.6*long.Dry {
		t.Errorf("clippers take it from %+v to %+v: %v", long, measure().Beard, err)
	}
}
