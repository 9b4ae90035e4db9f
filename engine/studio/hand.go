package studio

import (
	"image"

	"digitalsalon/engine/geom"
)

// Grab takes hold of the nearest hair under a pixel of a picture of the given
// size, and reports whether there was any. Like wind, a hand is outside undo.
func (s *Studio) Grab(at, size image.Point) bool {
	const fingertip, handful = 0.014, 0.026 // m
	camera := s.camera(size)
	depth := float32(-1)
	for lock := range s.shown.hair.Locks {
		for _, p := range s.sim.Line(lock) {
			if p.Z > depth && p.Dist(camera.Unproject(at, p.Z)) < fingertip {
				depth = p.Z
			}
		}
	}
	// Hair that the head hides cannot be touched.
	toHead, hidden := s.rig.pose(s.now.Head).Head.Inverse(), false
	for z := depth + handful; z < 0.15; z += 0.01 {
		p := toHead.Apply(camera.Unproject(at, z))
		hidden = hidden || p.Y > s.now.Head.Landmarks.Collar && s.now.Head.Skull.Distance(p) < 0
	}
	s.handDepth, s.holding = depth, !hidden && s.sim.Grab(camera.Unproject(at, depth), handful) > 0
	if s.holding {
		s.disturb()
	}
	return s.holding
}

// Holding reports whether the hand has hair in it.
func (s *Studio) Holding() bool { return s.holding }

// Pull moves the hand to a pixel.
func (s *Studio) Pull(to, size image.Point) {
	camera := s.camera(size)
	s.sim.MoveHand(camera.Unproject(to, s.handDepth).Max(geom.Splat(-1)).Min(geom.Splat(1)))
}

// LetGo opens the hand.
func (s *Studio) LetGo() {
	s.holding = false
	s.sim.LetGo()
}
