package groom

import "digitalsalon/engine/geom"

// standing returns how far a section stands free of the head, from 0 for hair that
// lies on it to 1.
func (s *stylist) standing(sec *section, length float32) float32 {
	root := sec.middle.Position
	// Tight coils bear their own weight, until they are long.
	springy := 0.6 * geom.Smoothstep(0.45, 0.75, s.curl.Shrinkage) * geom.Smoothstep(0.26, 0.04, length)
	switch {
	case sec.tendril, sec.wisp, sec.fringe && s.Finish.Comb != "out":
		return 0
	case s.Finish.Comb == "out":
		return 1
	case sec.cord != nil:
		return 0
	case s.Finish.FlatTop > 0:
		return 1
	case s.Finish.Comb == "up":
		return max(s.onTop(root), springy)
	case s.Finish.Comb == "centre":
		return max(geom.Smoothstep(0.008, 0.045, length)*geom.Smoothstep(-0.09, -0.04, root.Y), 1.6*springy*geom.Smoothstep(0.06, 0.04, geom.Abs(root.X)))
	}
	return springy
}

// stand returns the line of a section that stands free.
func (s *stylist) stand(sec *section, points int) geom.Line {
	root, normal := sec.middle.Position, sec.middle.Normal
	front := geom.Smoothstep(0.02, 0.07, root.Z)
	var way, turn geom.Vec3 // turn is the change in way for each metre
	switch comb := s.Finish.Comb; {
	case s.Finish.FlatTop > 0:
		way = geom.V(0.5*root.X, 1, 0.4*root.Z).AddScaled(normal, 0.4*geom.Smoothstep(0.3, -0.1, normal.Y))
	case comb == "up":
		// The crown lies forward and the front stands up, unless it is all in spikes.
		lying := root.Sub(s.whorl).Reject(normal).Unit().AddScaled(normal, 0.55).Lerp(geom.V(2*root.X, 1, 0.5), geom.Smoothstep(-0.04, 0.075, root.Z))
		way = lying.Unit().Lerp(normal.AddScaled(down, -0.7).Unit(), geom.Smoothstep(0.8, 1, s.Finish.Clump))
		turn = geom.V(22*s.Finish.Sweep, 0, -0.6*s.Finish.Lift*front)
	case comb == "centre":
		soft := geom.Smoothstep(0.3, 0.7, s.curl.Shrinkage)
		way = geom.V(0, normal.Y+0.45*front, normal.Z+geom.Lerp(0.2, 0.7, geom.Smoothstep(75, 55, s.Length.Top))).Unit()
		way.X = root.X * geom.Lerp(-8, 9, soft)
	default:
		// Picked straight out, but up and off the face and ears.
		edge := geom.Smoothstep(0.035, 0, sec.middle.Inside)
		way = root.Sub(geom.V(0, 0.005, -0.005)).Unit().AddScaled(geom.V(0, 0.26, -0.18), edge)
		turn = down.Scale(45 * max(0.6-s.curl.Shrinkage, 0)) // Looser curls give way.
	}
	if sec.cord != nil {
		way, turn = way.AddScaled(geom.V(0.8*sec.side, 0.2, -0.6), front), down.Scale(19)
	}
	if s.Set.Kind == "coils" { // Each leans its own way.
		turn = s.tousle(root, 3).Scale(45).AddScaled(down, 9)
	}
	if way = way.Unit(); sec.reach > 0 {
		firm := sec.combing.Len() * geom.Lerp(0.9, 0.45, geom.Smoothstep(0.3, 0.6, s.curl.Shrinkage))
		way, turn = way.Lerp(sec.combing.AddScaled(normal, 0.45+max(-sec.combing.Dot(normal), 0)).Unit(), firm).Unit(), turn.Scale(1-firm)
	}
	line := append(make(geom.Line, 0, points), root)
	for i := 1; i < points; i++ {
		along := float32(i) * sec.step
		line = append(line, line[i-1].AddScaled(way.AddScaled(turn, along).AddScaled(s.tousle(root, 3*along), 0.5).Unit(), sec.step))
	}
	return line
}
