package head

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// occlusion is the head as seen from all round, in depth maps.
type occlusion [56]depthMap

type depthMap struct {
	toward geom.Vec3
	view   geom.Transform // to pixels; Z grows toward the viewer
	height []float32
}

const (
	mapSize  = 288
	mapPixel = 0.0012 // m
)

func newOcclusion(s Surface) *occlusion {
	var o occlusion
	kernel.ForEach(len(o), func(i int) {
		const goldenAngle = 2.39996
		y := 1 - (2*float32(i)+1)/float32(len(o))
		ring := geom.Sqrt(1 - y*y)
		toward := geom.V(ring*geom.Cos(goldenAngle*float32(i)), y, ring*geom.Sin(goldenAngle*float32(i))).Unit()
		side := toward.Perpendicular()
		axes := geom.Mat3{X: side, Y: toward.Cross(side), Z: toward}.Scale(1 / mapPixel)
		view := geom.Transform{Linear: axes, Offset: geom.Splat(mapSize / 2).Sub(axes.Apply(geom.V(0, -0.035, 0.01)))}
		o[i] = depthMap{toward, view, make([]float32, mapSize*mapSize)}
		o[i].draw(s)
	})
	return &o
}

func (m *depthMap) draw(s Surface) {
	projected := make([]geom.Vec3, len(s.Vertices))
	for i := range s.Vertices {
		projected[i] = m.view.Apply(s.Vertices[i].Position)
	}
	for _, t := range s.Triangles {
		a, b, c := projected[t[0]], projected[t[1]], projected[t[2]]
		ab, ac := b.Sub(a), c.Sub(a)
		area := ab.Cross(ac).Z
		if area <= 0 {
			continue
		}
		left, right := min(int(a.X), int(b.X), int(c.X))+1, max(int(a.X), int(b.X), int(c.X))
		top, bottom := min(int(a.Y), int(b.Y), int(c.Y))+1, max(int(a.Y), int(b.Y), int(c.Y))
		for y := max(top, 0); y <= min(bottom, mapSize-1); y++ {
			for x := max(left, 0); x <= min(right, mapSize-1); x++ {
				at := geom.V(float32(x), float32(y), 0).Sub(a)
				u, v := at.Cross(ac).Z/area, ab.Cross(at).Z/area
				if z := a.Z + u*ab.Z + v*ac.Z; u >= 0 && v >= 0 && u+v <= 1 && z > m.height[y*mapSize+x] {
					m.height[y*mapSize+x] = z
				}
			}
		}
	}
}

// apply sets how much of the sky each vertex sees.
func (o *occlusion) apply(vertices []Vertex) {
	const part = 512
	kernel.ForEach(len(vertices)/part+1, func(index int) {
		for i := index * part; i < min(index*part+part, len(vertices)); i++ {
			vertices[i].Open = o.open(vertices[i].Position, vertices[i].Normal)
		}
	})
}

func (o *occlusion) open(p, normal geom.Vec3) float32 {
	var seen, total float32
	p = p.AddScaled(normal, 0.7*mapPixel)
	for i := range o {
		m := &o[i]
		weight := normal.Dot(m.toward)
		if weight <= 0 {
			continue
		}
		total += weight
		at := m.view.Apply(p)
		x, y := int(at.X+0.5), int(at.Y+0.5)
		if x < 0 || y < 0 || x >= mapSize || y >= mapSize || m.height[y*mapSize+x] < at.Z+0.5 {
			seen += weight
		}
	}
	return seen / total
}
