package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// surfaceOf returns a mesh as an unpainted surface.
func surfaceOf(m geom.Mesh) Surface {
	normals, areas := m.Normals()
	s := Surface{Vertices: make([]Vertex, len(m.Points)), Triangles: m.Triangles()}
	for i, p := range m.Points {
		s.Vertices[i] = Vertex{Position: p, Normal: normals[i], Area: areas[i], Open: 1}
	}
	return s
}

// dress adds the eyes and the cape, at a level of detail of 1 or 2. It returns
// the number of vertices before the cape.
func (s *Surface) dress(face Face, sculpted sculpt, neck collar, detail int) (bare int) {
	left, right, cape := sculpted.eyes[0].surface(face, detail), sculpted.eyes[1].surface(face, detail), neck.cape(detail, 1)
	s.Vertices = slices.Grow(s.Vertices, 2*len(left.Vertices)+len(cape.Vertices))
	s.Triangles = slices.Grow(s.Triangles, 2*len(left.Triangles)+len(cape.Triangles))
	for _, part := range []Surface{left, right, cape} {
		bare = len(s.Vertices)
		first := int32(bare)
		s.Vertices = append(s.Vertices, part.Vertices...)
		for _, t := range part.Triangles {
			s.Triangles = append(s.Triangles, geom.Triangle{t[0] + first, t[1] + first, t[2] + first})
		}
	}
	return bare
}

// hideUnder removes the skin below the collar.
func (s *Surface) hideUnder(neck collar) {
	hidden := func(i int32) bool {
		v := &s.Vertices[i]
		return v.Flesh > 0 && neck.above(v.Position) < -0.004
	}
	shown := make([]geom.Triangle, 0, len(s.Triangles))
	numbers, count := make([]int32, len(s.Vertices)), int32(0) // from 1
	for _, t := range s.Triangles {
		if hidden(t[0]) || hidden(t[1]) || hidden(t[2]) {
			continue
		}
		for c, i := range t {
			if numbers[i] == 0 {
				count++
				numbers[i] = count
			}
			t[c] = numbers[i] - 1
		}
		shown = append(shown, t)
	}
	vertices := make([]Vertex, count)
	for i, number := range numbers {
		if number > 0 {
			vertices[number-1] = s.Vertices[i]
		}
	}
	*s = Surface{vertices, shown}
}
