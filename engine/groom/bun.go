package groom

import "digitalsalon/engine/geom"

// coilUp winds a rope into a dome: up the middle, and then round and down the outside.
func (c *cord) coilUp(base, axis geom.Vec3, width, height, turns float32) {
	rope := c.ropeOf(width, turns)
	side := geom.V(0, -1, -0.3).Reject(axis).Unit()
	hand, start := sign(base.X+1e-3), 7*c.dice.Unit(0)
	if c.tie != nil {
		start = 0
	}
	path := geom.Line{base.AddScaled(axis, 0.3*rope)}
	for i := range 81 {
		share := float32(i) / 80
		angle := start + hand*2*geom.Pi*turns*(share-1)
		out := (width - rope) / 2 * geom.Lerp(0.3, 1, geom.Sin(geom.Pi/2*min(1.25*share, 1))) * geom.Lerp(1, 0.45, geom.Smoothstep(0.88, 1, share))
		up := geom.Lerp(height-rope/2, 0.3*rope, geom.Smoothstep(-0.15, 1, share))
		path = append(path, base.AddScaled(axis, up).AddScaled(side, out*geom.Cos(angle)).AddScaled(axis.Cross(side), out*geom.Sin(angle)))
	}
	c.axis = path.Resampled(c.step)
	c.axis.Smooth(3)
	c.bound = len(c.axis) - 1
}

// ropeOf returns the thickness of the rope that makes a coil.
func (c *cord) ropeOf(width, turns float32) float32 {
	return width * 0.95 / (turns + 0.1) * geom.Lerp(1, 1.3, geom.Smoothstep(2, 3.6, turns))
}
