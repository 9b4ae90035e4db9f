package groom

import "digitalsalon/engine/geom"

// faceWidth is how far hair keeps from the middle of the face, by height.
var faceWidth = geom.Curve{{At: -0.16, Value: 0.04}, {At: -0.09, Value: 0.056}, {At: -0.02, Value: 0.069}, {At: 0.025, Value: 0.064}, {At: 0.05, Value: 0.05}, {At: 0.08, Value: 0}}

// fall returns where gravity and the stylist's hands take hair at p, with
// remaining metres to go before its end.
func (s *stylist) fall(sec *section, p, normal geom.Vec3, remaining float32) geom.Vec3 {
	way := down.AddScaled(normal, max(normal.Y, 0)*geom.Smoothstep(-0.03, 0, p.Y))
	if sec.fringe {
		way.Z -= 0.2 * geom.Smoothstep(0.025, 0, remaining)
		return way.Unit()
	}
	way = way.Unit()
	marks := &s.marks
	inward := geom.V(-p.X, 0, -0.005-p.Z).Unit()
	bend := 0.75 * geom.Clamp(s.Finish.Bend, -0.5, 0.75) * geom.Smoothstep(0.055, 0, remaining)
	if bend > 0 { // Turned under on the cape, an end would hook up into the collar.
		bend *= geom.Smoothstep(0.004, 0.022, s.head.Cape.Distance(p))
	}
	way = way.AddScaled(inward, bend)
	springy, bulk := s.curl.Shrinkage, 0.5*s.curl.Width+0.012*s.curl.Shrinkage
	if sec.cord != nil {
		springy, bulk = 0, 0.008+0.5*s.cordSize()
	}
	// Below the ears straight hair closes in a little, and curls fill out.
	way = way.AddScaled(inward, (0.05-springy*(0.45+1.6*s.tousle(sec.middle.Position, 0.2).X))*geom.Smoothstep(0.03, -0.02, p.Y)*geom.Smoothstep(marks.Chin-0.04, marks.Chin, p.Y))

	if s.fringed(sec.side) && p.Y > 0.02 {
		return way // It falls straight, to meet the fringe.
	}
	if p.Z > 0.02 {
		intrusion := faceWidth.Value(p.Y-0.015) + bulk - sec.side*p.X
		way = way.AddScaled(geom.V(sec.side, 0, -0.3), 1.6*geom.Smoothstep(-0.004, 0.025, intrusion)*geom.Smoothstep(0.02, 0.05, p.Z))
	}
	// It also sweeps back to the temple, so that the profile shows.
	way.Z -= (0.5 + 20*bulk) * geom.Smoothstep(0.045, 0.085, p.Z+bulk) * geom.Smoothstep(-0.07, -0.01, p.Y)
	return way
}

// steer turns a way off the forehead and behind a tucked ear, and wings the ends beside the face.
func (s *stylist) steer(sec *section, p, way geom.Vec3, remaining float32) geom.Vec3 {
	way = way.Unit()
	if sec.fringe {
		return s.openFringe(sec, p, way).AddScaled(geom.V(0, 0.2, -1), 1.5*s.winged(sec, p, remaining))
	}
	if s.Finish.Comb != "forward" && !s.fringed(sec.side) {
		way.Y += s.offForehead(sec, p)
	}
	if s.tucked(sec.side) && p.Dist(sec.middle.Position)+remaining > 0.05 {
		rise := s.marks.EarTop + 0.014 - p.Y
		back := geom.V(0, geom.Clamp(rise/0.06, -0.6, 0)+geom.Clamp(rise/0.006, 0, 4), -1).Unit()
		return way.Lerp(back, geom.Smoothstep(-0.026, -0.006, p.Z-s.marks.Ear.Z)*geom.Smoothstep(s.marks.Lobe, s.marks.Lobe+0.015, p.Y))
	}
	return way.AddScaled(geom.V(0.3*sec.side, 0.2, -1), 2*s.winged(sec, p, remaining))
}

// tucked reports whether the hair on one side is swept behind the ear.
func (s *stylist) tucked(side float32) bool {
	return s.Finish.Tuck == "both" || s.Finish.Tuck == "left" && side > 0 || s.Finish.Tuck == "right" && side < 0
}

// winged returns how far hair at p is brushed out and back from the face.
func (s *stylist) winged(sec *section, p geom.Vec3, remaining float32) float32 {
	beside := geom.Smoothstep(-0.03, 0.03, sec.middle.Position.Z) * geom.Smoothstep(0.035, 0.065, geom.Abs(p.X))
	return s.Finish.Wing * beside * geom.Smoothstep(-0.02, 0.03, p.Y-s.marks.Chin) * geom.Smoothstep(0.11, 0.02, remaining)
}

// offForehead returns the lift that carries hair from a side parting over the
// forehead, and not across the eyes.
func (s *stylist) offForehead(sec *section, p geom.Vec3) float32 {
	return 1.6 * geom.Smoothstep(0.082, 0.055, p.Y) * geom.Smoothstep(0.03, 0.06, p.Z) * geom.Smoothstep(0.025, -0.015, sec.side*p.X)
}

// How far each half of a parted fringe keeps from the parting, by height.
var (
	curtainGap = geom.Curve{{At: -0.03, Value: 0.068}, {At: 0.008, Value: 0.052}, {At: 0.035, Value: 0.026}, {At: 0.07, Value: 0.002}}
	commaGap   = geom.Curve{{At: 0.004, Value: -0.012}, {At: 0.02, Value: 0.014}, {At: 0.04, Value: 0.024}, {At: 0.075, Value: 0.002}}
)

// openFringe steers the halves of a parted fringe.
func (s *stylist) openFringe(sec *section, p, way geom.Vec3) geom.Vec3 {
	out, start := sec.side*(p.X-s.partingFrom.X), geom.Abs(sec.middle.Position.X-s.partingFrom.X)
	ahead := p.Y - 0.012 - (s.Fringe.Above+2)*mm*geom.Smoothstep(0.07, 0.03, p.Y)*0.5
	switch s.Fringe.Kind {
	case "curtain":
		way.X += sec.side * min(70*max(curtainGap.Value(ahead)+0.35*start-0.5*sec.side*s.partingFrom.X-out, 0), 1.6) * geom.Smoothstep(0.03, 0.06, p.Z)
	case "side-swept":
		way.X += 0.7 * s.Finish.Sweep * geom.Smoothstep(0.06, 0.03, sign(s.Finish.Sweep)*p.X) * geom.Smoothstep(0.03, 0.07, p.Z)
	case "comma":
		behind := geom.Smoothstep(0.08, 0.02, sec.middle.Position.Z)
		wanted := commaGap.Value(ahead) + (0.55*start+0.012*behind)*geom.Lerp(0.3, 1, geom.Smoothstep(0.005, 0.04, ahead))
		way.X += sec.side * geom.Clamp(110*(wanted-out), -2.2, 1.5) * geom.Smoothstep(0.1, 0.08, p.Y)
	}
	return way
}
