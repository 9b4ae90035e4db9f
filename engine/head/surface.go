package head

import "digitalsalon/engine/geom"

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
	for _, part := range []Surface{sculpted.eyes[0].surface(face, detail), sculpted.eyes[1].surface(face, detail), neck.cape(detail, 1)} {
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
		v := s.Vertices[i]
		return v.Flesh > 0 && neck.above(v.Position) < -0.004
	}
	numbers := make([]int32, len(s.Vertices))
	var kept Surface
	for _, t := range s.Triangles {
		if hidden(t[0]) || hidden(t[1]) || hidden(t[2]) {
			continue
		}
		for c, i := range t {
			if numbers[i] == 0 {
				kept.Vertices = append(kept.Vertices, s.Vertices[i])
				numbers[i] = int32(len(kept.Vertices))
			}
			t[c] = numbers[i] - 1
		}
		kept.Triangles = append(kept.Triangles, t)
	}
	*s = kept
}
