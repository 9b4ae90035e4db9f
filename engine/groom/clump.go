package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// clump is a piece of the hairstyle that the eye picks out: a ringlet, a spike,
// a ribbon of a wave. Nearby locks lean toward its leader and share its curl.
type clump struct {
	leader  *section
	frames  []hair.Frame
	profile [3]geom.Vec3
}

// chooseClumps picks leaders spread evenly through the sections.
func (s *stylist) chooseClumps(sections []section) []clump {
	count := map[string]int{"straight": 330, "wavy": 200, "curly": 160, "coily": 800}[s.Texture.Family()]
	if s.Length.Top < 100 { // Short hair falls into finer pieces.
		count *= 2
	}
	clumps := make([]clump, min(count, len(sections)))
	for i := range clumps {
		clumps[i].leader = &sections[int((float32(i)+0.9*s.dice.For(i).Unit(9))*float32(len(sections))/float32(len(clumps)))]
	}
	return clumps
}

// profile is three points that tell whether two lines fall the same way.
func (sec *section) profile() [3]geom.Vec3 {
	last := len(sec.line) - 1
	return [3]geom.Vec3{sec.line[0], sec.line[min(last, int(0.04/sec.step))], sec.line[last]}
}

func nearestClump(clumps []clump, sec *section) (nearest *clump) {
	own, least := sec.profile(), float32(1e9)
	for i := range clumps {
		c := &clumps[i]
		root, middle, tip := c.profile[0].Sub(own[0]), c.profile[1].Sub(own[1]), c.profile[2].Sub(own[2])
		unlike := root.Dot(root) + middle.Dot(middle) + 0.3*tip.Dot(tip)
		if c.leader.fringe != sec.fringe {
			unlike++
		}
		if unlike < least {
			nearest, least = c, unlike
		}
	}
	return nearest
}

// coil returns the curl as it can be drawn. The tightest coils are far finer than
// a pixel, so they are scaled up whole, which keeps the way they catch the light.
func (s *stylist) coil(dice geom.Dice) (coil hair.Coil, radius float32) {
	const finestPitch = 0.0075
	if s.curl.Pitch == 0 {
		return coil, 0
	}
	scale := max(finestPitch/s.curl.Pitch, 1)
	coil = hair.Coil{Pitch: s.curl.Pitch * scale, Round: 1}
	radius = s.curl.Width / 2 * scale
	switch s.Texture.Family() {
	case "wavy":
		coil.Round, coil.Scatter = 0.5, 0.16
		coil.Pitch *= 1.1
		return coil, 1.55 * radius
	case "curly":
		coil.Scatter = 0.7
	default:
		coil.Scatter, radius = 0.9, 0.5*radius
	}
	size := 1 + 0.3*dice.Signed(11)
	coil.Pitch *= size * (0.9 + 0.15*dice.Signed(10))
	return coil, radius * size
}

// shapeClump lays the curl along a clump's leader.
func (s *stylist) shapeClump(c *clump) {
	sec := c.leader
	c.profile, c.frames = sec.profile(), s.carryFrames(sec, sec.line)
	coil, radius := s.coil(sec.dice)
	if radius == 0 {
		return
	}
	wavy := s.Texture.Family() == "wavy"
	hand, phase := sec.side, 2*geom.Pi*sec.dice.Unit(12)
	if sec.dice.Unit(13) < 0.3 {
		hand = -hand
	}
	for i, p := range sec.line {
		along := float32(i) * sec.step
		f := &c.frames[i]
		if wavy {
			// Waves take their phase from height, so that neighbours fall into step.
			drift := 1.5*geom.Noise(geom.V(22*p.X, 5*p.Y, 22*p.Z)) + (0.3+2.5*s.Finish.Tousle)*sec.dice.Signed(12)
			f.Phase = drift - 2*geom.Pi*p.Y/coil.Pitch
			f.Radius = radius * geom.Smoothstep(0.07, -0.03, p.Y) * geom.Smoothstep(0, 0.05, along-sec.pinned)
		} else {
			f.Phase = phase + hand*2*geom.Pi*along/coil.Pitch
			f.Radius = radius * geom.Smoothstep(0, 3.5*radius, along-sec.pinned)
		}
	}
}

// carryFrames carries a cross-section along a line without twisting it. Side
// starts flat on the scalp.
func (s *stylist) carryFrames(sec *section, line geom.Line) []hair.Frame {
	frames := make([]hair.Frame, len(line))
	side := sec.middle.Normal.Cross(line.Tangent(0))
	if side.Len() < 0.1 {
		side = line.Tangent(0).Perpendicular()
	}
	for i := range frames {
		side = side.Reject(line.Tangent(i)).Unit()
		frames[i].Side = side
	}
	return frames
}
