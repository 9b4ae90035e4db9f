package geom

// Quad is four vertex numbers, anticlockwise from outside.
type Quad [4]int32

// Triangle is three vertex numbers, anticlockwise from outside.
type Triangle [3]int32

// Mesh is a surface of quads.
type Mesh struct {
	Points []Vec3
	Quads  []Quad
}

// Grid returns a sheet of points. If closed, its last column joins its first.
// It faces the viewer when columns run to the right and rows run down.
func Grid(rows, columns int, closed bool, point func(row, column int) Vec3) Mesh {
	var m Mesh
	for row := range rows {
		for column := range columns {
			m.Points = append(m.Points, point(row, column))
			if row > 0 && (closed || column < columns-1) {
				here, next := int32(row*columns+column), int32(row*columns+(column+1)%columns)
				m.Quads = append(m.Quads, Quad{here - int32(columns), here, next, next - int32(columns)})
			}
		}
	}
	return m
}

// Triangles splits each quad in two.
func (m Mesh) Triangles() []Triangle {
	triangles := make([]Triangle, 0, 2*len(m.Quads))
	for _, q := range m.Quads {
		triangles = append(triangles, Triangle{q[0], q[1], q[2]}, Triangle{q[0], q[2], q[3]})
	}
	return triangles
}

// Normals returns each point's unit normal and its share of the area.
func (m Mesh) Normals() (normals []Vec3, areas []float32) {
	normals, areas = make([]Vec3, len(m.Points)), make([]float32, len(m.Points))
	for _, q := range m.Quads {
		share := m.Points[q[2]].Sub(m.Points[q[0]]).Cross(m.Points[q[3]].Sub(m.Points[q[1]])).Scale(1.0 / 8)
		for _, v := range q {
			normals[v] = normals[v].Add(share.Unit())
			areas[v] += share.Len()
		}
	}
	for i := range normals {
		normals[i] = normals[i].Unit()
	}
	return normals, areas
}

// Subdivision is one Catmull-Clark step. The finer mesh lists the old points,
// then one for each quad, then one for each edge. Quad 4q+c lies at corner c of
// old quad q.
type Subdivision struct {
	Quads  []Quad
	coarse []Quad
	points int32
	edges  []edge
}

type edge struct {
	ends  [2]int32
	quads [2]int32 // the second is -1 on a border
}

// Subdivide plans the step for a mesh's connections.
func Subdivide(m Mesh) *Subdivision {
	s := &Subdivision{coarse: m.Quads, points: int32(len(m.Points))}
	firstEdge := s.points + int32(len(m.Quads))
	numbers := make(map[[2]int32]int32, 2*len(m.Quads))
	for q, quad := range m.Quads {
		var mid [4]int32
		for c := range quad {
			a, b := quad[c], quad[(c+1)%4]
			ends := [2]int32{min(a, b), max(a, b)}
			number, seen := numbers[ends]
			if seen {
				s.edges[number].quads[1] = int32(q)
			} else {
				number = int32(len(s.edges))
				numbers[ends] = number
				s.edges = append(s.edges, edge{ends, [2]int32{int32(q), -1}})
			}
			mid[c] = firstEdge + number
		}
		for c := range quad {
			s.Quads = append(s.Quads, Quad{quad[c], mid[c], s.points + int32(q), mid[(c+3)%4]})
		}
	}
	return s
}

// Refine carries values on the old points over to the new. Borders stay put.
func (s *Subdivision) Refine(old []Vec3) []Vec3 {
	fine := make([]Vec3, len(old)+len(s.coarse)+len(s.edges))
	centres, mids := fine[len(old):], fine[len(old)+len(s.coarse):]
	valence, border := make([]float32, len(old)), make([]bool, len(old))
	for q, quad := range s.coarse {
		centres[q] = old[quad[0]].Add(old[quad[1]]).Add(old[quad[2]]).Add(old[quad[3]]).Scale(0.25)
		for _, v := range quad {
			fine[v] = fine[v].Add(centres[q])
		}
	}
	for i, e := range s.edges {
		mids[i] = old[e.ends[0]].Lerp(old[e.ends[1]], 0.5)
		if e.quads[1] >= 0 {
			mids[i] = mids[i].Lerp(centres[e.quads[0]].Lerp(centres[e.quads[1]], 0.5), 0.5)
		}
		for end, v := range e.ends {
			fine[v] = fine[v].Add(old[e.ends[1-end]])
			valence[v]++
			border[v] = border[v] || e.quads[1] < 0
		}
	}
	for v, n := range valence {
		if border[v] || n == 0 {
			fine[v] = old[v]
		} else {
			fine[v] = old[v].Scale((n-2)/n).AddScaled(fine[v], 1/(n*n))
		}
	}
	return fine
}
