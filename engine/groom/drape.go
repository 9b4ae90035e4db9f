package groom

import "digitalsalon/engine/geom"

// drape grows a section's line from its root, a little longer than its strands.
func (s *stylist) drape(sec *section) {
	var length float32
	for _, r := range sec.roots {
		length = max(length, s.dryLength(r.Position))
	}
	length = max(length, 0.001) * 1.1
	sec.step = min(length/4, 0.003+length/130)
	points := int(length/sec.step) + 2
	if s.tie != nil && !sec.fringe {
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

	rise := geom.Clamp(0.45*length, 0.001, 0.018+1.2*stack) // how soon it reaches its height
	holds := 0.035 + 0.5*s.Finish.Hold*s.Finish.Hold        // how far it keeps to the comb
	clings := max(geom.Smoothstep(0.11, 0.06, length), s.Finish.Hold)
	fall := falling{stylist: s, sec: sec, stack: stack}
	for i := 1; i < points; i++ {
		along := float32(i) * sec.step
		normal := s.head.Skull.Plane(p).XYZ()
		way = way.Reject(normal).Unit()
		hem := s.hem(sec, p)
		wanted := fall.direction(p, normal, min(length/1.1-along, p.Y-hem)).Lerp(way, geom.Exp(-along/holds))
		wanted = wanted.Unit().AddScaled(s.tousle(sec.middle.Position, along), 0.3*geom.Smoothstep(0.01, 0.06, along))
		direction = direction.Lerp(wanted.Unit(), min(sec.step/0.016, 1)).Unit()

		next := p.AddScaled(direction, sec.step)
		plane := s.head.Skull.Plane(next)
		height := 0.0003 + stack*(1-geom.Exp(-along/rise))*s.slimming(next)
		gap := height - plane.Height(next)
		if gap < 0 {
			gap *= 0.5 * max(clings*geom.Smoothstep(-0.075, -0.05, next.Y), geom.Smoothstep(0.05, 0.5, plane.Y))
		}
		next = fall.overCape(next.AddScaled(plane.XYZ(), gap))
		direction = next.Sub(p).Unit()
		p = p.AddScaled(direction, sec.step)
		sec.line = append(sec.line, p)
		if p.Y < hem-0.02 && len(sec.line) > 2 {
			break
		}
	}
	sec.line.Smooth(min(len(sec.line)/8, 3))
}

// slimming lets hair lie closer over the ears and neck, which hold it out anyway.
func (s *stylist) slimming(p geom.Vec3) float32 {
	return geom.Lerp(1, 0.6, geom.Smoothstep(s.head.Landmarks.EarTop+0.03, s.head.Landmarks.EarTop-0.01, p.Y))
}

// falling steers hair that hangs free.
type falling struct {
	*stylist
	sec      *section
	stack    float32
	shoulder float32 // 1 in front of it, -1 behind it, 0 until it is near
}

// faceWidth is how far hair keeps from the middle of the face, by height.
var faceWidth = geom.Curve{{At: -0.16, Value: 0.05}, {At: -0.09, Value: 0.06}, {At: -0.02, Value: 0.069}, {At: 0.025, Value: 0.064}, {At: 0.05, Value: 0.05}, {At: 0.08, Value: 0}}

// direction returns where gravity and the stylist's hands take hair at p, with
// remaining metres to go before its end.
func (f *falling) direction(p, normal geom.Vec3, remaining float32) geom.Vec3 {
	way := down.AddScaled(normal, max(normal.Y, 0))
	if f.sec.fringe {
		if f.Fringe.Kind == "curtain" {
			way.X += 0.5 * f.sec.side * geom.Smoothstep(0.075, 0.035, geom.Abs(p.X))
		}
		way.Z -= 0.2 * geom.Smoothstep(0.025, 0, remaining)
		return way.Unit()
	}
	way = way.Unit()
	marks := f.head.Landmarks
	inward := geom.V(-p.X, 0, -0.005-p.Z).Unit()
	way = way.AddScaled(inward, 0.75*f.Finish.Bend*geom.Smoothstep(0.055, 0, remaining))
	// Below the ears the weight of straight hair closes it in a little.
	way = way.AddScaled(inward, (0.1-0.45*f.curl.Shrinkage)*geom.Smoothstep(0.03, -0.02, p.Y)*geom.Smoothstep(marks.Chin-0.04, marks.Chin, p.Y))

	if p.Z > 0.02 {
		intrusion := faceWidth.Value(p.Y-0.015) + 0.5*f.curl.Width - f.sec.side*p.X
		way = way.AddScaled(geom.V(f.sec.side, 0, -0.3), 1.6*geom.Smoothstep(-0.004, 0.025, intrusion)*geom.Smoothstep(0.02, 0.05, p.Z))
	}
	if p.Y < marks.Lobe && remaining > p.Y-marks.Shoulder-0.01 || f.shoulder != 0 {
		if f.shoulder == 0 {
			f.shoulder = 1
			if p.Z < -0.012 {
				f.shoulder = -1
			}
		}
		ahead := p.AddScaled(down, 0.065)
		way.Z += 0.7 * f.shoulder * geom.Smoothstep(0.012, -0.04, f.head.Cape.Distance(ahead)-0.5*f.stack)
	}
	return way
}

// overCape lifts p clear of the cape. It pushes forward or back rather than
// along the slope of the shoulder, so that ends do not splay.
func (f *falling) overCape(p geom.Vec3) geom.Vec3 {
	plane := f.head.Cape.Plane(p)
	gap := 0.003 + 0.55*f.stack + 0.5*f.curl.Width - plane.Height(p)
	if gap <= 0 || p.Y > f.head.Landmarks.Collar+0.02 {
		return p
	}
	push := geom.V(0.1*plane.X, plane.Y, plane.Z+0.25*f.shoulder).Unit()
	return p.AddScaled(push, min(gap/max(push.Dot(plane.XYZ()), 0.5), f.sec.step))
}
