package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// familyOf returns "straight", "wavy", "curly" or "coily" for a curl as it is worn.
func familyOf(c hair.Curl) string {
	switch {
	case c.Pitch == 0:
		return "straight"
	case c.Shrinkage <= 0.2:
		return "wavy"
	case c.Width > 0.006:
		return "curly"
	}
	return "coily"
}

// coil returns the curl as it can be drawn. The tightest coils are far finer than
// a pixel, so they are scaled up whole, which keeps the way they catch the light.
func (s *stylist) coil(leader *section) (coil hair.Coil, radius float32) {
	dice := leader.dice
	const finestPitch = 0.0075
	if s.curl.Pitch == 0 {
		return coil, 0
	}
	scale := max(finestPitch/s.curl.Pitch, 1)
	coil = hair.Coil{Pitch: s.curl.Pitch * scale, Round: 1}
	radius = s.curl.Width / 2 * scale
	uneven := float32(0.3)
	switch kind := s.Set.Kind; {
	case kind == "glamour":
		return hair.Coil{Pitch: coil.Pitch, Round: 0.75, Scatter: 0.05}, 1.3 * radius
	case kind == "finger-waves":
		return hair.Coil{Pitch: coil.Pitch, Round: 0.25, Scatter: 0.05}, 1.9 * radius
	case kind == "ripples":
		return hair.Coil{Pitch: coil.Pitch, Round: 1}, 0
	case kind == "coils":
		coil.Scatter, uneven = 1.3, 0.12
	case kind == "twist-out":
		coil.Round, coil.Scatter, uneven = 0.72, 0.45, 0.12
	case s.family == "wavy":
		return hair.Coil{Pitch: 1.1 * coil.Pitch, Round: 0.5, Scatter: 0.16}, min(1.55*radius, 0.0155)
	case s.family == "curly":
		// With no weight to draw it out, a short curl closes up.
		closed := geom.Clamp((0.6*float32(len(leader.line))*leader.step+0.008)/coil.Pitch, 0.4, 1)
		coil.Scatter, coil.Pitch, radius = 0.42, coil.Pitch*closed, radius*geom.Lerp(0.35, 1, closed)
		if kind == "spiral" {
			uneven = 0.12
		}
	default:
		coil.Scatter, radius = 0.9, 0.5*radius
	}
	size := 1 + uneven*dice.Signed(11)
	coil.Pitch *= size * (0.9 + 0.5*uneven*dice.Signed(10))
	return coil, radius * size
}

// wind lays a helix along a clump's leader.
func (s *stylist) wind(c *clump) {
	sec := c.leader
	coil, radius := s.coil(sec)
	if radius == 0 || s.family == "wavy" {
		return
	}
	hand, phase := sec.side, 2*geom.Pi*sec.dice.Unit(12)
	if sec.dice.Unit(13) < 0.3 {
		hand = -hand
	}
	for i := range c.line {
		along := float32(i)*sec.step - sec.pinned
		// Its own weight draws a ringlet out near the root.
		drawn := along - 0.025*geom.Smoothstep(0.006, 0.02, s.curl.Width)*(1-geom.Exp(-max(along, 0)/0.05))
		c.frames[i].Phase = phase + hand*2*geom.Pi*drawn/coil.Pitch
		c.frames[i].Radius = radius * geom.Smoothstep(0, 2.5*radius, along)
	}
}

// wavePhase is the phase of a set wave at a point, so that neighbours fall into step.
func (s *stylist) wavePhase(p geom.Vec3) float32 {
	if s.Set.Kind == "ripples" {
		return 2 * geom.Pi * (0.1*geom.Atan2(p.Cross(s.whorl).Len(), p.Dot(s.whorl)) + 0.003*geom.Noise(p.Scale(42)) + 0.0012*geom.Noise(p.Scale(150))) / s.curl.Pitch
	}
	from := geom.V(p.X-0.7*s.nearestOnParting(p).X, 0, 0.75*p.Z).Len()
	return 2 * geom.Pi * (0.085*geom.Atan2(from, max(p.Y, 0)) - min(p.Y, 0)) / s.curl.Pitch
}

// curlLock gives a lock the curl of its clump. leaderAt is, for each of its
// points, the index of the nearest on the leader.
func (s *stylist) curlLock(lock *hair.Lock, sec *section, c *clump, leaderAt []float32) {
	var radius, twist float32
	lock.Coil, radius = s.coil(c.leader)
	for i, p := range lock.Line {
		f, free := &lock.Frames[i], float32(i)*lock.Step-sec.pinned
		switch kind := s.Set.Kind; {
		case s.family == "straight":
			return
		case kind == "ripples":
			f.Buried = 0.45 + 0.45*geom.Sin(s.wavePhase(p))
		case kind == "glamour" || kind == "finger-waves":
			f.Phase, f.Radius = s.wavePhase(p), radius*geom.Smoothstep(0, 0.25*s.curl.Pitch, free)
			f.Side = s.head.Cranium.Plane(geom.V(p.X, max(p.Y, 0), p.Z)).XYZ().Cross(lock.Line.Tangent(i)).Unit()
			if kind == "glamour" {
				f.Radius *= geom.Smoothstep(0.12, 0.03, p.Y)
			}
		case s.family == "wavy":
			drift := 1.5*geom.Noise(geom.V(22*p.X, 5*p.Y, 22*p.Z)) + (0.3+2.5*s.Finish.Tousle)*c.leader.dice.Signed(12)
			// Long hair pulls its waves out of the roots; short hair keeps them.
			short := geom.Smoothstep(0.22, 0.1, float32(len(lock.Line))*lock.Step)
			drift += 0.8 * geom.Noise(geom.V(9*p.Y, 50*c.leader.dice.Unit(12), 0))
			f.Phase = drift*min(0.11/lock.Coil.Pitch, 1) - 2*geom.Pi*geom.Lerp(p.Y, p.Y-0.7*free, short)/lock.Coil.Pitch
			f.Radius = radius * max(geom.Smoothstep(0.07, -0.03, p.Y), 0.55*short, geom.Saturate(9*sec.pinned)) * geom.Smoothstep(0, 0.05, free)
			f.Radius *= (1 + 0.25*c.leader.dice.Signed(11)) * geom.Lerp(1, 0.65, short)
			if sec.fringe { // A full wave would swing it across an eye.
				f.Radius = min(f.Radius, 0.004)
			}
		default:
			k := min(int(leaderAt[i]), len(c.frames)-2)
			a, b, t := c.frames[k], c.frames[k+1], leaderAt[i]-float32(k)
			twist = geom.NearestAngle(twist, geom.Atan2(a.Side.Dot(lock.Line.Tangent(i).Cross(f.Side)), a.Side.Dot(f.Side)))
			// A ringlet is no solid ribbon, and comes apart toward its end.
			undone := geom.Lerp(0.16, 0.9, geom.Smoothstep(0.05, 0, sec.ends-free)) * geom.Smoothstep(0, 0.3, s.Finish.Frizz)
			f.Phase = geom.Lerp(a.Phase, b.Phase, t) + twist + undone*(sec.dice.Signed(29)+0.7*geom.Sin(40*free+7*sec.dice.Unit(30)))
			f.Radius = geom.Lerp(a.Radius, b.Radius, geom.Saturate(t)) * geom.Smoothstep(0, 3*radius, free) * (1 + 0.22*undone*sec.dice.Signed(31))
			// Long hair is too heavy to hold a wide curl on the crown.
			f.Radius *= 1 - 0.9*geom.Smoothstep(0.018, 0.028, s.curl.Width)*geom.Smoothstep(0.12, 0.22, sec.ends)*geom.Smoothstep(-0.02, 0.09, p.Y)
			if s.family == "curly" { // Coiled, the same hair covers more.
				f.Slim = 0.4 * geom.Smoothstep(0.01, 0.04, free)
			}
			if sec.pinned > 0 && i > 0 { // Pulled taut, it still ripples.
				f.Radius = max(f.Radius, 0.045*min(lock.Coil.Pitch, 0.03)+0.0002)
			}
			if lock.Coil.Pitch > 3.5*lock.Step { // The far side of a ringlet is in its own shade.
				out := f.Side.Scale(geom.Cos(f.Phase)).AddScaled(lock.Line.Tangent(i).Cross(f.Side), geom.Sin(f.Phase))
				f.Buried = 0.7 * f.Radius / (radius + f.Radius) * 2 * geom.Smoothstep(0.6, -0.7, out.Dot(geom.V(p.X, max(p.Y, 0), p.Z).Unit()))
				f.Buried = min(f.Buried, 0.75)
			}
		}
	}
}

// kink winds the line itself, as tight coils gather into springs of their own.
func (s *stylist) kink(lock *hair.Lock, dice geom.Dice) {
	const radiansPerMetre = 360
	length := float32(len(lock.Line)) * lock.Step
	radius := geom.Lerp(0.001, 0.004, geom.Smoothstep(0.005, 0.05, length))
	if s.Finish.FlatTop > 0 {
		radius *= 0.5
	}
	side := lock.Line.Tangent(0).Perpendicular()
	straight := lock.Line.Tangent(0)
	for i := range lock.Line {
		along := float32(i) * lock.Step
		if i+1 < len(lock.Line) && i%3 == 0 {
			straight = lock.Line[min(i+3, len(lock.Line)-1)].Sub(lock.Line[i]).Unit()
			side = side.Reject(straight).Unit()
		}
		angle, out := 7*dice.Unit(17)+along*radiansPerMetre*(1+0.3*dice.Signed(18)), radius*geom.Smoothstep(0, 0.012, along-lock.Pinned)
		lock.Line[i] = lock.Line[i].AddScaled(side, out*geom.Cos(angle)).AddScaled(straight.Cross(side), out*geom.Sin(angle))
	}
}
