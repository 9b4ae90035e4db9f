package render

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// mesh is a head.Surface in rows.
type mesh struct {
	vertices  []kernel.Vertices
	albedo    []kernel.Vec3s
	triangles []kernel.Triangles
}

func newMesh(s head.Surface, grown hair.Grown) mesh {
	m := mesh{
		vertices:  make([]kernel.Vertices, kernel.Rows(len(s.Vertices))),
		triangles: make([]kernel.Triangles, kernel.Rows(len(s.Triangles))),
	}
	for i := range s.Vertices {
		v, row, lane := &s.Vertices[i], &m.vertices[i/kernel.Lanes], kernel.Lane(i%kernel.Lanes)
		row.Position.Set(lane, v.Position)
		row.Normal.Set(lane, v.Normal)
		row.Area[lane], row.Follow[lane], row.Open[lane] = v.Area, v.Follow, v.Open
		row.Gloss[lane], row.Sharpness[lane], row.Flesh[lane], row.Grain[lane] = v.Gloss*(1-shadowAt(grown, v)), v.Sharpness, v.Flesh, v.Grain
	}
	for i, t := range s.Triangles {
		row, lane := &m.triangles[i/kernel.Lanes], i%kernel.Lanes
		row.A[lane], row.B[lane], row.C[lane] = t[0], t[1], t[2]
	}
	return m
}

// paint tints the scalp, and the skin under grown hair, toward the hair, standing in for the roots that are too
// many to draw.
func (m *mesh) paint(s head.Surface, stubble *stubble, grown hair.Grown, dyed hair.Colour) {
	rootsOf := func(albedo geom.Vec3) geom.Vec3 { return albedo.Scale(0.6).Lerp(geom.Splat(albedo.Y*0.6), 0.45) }
	roots, whiskers := rootsOf(dyed.AtScalp()), rootsOf(dyed.Beard().Lerp(dyed.AtScalp(), float32(dyed.Grey)/100))
	m.albedo = make([]kernel.Vec3s, len(m.vertices))
	for i := range s.Vertices {
		v := &s.Vertices[i]
		colour := v.Albedo
		if v.Scalp > 0 {
			colour = colour.Lerp(roots, v.Scalp*v.Scalp*stubble.cover(v.Position))
		}
		colour = colour.Lerp(whiskers, shadowAt(grown, v))
		m.albedo[i/kernel.Lanes].Set(kernel.Lane(i%kernel.Lanes), colour)
	}
}

// shadowAt returns how far the roots of grown hair darken a vertex.
func shadowAt(grown hair.Grown, v *head.Vertex) float32 {
	if v.Flesh == 0 || int(v.Number) >= len(grown.Shadow) {
		return 0
	}
	return grown.Shadow[v.Number]
}

// stubble is a coarse grid of how much the roots darken the scalp.
type stubble [stubbleCells][stubbleCells][stubbleCells]struct{ sum, weight float32 }

const (
	stubbleCells = 40
	stubbleCell  = 0.007
)

func newStubble(h *hair.Hair) *stubble {
	var s stubble
	for i := range h.Locks {
		if h.Locks[i].Source != hair.Styled {
			continue
		}
		for _, strand := range h.Locks[i].Strands[:min(4, len(h.Locks[i].Strands))] {
			cover := 0.1 + 0.83*(1-geom.Exp(-strand.Length/0.003))
			s.around(strand.Root, func(x, y, z int, weight float32) {
				s[z][y][x].sum += weight * cover * (1 - h.Locks[i].Parted)
				s[z][y][x].weight += weight
			})
		}
	}
	return &s
}

func (s *stubble) cover(p geom.Vec3) float32 {
	sum, total := float32(0), float32(1e-6)
	s.around(p, func(x, y, z int, weight float32) {
		sum, total = sum+weight*s[z][y][x].sum, total+weight*s[z][y][x].weight
	})
	return sum / total
}

// around visits the eight cells round p, with trilinear weights.
func (s *stubble) around(p geom.Vec3, visit func(x, y, z int, weight float32)) {
	at := p.Scale(1 / stubbleCell).Add(geom.Splat(stubbleCells / 2)).Max(geom.Vec3{}).Min(geom.Splat(stubbleCells - 1.01))
	for corner := range 8 {
		x, y, z := int(at.X)+corner&1, int(at.Y)+corner>>1&1, int(at.Z)+corner>>2
		visit(x, y, z, (1-geom.Abs(at.X-float32(x)))*(1-geom.Abs(at.Y-float32(y)))*(1-geom.Abs(at.Z-float32(z))))
	}
}
