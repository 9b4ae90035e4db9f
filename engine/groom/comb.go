package groom

import "digitalsalon/engine/geom"

var down = geom.V(0, -1, 0)

// combed returns the way that a section's hair is combed at its root.
func (s *stylist) combed(sec *section) geom.Vec3 {
	root, normal := sec.middle.Position, sec.middle.Normal
	top := s.onTop(root)
	var way geom.Vec3
	comb := s.Finish.Comb
	if s.tie != nil {
		comb = "down" // what the tie leaves out
	}
	switch comb {
	case "out":
		// Picked straight out, but up and off the face and ears.
		edge := geom.Smoothstep(0.035, 0, sec.middle.Inside)
		return root.Sub(geom.V(0, 0.005, -0.005)).Unit().AddScaled(geom.V(0, 0.26, -0.18), edge).Unit()
	case "forward":
		way = root.Sub(s.whorl).Reject(normal).Unit().AddScaled(down, 0.9*(1-top))
	case "back":
		way = geom.V(0, geom.Lerp(-0.8, 0.9, top*geom.Smoothstep(-0.04, 0.06, root.Z)), -1)
		way.Z *= geom.Smoothstep(-0.13, -0.05, root.Z)
	default:
		from := s.nearestOnParting(root)
		way = geom.V(root.X-from.X, 0, root.Z-from.Z)
		if root.Z > s.whorl.Z && root.Z < s.partingFrom.Z {
			way = geom.V(sec.side, 0, 0.12-0.4*geom.Smoothstep(0.045, 0.08, root.Z))
		}
		way = way.Unit().AddScaled(down, 0.2+2.5*geom.Smoothstep(0.075, 0.03, root.Y))
		if s.Fringe.Kind != "" && !sec.fringe { // Close the gap at the corner of the fringe.
			way.Z += 0.3 * geom.Smoothstep(-0.03, 0, s.insideFringe(root))
		}
	}
	way = way.Reject(normal).Unit()
	if sec.fringe && s.Fringe.Kind == "curtain" {
		way.X += 0.2 * sec.side
	}
	way.X += s.Finish.Sweep * top * geom.Smoothstep(-0.05, 0.03, root.Z)
	return way.AddScaled(s.tousle(root, 0), 0.75).Reject(normal).Unit()
}

// tousle is a random push that neighbouring roots share.
func (s *stylist) tousle(root geom.Vec3, along float32) geom.Vec3 {
	at := root.Scale(62).Add(geom.Splat(float32(s.dice%97) + 9*along))
	push := geom.V(geom.Noise(at), geom.Noise(at.Add(geom.Splat(31))), geom.Noise(at.Add(geom.Splat(67))))
	return push.Scale(s.Finish.Tousle)
}

// standOff returns how far from the scalp a section's hair lies, once clear of
// its root. Hair that starts higher lies over more of the rest.
func (s *stylist) standOff(sec *section, length float32) float32 {
	root := sec.middle.Position
	layer := geom.Smoothstep(-0.09, s.head.Landmarks.Apex*1.05, root.Y)
	stack := s.Finish.Volume * mm * geom.Lerp(0.22, 0.9, layer)
	if sec.fringe {
		stack *= geom.Lerp(0.3, 0.8, geom.Smoothstep(0, 0.05, sec.middle.Inside))
	}
	if s.tie == nil && s.Finish.Comb == "down" && !sec.fringe { // Hair at the hairline lies close, to frame the face.
		stack *= geom.Lerp(0.7, 1, geom.Smoothstep(0, 0.03, sec.middle.Inside))
	}
	stack += s.Finish.Lift * mm * s.onTop(root) * geom.Smoothstep(-0.03, 0.075, root.Z) * geom.Smoothstep(0.07, 0.015, geom.Abs(root.X))
	stack *= 1 + 0.9*s.tousle(root, 0.5).Y + 0.12*sec.dice.Signed(1)
	return min(stack, 0.5*length)
}
