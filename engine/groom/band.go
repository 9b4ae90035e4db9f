package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// bands returns the elastics of ties and plaits, or the beads on braids.
func (s *stylist) bands() (bands []hair.Band) {
	// add makes a short tube of rings. middle gives its centre and direction, by the
	// metres from its start, and radius its outline, by the share of its length.
	add := func(like hair.Band, length float32, middle func(along float32) (geom.Vec3, geom.Vec3), radius func(share float32) float32) {
		const segments, spacing = 16, 0.0005
		for along := float32(0); along <= length; along += spacing {
			centre, axis := middle(along)
			side, out := axis.Perpendicular(), radius(along/length)
			like.Ring = make(geom.Line, segments+1)
			for k := range like.Ring {
				angle := 2 * geom.Pi * float32(k) / segments
				like.Ring[k] = centre.AddScaled(side, out*geom.Cos(angle)).AddScaled(axis.Cross(side), out*geom.Sin(angle))
			}
			bands = append(bands, like)
		}
	}
	elastic := func(radius float32) func(float32) float32 {
		return func(share float32) float32 { return radius + 0.002 + 0.0012*geom.Abs(geom.Sin(3*geom.Pi*share)) }
	}
	onCord := func(c *cord, free, length float32, bead bool, radius func(float32) float32) {
		add(hair.Band{Bead: bead, Cord: c.number, Free: free}, length, func(along float32) (geom.Vec3, geom.Vec3) {
			at := float32(c.bound) + (free+along-length/2)/c.step
			return c.axis.At(at), c.axis.At(at + 0.5).Sub(c.axis.At(at - 0.5)).Unit()
		}, radius)
	}
	for _, t := range slices.Concat(s.ties, s.gathers) {
		if s.Tie.Into == "" {
			add(hair.Band{}, tieLength-tieNeck, func(along float32) (geom.Vec3, geom.Vec3) { return t.base.AddScaled(t.axis, tieNeck+along), t.axis }, elastic(t.radius+0.0008))
		}
	}
	for _, c := range s.cords {
		hangs := float32(len(c.axis)-1-c.bound)*c.step - s.tuft(c)
		switch {
		case s.Tie.Into == "bubbles":
			for free := float32(0); free < hangs+0.01; free += s.bubble(c) {
				onCord(c, free, 0.007, false, elastic(c.levels[min(c.bound+int(free/c.step+0.5), len(c.levels)-1)].size/2))
			}
		case s.tuft(c) > 0:
			onCord(c, hangs, 0.008, false, elastic(tuftRadius))
		case s.Braid.Beads && hangs > 0.06:
			const bead = 0.009
			for i := range 3 {
				onCord(c, hangs-0.012-bead*float32(i), 0.9*bead, true, func(share float32) float32 {
					return 0.4*s.cordSize() + 0.0026*geom.Sqrt(geom.Abs(geom.Sin(geom.Pi*share)))
				})
			}
		}
	}
	return bands
}
