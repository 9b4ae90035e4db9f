package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// Turn returns the direction of step i of a strand, from 1, given that of the step
// before. It is equations 3 to 6 of the paper. Taken literally they lengthen the
// direction about 1.3 times a step, so it is made a unit again, as in the authors' code.
func Turn(direction geom.Vec3, i int, p look.GrowthParams) geom.Vec3 {
	gravity := geom.V(0, -float32(i-1)*p.Gravity, 0)                                  // (4), of the step before
	fallen := direction.AddScaled(gravity, max(p.Deviation, 1-geom.Abs(direction.Y))) // (3)
	angle := float32(i) * p.Frequency
	helix := geom.V(p.Radius*geom.Cos(angle), 1, p.Radius*geom.Sin(angle)) // (6)
	return fallen.AddScaled(fallen.Sub(helix), p.Spiral).Unit()            // (5)
}

// Strand is Algorithm 1: it grows some steps of a length from a root, starting in a
// direction. steer, unless nil, may turn each step aside from what is in its way.
func Strand(root, direction geom.Vec3, steps int, step float32, p look.GrowthParams, steer func(i int, from, direction geom.Vec3) geom.Vec3) geom.Line {
	line := make(geom.Line, steps+1)
	line[0], direction = root, direction.Unit()
	for i := 1; i <= steps; i++ {
		if direction = Turn(direction, i, p); steer != nil {
			direction = steer(i, line[i-1], direction)
		}
		line[i] = line[i-1].AddScaled(direction, step)
	}
	return line
}
