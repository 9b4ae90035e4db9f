package groom

import (
	"cmp"

	"digitalsalon/engine/geom"
)

// drape grows a section's line from its root, a little longer than its strands.
func (s *stylist) drape(sec *section) {
	if sec.cord != nil {
		s.leadToCord(sec)
		return
	}
	var length float32
	for _, r := range sec.roots {
		length = max(length, s.stretchedLength(sec, r))
	}
	if sec.tie != nil {
		s.leadThroughTie(sec, length)
		return
	}
	sec.stretch = s.stretchAt(length)
	length = max(cmp.Or(sec.cutTo, length/sec.stretch), 0.001)
	sec.step = min(1.1*length/4, 0.003+1.1*length/130)
	s.letFall(sec, s.combed(sec), length)
}

// letFall lays a line of a length that leaves the middle of a section some way.
func (s *stylist) letFall(sec *section, way geom.Vec3, length float32) {
	points, standing := int(1.1*length/sec.step)+2, s.standing(sec, length)
	sec.hung = geom.V(0, noHem, 0)
	if standing == 1 {
		sec.line = s.stand(sec, points)
		return
	}
	stack := s.standOff(sec, 1.1*length)
	s.lie(sec, way, stack, length, points)
	if standing > 0 {
		for i, p := range s.stand(sec, len(sec.line)) {
			sec.line[i] = sec.line[i].Lerp(p, standing)
		}
		sec.line = sec.line.Resampled(sec.step)
	}
	s.overShoulder(sec, stack)
}

// lie runs a line over the head at the height of its stack, and lets it hang.
func (s *stylist) lie(sec *section, way geom.Vec3, stack, length float32, points int) {
	root := sec.middle.Position
	p, direction := root, way
	sec.line = append(make(geom.Line, 0, points), p)
	rise := geom.Clamp(0.5*length, 0.001, 0.006+0.7*stack) // how soon it reaches its height
	holds := 0.035 + 0.5*s.Finish.Hold*s.Finish.Hold       // how far it keeps to the comb
	if s.Finish.Comb == "down" && s.Set.Kind != "finger-waves" || s.Tie.At != "" {
		holds = min(holds, 0.07)
	}
	clings := max(geom.Smoothstep(0.1, 0.055, length), s.Finish.Hold)
	for i := 1; i < points; i++ {
		along := float32(i) * sec.step
		normal := s.head.Cranium.Plane(p).XYZ()
		way = way.Reject(normal).Unit()
		hem := s.hem(sec, p)
		remaining := min(length-along, p.Y-hem)
		// Below the head nothing holds hair to the comb.
		held := geom.Exp(-along/holds) * geom.Lerp(1, geom.Smoothstep(-0.07, -0.02, p.Y), geom.Smoothstep(0.01, 0.04, along))
		wanted := s.steer(sec, p, s.fall(sec, p, normal, remaining).Lerp(way, held), remaining)
		wanted = wanted.Unit().AddScaled(s.tousle(root, along), 0.3*geom.Smoothstep(0.01, 0.06, along))
		direction = direction.Lerp(wanted.Unit(), min(sec.step/0.016, 1)).Unit()

		next := p.AddScaled(direction, sec.step)
		plane := s.head.Cranium.Plane(next)
		height := stack + s.lift(sec, next)
		if s.tucked(sec.side) && !sec.fringe {
			height *= geom.Lerp(1, 0.45, geom.Smoothstep(0.075, 0.03, next.Y)*geom.Smoothstep(-0.07, -0.02, next.Z))
		} else {
			height += s.overEar(next, 1.1*length)
		}
		height = 0.0003 + height*(1-geom.Exp(-along/rise))
		if s.Finish.Comb == "down" { // Few layers have built up yet on top.
			height *= geom.Lerp(1, 0.55+0.5*s.curl.Shrinkage, geom.Smoothstep(0.35, 0.95, plane.Y))
		}
		gap := height - plane.Height(next)
		if gap < 0 {
			gap *= 0.5 * max(clings*geom.Smoothstep(-0.075, -0.05, next.Y), geom.Smoothstep(0.05, 0.5, plane.Y))
		}
		next = next.AddScaled(plane.XYZ(), gap*geom.Smoothstep(0.015, 0.04, next.Y-s.marks.Collar))
		direction = next.Sub(p).Unit()
		p = p.AddScaled(direction, sec.step)
		sec.line = append(sec.line, p)
		if sec.hung.Y == noHem && p.Y < s.marks.EarTop-0.03 {
			sec.hung = p
		}
		if p.Y < hem-0.02 && len(sec.line) > 2 {
			break
		}
	}
	sec.line.Smooth(min(len(sec.line)/8, 3))
}

// tucked reports whether the hair on one side is swept behind the ear.
func (s *stylist) tucked(side float32) bool {
	return s.Finish.Tuck == "both" || s.Finish.Tuck == "left" && side > 0 || s.Finish.Tuck == "right" && side < 0
}

// steer turns a way behind a tucked ear, and wings the ends beside the face.
func (s *stylist) steer(sec *section, p, way geom.Vec3, remaining float32) geom.Vec3 {
	way = way.Unit()
	if s.tucked(sec.side) && !sec.fringe {
		back := geom.V(0.3*sec.side, geom.Clamp((s.marks.EarTop+0.01-p.Y)/0.07, -0.6, 0.7), -1).Unit()
		return way.Lerp(back, geom.Smoothstep(-0.03, -0.008, p.Z-s.marks.Ear.Z)*geom.Smoothstep(s.marks.Lobe, s.marks.Lobe+0.015, p.Y))
	}
	beside := geom.Smoothstep(-0.05, 0.02, p.Z) * geom.Smoothstep(0.03, 0.06, geom.Abs(p.X))
	return way.AddScaled(geom.V(0.45*sec.side, 0.15, -1), 1.5*s.Finish.Wing*beside*geom.Smoothstep(0.07, 0.01, remaining))
}

// overEar returns the extra height that carries hair of a length over the ear,
// spread so widely that the outline shows no bump.
func (s *stylist) overEar(p geom.Vec3, length float32) float32 {
	ear := s.marks.Ear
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
		if s.Fringe.Kind == "comma" { // Out from the parting, and then back in.
			way.X += sec.side * geom.Lerp(0.75, -1.7, geom.Smoothstep(0.034, 0.012, remaining)) * geom.Smoothstep(0.09, 0.05, geom.Abs(p.X))
		}
		way.Z -= 0.2 * geom.Smoothstep(0.025, 0, remaining)
		return way.Unit()
	}
	way = way.Unit()
	marks := &s.marks
	inward := geom.V(-p.X, 0, -0.005-p.Z).Unit()
	way = way.AddScaled(inward, 0.75*geom.Clamp(s.Finish.Bend, -0.5, 0.75)*geom.Smoothstep(0.055, 0, remaining))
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
