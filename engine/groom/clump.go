package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

// clump is a piece of the hairstyle that the eye picks out: a ringlet, a spike,
// a ribbon of a wave. Nearby locks lean toward its leader and share its curl.
type clump struct {
	leader  *section
	line    geom.Line
	frames  []hair.Frame
	profile [3]geom.Vec3
}

// chooseClumps returns the clumps of the loose sections.
func (s *stylist) chooseClumps(sections []section) []clump {
	clumps := s.leaders(sections, s.clumpCount(), false)
	if s.family == "curly" {
		s.separateRinglets(clumps)
	}
	kernel.ForEach(len(clumps), func(i int) {
		clumps[i].frames = s.carryFrames(clumps[i].leader, clumps[i].line)
		s.wind(&clumps[i])
	})
	return clumps
}

// leaders spreads clumps evenly through the loose or the woven sections, at a count for the whole head.
func (s *stylist) leaders(sections []section, count int, woven bool) []clump {
	var among []*section
	for i := range sections {
		if sections[i].cord != nil == woven {
			among = append(among, &sections[i])
		}
	}
	clumps := make([]clump, min(max(count*len(among)/len(sections), 16), len(among)))
	for i := range clumps {
		c := &clumps[i]
		c.leader = among[min(int((float32(i)+0.9*s.dice.For(i).Unit(9))*float32(len(among))/float32(len(clumps))), len(among)-1)]
		c.profile, c.line = c.leader.profile(), c.leader.line
	}
	return clumps
}

// wandering returns a leader's line, straying beyond a point so that no two ringlets hang quite alike.
func (sec *section) wandering(bound int, own float32) geom.Line {
	axis := slices.Clone(sec.line)
	for k := bound; k < len(axis); k++ {
		along := float32(k-bound) * sec.step
		wander := geom.V(geom.Noise(geom.V(32*along, own, 0)), 0, geom.Noise(geom.V(32*along, own, 9)))
		axis[k] = axis[k].AddScaled(wander, 0.008*geom.Smoothstep(0, 0.05, along))
	}
	return axis
}

// separateRinglets gives each room to show, as if it were a cord.
func (s *stylist) separateRinglets(clumps []clump) {
	ringlets := make([]*cord, len(clumps))
	for i, c := range clumps {
		bound := min(int((c.leader.pinned+0.01)/c.leader.step), len(c.line)-1)
		axis := c.leader.wandering(bound, float32(i))
		if float32(len(axis)-bound)*c.leader.step < 0.1 {
			bound = len(axis) - 1
		}
		ringlets[i] = &cord{number: int32(i), dice: c.leader.dice, axis: axis, step: c.leader.step, bound: bound}
	}
	s.untangle(ringlets, min(1.05*s.curl.Width, 0.016))
	for i := range clumps {
		clumps[i].line = ringlets[i].axis
	}
}

// ribbons reports whether the hair is turned round a brush, in broad pieces.
func (s *stylist) ribbons() bool {
	return s.curl.Shrinkage <= 0.2 && s.Length.Top > 120 && (s.Finish.Wing >= 0.4 || geom.Abs(s.Finish.Bend) >= 0.7 && s.Finish.Clump > 0.6)
}

// clumpCount returns how many pieces a whole head falls into.
func (s *stylist) clumpCount() int {
	switch {
	case s.Set.Kind == "coils":
		return int(13000 / (s.Set.Size * geom.Sqrt(2*s.Set.Size)))
	case s.Set.Kind == "twist-out":
		return 330
	case s.ribbons():
		return 70
	case s.Finish.Comb == "up" && s.Finish.Clump > 0.9: // spikes
		return 170
	}
	count := map[string]int{"straight": 330, "wavy": 200, "curly": int(geom.Clamp(3/(s.curl.Width+1e-4), 150, 330)), "coily": 800}[s.family]
	if s.Length.Top*(1-s.curl.Shrinkage) < 100 && s.Tie.At == "" && s.family != "coily" { // Short hair falls into finer pieces.
		count *= 2
	}
	if s.family == "curly" && s.Finish.Comb == "out" {
		count *= 2
	}
	return count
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
		if c.leader.fringe != sec.fringe || c.leader.tendril != sec.tendril || c.leader.tie != sec.tie {
			unlike++
		}
		if unlike < least {
			nearest, least = c, unlike
		}
	}
	return nearest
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

// clumping returns how far a section leans toward its clump. Curls gather by themselves.
func (s *stylist) clumping(sec *section) float32 {
	strength := s.Finish.Clump
	switch {
	case sec.wisp:
		return 0
	case s.family == "curly": // A few stray from their ringlet.
		return max(strength, 0.97) * (1 - 0.5*geom.Smoothstep(0.88, 1, sec.dice.Unit(26)))
	case s.family == "coily":
		return max(strength, 0.3)
	case sec.fringe && s.Fringe.Kind == "blunt":
		return 0.2 * strength
	case sec.fringe && (s.Fringe.Kind == "wispy" || s.Fringe.Kind == "choppy"):
		return max(strength, 0.9)
	case sec.fringe && s.Fringe.Kind == "comma":
		return 0.3
	case s.family == "wavy" && s.Set.Kind == "":
		return max(strength, 0.5)
	}
	return strength
}

// nearestIndex walks along a line from an index to the point nearest to p.
func nearestIndex(line geom.Line, p geom.Vec3, from float32) float32 {
	for i := min(int(from), len(line)-2); ; i++ {
		chord := line[i+1].Sub(line[i])
		if t := p.Sub(line[i]).Dot(chord) / (chord.Dot(chord) + 1e-12); t < 1 || i == len(line)-2 {
			return max(float32(i)+t, from)
		}
	}
}
