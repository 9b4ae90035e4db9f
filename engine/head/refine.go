package head

import "digitalsalon/engine/geom"

// refine halves edges until none is longer than longest allows at either of its ends. It leaves no crack, as two
// triangles agree about the edge between them, and it keeps the order of the triangles.
func (s *Surface) refine(longest func(*Vertex) float32) {
	limits := make([]float32, len(s.Vertices))
	for i := range limits {
		limits[i] = longest(&s.Vertices[i])
	}
	middles, finer := map[[2]int32]int32{}, make([]geom.Triangle, 0, 2*len(s.Triangles))
	var split func(t geom.Triangle)
	split = func(t geom.Triangle) {
		corner, most := -1, float32(0)
		for c, a := range t {
			b := t[(c+1)%3]
			if limit := max(limits[a], limits[b]); limit < 1 {
				if length := s.Vertices[a].Position.Dist(s.Vertices[b].Position); length > max(limit, most) {
					corner, most = c, length
				}
			}
		}
		if corner < 0 {
			finer = append(finer, t)
			return
		}
		a, b, c := t[corner], t[(corner+1)%3], t[(corner+2)%3]
		edge := [2]int32{min(a, b), max(a, b)}
		middle, made := middles[edge]
		if !made {
			middle = int32(len(s.Vertices))
			middles[edge], s.Vertices, limits = middle, append(s.Vertices, between(&s.Vertices[a], &s.Vertices[b])), append(limits, max(limits[a], limits[b]))
		}
		split(geom.Triangle{a, middle, c})
		split(geom.Triangle{middle, b, c})
	}
	for _, t := range s.Triangles {
		split(t)
	}
	s.Triangles = finer
}

// between returns a vertex half way. It has no area, so it adds nothing to a shadow.
func between(a, b *Vertex) Vertex {
	v := *a
	v.Position, v.Normal, v.Albedo = a.Position.Lerp(b.Position, 0.5), a.Normal.Add(b.Normal).Unit(), a.Albedo.Lerp(b.Albedo, 0.5)
	v.Area, v.Follow, v.Open, v.Scalp, v.lips = 0, (a.Follow+b.Follow)/2, (a.Open+b.Open)/2, (a.Scalp+b.Scalp)/2, (a.lips+b.lips)/2
	v.Gloss, v.Sharpness = (a.Gloss+b.Gloss)/2, (a.Sharpness+b.Sharpness)/2
	return v
}
