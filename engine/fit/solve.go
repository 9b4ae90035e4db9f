package fit

import "digitalsalon/engine/geom"

// leastSquares gathers linear equations in four unknowns.
type leastSquares [4][5]float64

// add notes that row · unknowns should be value.
func (s *leastSquares) add(row geom.Vec4, value, weight float32) {
	terms := [...]float32{row.X, row.Y, row.Z, row.W, value}
	for i := range s {
		for j, term := range terms {
			s[i][j] += float64(weight) * float64(terms[i]) * float64(term)
		}
	}
}

// solve eliminates. Damping holds back unknowns that the equations leave open.
func (s leastSquares) solve(damping float64) geom.Vec4 {
	for i := range s {
		s[i][i] += damping
	}
	for i := range s {
		for k := range s {
			if factor := s[k][i] / s[i][i]; k != i {
				for j := range s[k] {
					s[k][j] -= factor * s[i][j]
				}
			}
		}
	}
	unknown := func(i int) float32 { return float32(s[i][4] / s[i][i]) }
	return geom.Vec4{X: unknown(0), Y: unknown(1), Z: unknown(2), W: unknown(3)}
}

// ball is the sphere that some points lie nearest to.
type ball struct {
	centre geom.Vec3
	radius float32
	bias   float32 // 0 if they lie evenly all round it, and 1 if all on one side
}

// ballOf reports false for points that coincide, or lie too flat to show a sphere.
func ballOf(points []geom.Vec3) (b ball, ok bool) {
	box := geom.BoxOf(points)
	middle, size := box.Min.Lerp(box.Max, 0.5), max(box.Size().X, box.Size().Y, box.Size().Z)
	var equations leastSquares
	for _, p := range points {
		q := p.Sub(middle).Scale(1 / size)
		equations.add(q.Scale(2).With(1), q.Dot(q), 1/float32(len(points)))
	}
	solved := equations.solve(1e-5)
	b.centre = middle.AddScaled(solved.XYZ(), size)
	b.radius = size * geom.Sqrt(solved.W+solved.XYZ().Dot(solved.XYZ()))
	var lean geom.Vec3
	var off float32
	for _, p := range points {
		out := p.Sub(b.centre).Scale(1 / b.radius)
		lean, off = lean.AddScaled(out.Unit(), 1/float32(len(points))), off+geom.Abs(out.Len()-1)/float32(len(points))
	}
	b.bias = lean.Len()
	return b, b.radius < 2*size && off < 0.25
}
