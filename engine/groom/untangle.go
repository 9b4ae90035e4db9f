package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// untangle pushes hanging cords out of each other, the head and the cape.
func (s *stylist) untangle(cords []*cord, size float32) {
	const rounds = 7
	if !slices.ContainsFunc(cords, func(c *cord) bool { return c.bound < len(c.axis)-1 }) {
		return
	}
	crowd := crowd{cell: 1.05 * size}
	for round := range rounds {
		crowd.fill(cords)
		kernel.ForEach(len(cords), func(n int) {
			c := cords[n]
			if c.bound == len(c.axis)-1 {
				return
			}
			shift := make(geom.Line, len(c.axis))
			for i := c.bound + 1; i < len(shift) && round < rounds-1; i++ {
				shift[i] = crowd.push(c, c.axis[i]).Reject(c.axis.Tangent(i)).Scale(geom.Smoothstep(0, 0.01+2.5*size, float32(i-c.bound)*c.step))
			}
			shift[len(shift)-1] = shift[len(shift)-2]
			shift.Smooth(14)
			for i := c.bound + 1; i < len(shift); i++ {
				c.axis[i] = s.clearOf(c.axis[i].Add(shift[i]), min(0.42*size*s.swell(c, float32(i)*c.step), 0.5*float32(i)*c.step))
			}
			c.axis[max(c.bound-3, 0):].Smooth(3 + int(size/0.003))
		})
	}
	for _, c := range cords {
		if c.bound < len(c.axis)-1 {
			c.axis = c.axis.Resampled(c.step)
			c.bound = min(c.bound, len(c.axis)-1)
		}
	}
}

// clearOf lifts a point until it is some way from the head and the cape.
func (s *stylist) clearOf(p geom.Vec3, clearance float32) geom.Vec3 {
	for _, body := range [...]*geom.Field{s.head.Skull, s.head.Cape} {
		if plane := body.Plane(p); body == s.head.Cape || p.Y > s.marks.Collar {
			p = p.AddScaled(plane.XYZ(), max(clearance-plane.Height(p), 0))
		}
	}
	return p
}

// crowd is the points of all cords, hashed by place.
type crowd struct {
	cell   float32 // m, which is also how far apart cords keep
	heads  [1 << 16]int32
	points []crowdPoint
}

type crowdPoint struct {
	at         geom.Vec3
	cord, next int32
}

func (g *crowd) slot(p geom.Vec3, corner int32) *int32 {
	at := p.Scale(0.5 / g.cell)
	x, y, z := int32(geom.Floor(at.X))+corner&1, int32(geom.Floor(at.Y))+corner>>1&1, int32(geom.Floor(at.Z))+corner>>2
	return &g.heads[(x+y*1571+z*41)&(1<<16-1)]
}

func (g *crowd) fill(cords []*cord) {
	clear(g.heads[:])
	g.points = append(g.points[:0], crowdPoint{})
	for _, c := range cords {
		for i := 0; i < len(c.axis); i += max(int(0.7*g.cell/c.step), 1) {
			head := g.slot(c.axis[i], 0)
			g.points, *head = append(g.points, crowdPoint{c.axis[i], c.number, *head}), int32(len(g.points))
		}
	}
}

// push returns the way out of the other cords for one point of a cord.
func (g *crowd) push(c *cord, p geom.Vec3) (push geom.Vec3) {
	for corner := range int32(8) {
		for n := *g.slot(p.Sub(geom.Splat(g.cell)), corner); n > 0; n = g.points[n].next {
			if away := p.Sub(g.points[n].at); g.points[n].cord != c.number && away.Dot(away) < g.cell*g.cell {
				push = push.AddScaled(away.AddScaled(c.dice.Vec(3), 0.05*g.cell).Unit(), 0.55*(g.cell-away.Len()))
			}
		}
	}
	return push.Scale(min(1, 0.6*g.cell/(push.Len()+1e-9)))
}
