package groom

import "digitalsalon/engine/geom"

// drape grows a section's line from its root, a little longer than its strands.
func (s *stylist) drape(sec *section) {
	var length float32
	for _, r := range sec.roots {
		length = max(length, s.strandLength(sec, r))
	}
	if sec.cutTo > 0 {
		length = sec.cutTo
	}
	length = max(length, 0.001) * 1.1
	sec.step = min(length/4, 0.003+length/130)
	points := int(length/sec.step) + 2
	if s.tie != nil && !sec.fringe && !s.loose(sec.middle) {
		s.tie.gather(s, sec, points)
		return
	}

	way, stack := s.combed(sec), s.standOff(sec, length)
	p, direction := sec.middle.Position, way
	sec.line = append(make(geom.Line, 0, points), p)
	if s.Finish.Comb == "out" {
		for i := 1; i < points; i++ {
			p = p.AddScaled(way.AddScaled(s.tousle(sec.middle.Position, float32(i)*sec.step*3), 0.5).Unit(), sec.step)
			sec.line = append(sec.line, p)
		}
		return
	}

	rise := geom.Clamp(0.45*length, 0.001, 0.006+0.8*stack) // how soon it reaches its height
	holds := 0.035 + 0.5*s.Finish.Hold*s.Finish.Hold        // how far it keeps to the comb
	clings := max(geom.Smoothstep(0.11, 0.06, length), s.Finish.Hold)
	for i := 1; i < points; i++ {
		along := float32(i) * sec.step
		normal := s.head.Cranium.Plane(p).XYZ()
		way = way.Reject(normal).Unit()
		hem := s.hem(sec, p)
		wanted := s.fall(sec, p, normal, min(length/1.1-along, p.Y-hem)).Lerp(way, geom.Exp(-along/holds))
		wanted = wanted.Unit().AddScaled(s.tousle(sec.middle.Position, along), 0.3*geom.Smoothstep(0.01, 0.06, along))
		direction = direction.Lerp(wanted.Unit(), min(sec.step/0.016, 1)).Unit()

		next := p.AddScaled(direction, sec.step)
		plane := s.head.Cranium.Plane(next)
		height := 0.0003 + (stack+s.overEar(next, length))*(1-geom.Exp(-along/rise))
		if s.Finish.Comb == "down" { // Few layers have built up yet on top.
			height *= geom.Lerp(1, 0.55+0.5*s.curl.Shrinkage, geom.Smoothstep(0.35, 0.95, plane.Y))
		}
		gap := height - plane.Height(next)
		if gap < 0 {
			gap *= 0.5 * max(clings*geom.Smoothstep(-0.075, -0.05, next.Y), geom.Smoothstep(0.05, 0.5, plane.Y))
		}
		next = next.AddScaled(plane.XYZ(), gap*geom.Smoothstep(0.015, 0.04, next.Y-s.head.Landmarks.Collar))
		direction = next.Sub(p).Unit()
		p = p.AddScaled(direction, sec.step)
		sec.line = append(sec.line, p)
		if p.Y < hem-0.02 && len(sec.line) > 2 {
			break
		}
	}
	sec.line.Smooth(min(len(sec.line)/8, 3))
	s.overShoulder(sec, stack)
}

// overEar returns the extra height that carries hair of a length over the ear,
// spread so widely that the outline shows no bump.
func (s *stylist) overEar(p geom.Vec3, length float32) float32 {
	ear := s.head.Landmarks.Ear
	dy, dz := (p.Y-ear.Y+0.008)/0.045, (p.Z-ear.Z-0.004)/0.036
	needed := s.head.Cranium.Distance(ear) + 0.002 - 0.35*s.Finish.Volume*mm
	return max(needed, 0) * geom.Exp(-dy*dy-dz*dz) * geom.Smoothstep(0.07, 0.12, length)
}

// faceWidth is how far hair keeps from the middle of the face, by height.
var faceWidth = geom.Curve{{At: -0.16, Value: 0.04}, {At: -0.09, Value: 0.056}, {At: -0.02, Value: 0.069}, {At: 0.025, Value: 0.064}, {At: 0.05, Value: 0.05}, {At: 0.08, Value: 0}}

// fall returns where gravity and the stylist's hands take hair at p, with
// remaining metres to go before its end.
func (s *stylist) fall(sec *section, p, normal geom.Vec3, remaining float32) geom.Vec3 {
	way := down.AddScaled(normal, max(normal.Y, 0)*geom.Smoothstep(-0.03, 0, p.Y))
	if sec.fringe {
		if s.Fringe.Kind == "curtain" {
			way = way.AddScaled(geom.V(sec.side, 0, -0.45), 0.95*geom.Smoothstep(0.085, 0.045, geom.Abs(p.X))*geom.Smoothstep(0.09, 0.04, p.Y))
		}
		way.Z -= 0.2 * geom.Smoothstep(0.025, 0, remaining)
		return way.Unit()
	}
	way = way.Unit()
	marks := s.head.Landmarks
	inward := geom.V(-p.X, 0, -0.005-p.Z).Unit()
	way = way.AddScaled(inward, 0.75*s.Finish.Bend*geom.Smoothstep(0.055, 0, remaining))
	// Below the ears straight hair closes in a little, and curls fill out.
	way = way.AddScaled(inward, (0.05-s.curl.Shrinkage*(0.45+1.6*s.tousle(sec.middle.Position, 0.2).X))*geom.Smoothstep(0.03, -0.02, p.Y)*geom.Smoothstep(marks.Chin-0.04, marks.Chin, p.Y))

	if s.Fringe.Kind != "" && p.Y > 0.02 {
		return way // It falls straight, to meet the fringe.
	}
	if p.Z > 0.02 {
		intrusion := faceWidth.Value(p.Y-0.015) + 0.5*s.curl.Width - sec.side*p.X
		way = way.AddScaled(geom.V(sec.side, 0, -0.3), 1.6*geom.Smoothstep(-0.004, 0.025, intrusion)*geom.Smoothstep(0.02, 0.05, p.Z))
	}
	// It also sweeps back to the temple, so that the profile shows.
	way.Z -= 0.5 * geom.Smoothstep(0.045, 0.085, p.Z+0.5*s.curl.Width) * geom.Smoothstep(-0.07, -0.01, p.Y)
	return way
}
