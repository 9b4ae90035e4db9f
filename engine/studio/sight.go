package studio

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// sight is the hair as the client saw it at one moment. A whole stroke is judged against
// one sight, so its own preview cannot move hair into or out of its way.
type sight struct {
	size    image.Point
	camera  kernel.Camera
	head    *head.Head
	pose    geom.Transform
	toHead  geom.Transform
	hair    *hair.Hair
	lines   []geom.Line // of each lock, in the room
	spots   []look.Spot // of each strand of each lock
	counted look.Tally  // with every root, and nothing touched
}

func (s *Studio) look(size image.Point) *sight {
	pose, grown := s.rig.pose(s.now.Head).Head, s.shown.hair
	v := &sight{size: size, camera: s.camera(size), head: s.now.Head, pose: pose, toHead: pose.Inverse(), hair: grown}
	v.lines, v.spots = make([]geom.Line, len(grown.Locks)), make([]look.Spot, grown.Count())
	kernel.ForEach(len(grown.Locks), func(i int) {
		v.lines[i] = s.sim.Line(i)
		for k, strand := range grown.Locks[i].Strands {
			v.spotsOf(i)[k] = look.SpotOf(strand.Root)
		}
	})
	for _, at := range v.spots {
		v.counted.Count(at)
	}
	return v
}

func (s *sight) spotsOf(lock int) []look.Spot {
	each := len(s.hair.Locks[lock].Strands)
	return s.spots[lock*each:][:each]
}

func (s *sight) onScreen(p geom.Vec3) geom.Vec3 {
	at := s.camera.Project(p)
	return geom.V(at.X, at.Y, 0)
}

// near reports whether a point of the room is on the near side of the head, and not hidden by it.
func (s *sight) near(p geom.Vec3) bool {
	const farSide = -0.035 // m behind the middle of the head
	if p.Z < farSide {
		return false
	}
	for p.Z += 0.02; p.Z < 0.1; p.Z += 0.015 {
		if q := s.toHead.Apply(p); q.Y > s.head.Landmarks.Chin && s.head.Cranium.Distance(q) < -0.012 {
			return false
		}
	}
	return true
}

// skinAt returns the skin under a pixel, in the head's frame.
func (s *sight) skinAt(pixel image.Point) (geom.Vec3, bool) {
	return skinAlong(s.head, s.toHead.Apply(s.camera.Unproject(pixel, 0.2)), s.toHead.Apply(s.camera.Unproject(pixel, -0.1)))
}

// trail is a stroke with a width: for each small square of the picture, how near the finger came.
type trail struct {
	side    float32 // pixels, of a square
	across  int
	squares []pass
}

// pass is the finger's nearest approach to a place.
type pass struct {
	weight float32   // 1 under the middle of the finger, and 0 beyond its edge
	way    geom.Vec3 // that it was moving, in the head's frame; zero for a tap
	left   float32   // m that it went on for
}

// trailOf spreads a stroke to a radius in m on the head.
func (s *sight) trailOf(stroke []image.Point, radius float32) *trail {
	const squaresEachRadius = 8
	perMetre := s.camera.Project(geom.V(0, 0, 0.05)).W
	t := &trail{side: max(radius*perMetre/squaresEachRadius, float32(max(s.size.X, s.size.Y))/400)}
	t.across = int(float32(s.size.X)/t.side) + 1
	rows := int(float32(s.size.Y)/t.side) + 1
	t.squares = make([]pass, t.across*rows)
	reach := radius * perMetre / t.side
	// Points closer than this only add the finger's tremble to its direction.
	path, last := geom.Line{}, len(stroke)-1
	for i, p := range stroke {
		if at := geom.V(float32(p.X), float32(p.Y), 0).Scale(1 / t.side); i == 0 || at.Dist(path[len(path)-1]) > 0.5*reach || i == last && len(path) > 1 {
			path = append(path, at)
		}
	}
	left := path.Length()
	for i := min(1, len(path)-1); i < len(path); i++ {
		from, chord := path[max(i-1, 0)], path[i].Sub(path[max(i-1, 0)])
		heading := path[i].Sub(path[max(i-2, 0)])
		way := s.toHead.Linear.Apply(geom.V(heading.X, -heading.Y, 0).Unit())
		box := geom.BoxOf([]geom.Vec3{from, path[i]}).Pad(reach)
		for y := int(max(box.Min.Y, 0)); y < rows && float32(y) < box.Max.Y; y++ {
			for x := int(max(box.Min.X, 0)); x < t.across && float32(x) < box.Max.X; x++ {
				gap := geom.V(float32(x)+0.5, float32(y)+0.5, 0).Sub(from)
				share := geom.Saturate(gap.Dot(chord) / (chord.Dot(chord) + 1e-6))
				if weight, square := 1-gap.Dist(chord.Scale(share))/reach, &t.squares[y*t.across+x]; weight > square.weight {
					*square = pass{weight: weight, way: way, left: (left - share*chord.Len()) * t.side / perMetre}
				}
			}
		}
		left -= chord.Len()
	}
	return t
}

func (t *trail) at(pixel geom.Vec3) pass {
	x, y := int(pixel.X/t.side), int(pixel.Y/t.side)
	if pixel.X < 0 || pixel.Y < 0 || x >= t.across || y*t.across >= len(t.squares) {
		return pass{}
	}
	return t.squares[y*t.across+x]
}

// finished readies a tally to become an edit, leaving out patches of which less than a share was touched.
func finished(t *look.Tally, least float32, mirror bool) *look.Tally {
	if t.Spread(least); mirror {
		t.Mirror()
	}
	return t
}
