package groom

import "digitalsalon/engine/geom"

// tail arcs over under its weight, and fills out below the band.
func (s *stylist) tail(sec *section, seat geom.Vec3) {
	t, root := sec.tie, sec.middle.Position
	centre, direction, out := t.base.AddScaled(t.axis, tieNeck), t.axis, float32(0)
	full, clear := 2.1+5*s.curl.Shrinkage, float32(0.006)
	if s.Tie.Half {
		clear += s.Finish.Volume * mm
	}
	away, arc := geom.V(t.axis.X, 0, t.axis.Z).Unit(), geom.Lerp(0.012, 0.03, geom.Smoothstep(-0.4, 0.7, t.axis.Y))+0.04*s.curl.Shrinkage
	if s.Tie.Half {
		arc *= 0.45
	}
	for end := tailSpare * sec.ends; float32(len(sec.line)-1)*sec.step < end; {
		if out += sec.step; out > tieLength-tieNeck {
			direction = direction.Lerp(down.AddScaled(away, 0.6*max(direction.Y, 0)), sec.step/arc).Unit()
		}
		centre = centre.AddScaled(direction, sec.step)
		fullness := 1 + full*geom.Smoothstep(0.014, 0.09, out) - 0.9*geom.Smoothstep(0.13, 0.33, out)
		// It sways in toward the neck and out again, which keeps it from hanging like a rope.
		centre = centre.AddScaled(away, -0.36*sec.step*geom.Sin(13*(out-0.05))*geom.Smoothstep(0.05, 0.1, out)*geom.Smoothstep(-0.2, 0.4, t.axis.Y))
		p := centre.AddScaled(geom.RotationBetween(t.axis, direction).Apply(seat), fullness)
		p = p.AddScaled(s.tousle(root, out), 0.05*geom.Smoothstep(0.02, 0.25, out))
		plane := s.head.Skull.Plane(p)
		sec.line = append(sec.line, p.AddScaled(plane.XYZ(), max(clear-plane.Height(p), 0)))
	}
	sec.line = sec.line.Resampled(sec.step)
	sec.line.Smooth(2)
	s.overShoulder(sec, clear+0.012*(1-seat.Z/t.radius))
}

// puff fans out from the band to fill a ball.
func (s *stylist) puff(sec *section, seat geom.Vec3) {
	t, radius := sec.tie, s.Tie.Size*mm/2
	neck := t.base.Add(seat).AddScaled(t.axis, tieLength-0.006)
	height := 1 - 1.75*sec.dice.Unit(6)
	way := t.axis.Scale(height).AddScaled(seat.AddScaled(sec.dice.Vec(25), 0.003).Reject(t.axis).Unit(), geom.Sqrt(1-height*height))
	centre := t.base.AddScaled(t.axis, 0.008+0.8*radius)
	bend, tip := neck.Lerp(centre, 0.5).AddScaled(way, 0.3*radius), centre.AddScaled(way, radius+0.012)
	for i := range 17 {
		share := float32(i) / 16
		sec.line = append(sec.line, neck.Lerp(bend, share).Lerp(bend.Lerp(tip, share), share))
	}
	sec.line = sec.line.Resampled(sec.step)
}

// roll sweeps a section across the back of the head and round an upright cone,
// whose seam is on the client's right.
func (s *stylist) roll(sec *section) {
	root := sec.middle.Position
	level := geom.Saturate((root.Y+0.075+0.35*max(root.Z, 0))/0.2 + 0.03*sec.dice.Signed(6))
	at := func(level, angle, layer float32) geom.Vec3 {
		radius := s.Tie.Size * mm / 2 * geom.Lerp(0.55, 1.15, min(level, 1)) * geom.Sqrt(geom.Smoothstep(1.22, 0.92, level)+0.02)
		direction := geom.V(0, geom.Lerp(-0.66, 1.15, level), -1).Unit()
		centre := s.onHead(direction, 0.3*s.Tie.Size*mm)
		return centre.AddScaled(geom.V(1, 0, 0), layer*radius*geom.Cos(angle)).AddScaled(direction, layer*radius*geom.Sin(angle))
	}
	layer, from, to := geom.Lerp(0.8, 1, sec.dice.Unit(7)), float32(0.1), float32(5.5)
	if root.X < -0.01 { // The other side is tucked underneath.
		layer, from, to = 0.6, -2.2, 2.5
	}
	s.sweep(sec, at(0.85*level, from, layer), geom.Saturate(root.Z/0.15+0.6))
	for angle := from + 0.3; angle < to; angle += 0.3 {
		sec.line = append(sec.line, at(0.85*level+(angle-from)*geom.Lerp(0.03, 0.085, level), angle, layer))
	}
	sec.line = sec.line.Resampled(sec.step)
	sec.line.Smooth(2)
	sec.pinned = float32(len(sec.line)) * sec.step
}
