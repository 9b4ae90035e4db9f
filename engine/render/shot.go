package render

import (
	"image"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Shot returns the scene for one view of a subject. The four sides share a scale.
// The portrait is framed to the hair, and turned to show it.
func (s *Subject) Shot(view View, size image.Point) (Scene, error) {
	if view == Portrait {
		return s.Portrait(view, size)
	}
	turn, err := view.Turn()
	return AtRest(s, turn, size), err
}

// Portrait returns any view, framed to the hair as seen from there.
func (s *Subject) Portrait(view View, size image.Point) (Scene, error) {
	turn, err := view.Turn()
	if view == Portrait {
		turn = s.BestSide()
	}
	scene := AtRest(s, turn, size)
	across := geom.Box{Min: geom.Splat(-0.1), Max: geom.Splat(0.11)}
	s.sample(func(p geom.Vec3) {
		p = scene.Head.Apply(p)
		across = across.Include(p.Scale(distance / (distance - max(p.Z, 0)))) // What is nearer looks larger.
	})
	scene.Frame.Aside, scene.Frame.Width = (across.Min.X+across.Max.X)/2, across.Size().X+0.055
	top, bottom := s.bounds.Max.Y+0.035, min(across.Min.Y-0.025, s.head.Landmarks.Chin-0.075)
	scene.Frame.Middle, scene.Frame.Height = (top+bottom)/2, top-bottom
	return scene, err
}

// BestSide returns the radians that the chair turns for a portrait: further if
// the style is worn behind the head, as a ponytail is.
func (s *Subject) BestSide() float32 {
	var hidden, seen int
	behind := float32(-0.125)
	if slices.ContainsFunc(s.hair.Locks, func(l hair.Lock) bool { return l.Pinned > 0.1 }) {
		behind = -0.105 // Tied hair lies close to the head.
	}
	s.sample(func(p geom.Vec3) {
		switch hangs := p.Y < s.head.Landmarks.Lobe; {
		case p.Z < behind+0.03*geom.Smoothstep(0.01, -0.03, p.Y) && geom.Abs(p.X) < 0.07:
			hidden++
		case p.Z < -0.05 && p.Y < s.head.Landmarks.Chin && geom.Abs(p.X) < 0.07:
			hidden += 2
		case hangs && p.Z > -0.02 || geom.Abs(p.X) > 0.11:
			seen++
		}
	})
	if hidden > 2*seen+len(s.hair.Locks)/4 {
		return geom.Radians(-62)
	}
	turn, _ := Portrait.Turn()
	return turn
}

// sample visits a few points along each lock.
func (s *Subject) sample(visit func(geom.Vec3)) {
	for i := range s.hair.Locks {
		lock := &s.hair.Locks[i]
		for k, length := 0, lock.Length(); k <= 5; k++ {
			visit(lock.At(length * float32(k) / 5))
		}
	}
}
