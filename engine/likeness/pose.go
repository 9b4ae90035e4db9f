package likeness

import (
	"gonum.org/v1/gonum/mat"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/vision"
)

// pose is how a face lies in a photo.
type pose struct {
	facing   geom.Vec3 // toward the camera, in the head's frame
	perMetre float32   // pixels
}

func (p pose) check(photo vision.Photo, face *vision.Face) error {
	const leastPerMetre, mostTurn = 600, 35 // a face 90 pixels wide; degrees
	switch {
	case p.facing.Z < geom.Cos(geom.Radians(mostTurn)):
		return ErrTurned
	case p.perMetre < leastPerMetre:
		return ErrSmall
	}
	for _, landmark := range append(vision.BrowTops[:], vision.LowerLipFoot[:]...) {
		if !photo.Holds(face[landmark]) {
			return ErrCut
		}
	}
	return nil
}

func (m *marks) middle() (sum geom.Vec3) {
	for _, p := range m {
		sum = sum.Add(p)
	}
	return sum.Scale(1.0 / vision.Landmarks)
}

// frontal turns and scales a face's landmarks onto the average's, by Procrustes' method.
func (f *Fitter) frontal(face *vision.Face) (marks, pose) {
	var m marks
	for i, p := range face {
		m[i] = p.Mul(geom.V(1, -1, -1))
	}
	from, to, covariance := m.middle(), f.seen.middle(), mat.NewDense(3, 3, nil)
	var spread float32
	for i, p := range m {
		m[i] = p.Sub(from)
		covariance.RankOne(covariance, 1, column(f.seen[i].Sub(to)), column(m[i]))
		spread += m[i].Dot(m[i])
	}
	var svd mat.SVD
	var u, v, best mat.Dense
	svd.Factorize(covariance, mat.SVDFull)
	svd.UTo(&u)
	svd.VTo(&v)
	best.Mul(&u, v.T())
	row := func(i int) geom.Vec3 {
		return geom.V(float32(best.At(i, 0)), float32(best.At(i, 1)), float32(best.At(i, 2)))
	}
	turn, values := geom.Mat3{X: row(0), Y: row(1), Z: row(2)}, svd.Values(nil)
	scale := float32(values[0]+values[1]+values[2]) / spread
	for i, p := range m {
		m[i] = to.AddScaled(turn.Apply(p), scale)
	}
	return m, pose{turn.Apply(geom.V(0, 0, 1)), 1 / scale}
}

func column(p geom.Vec3) mat.Vector {
	return mat.NewVecDense(3, []float64{float64(p.X), float64(p.Y), float64(p.Z)})
}

// alongMouth returns a curve over x through some value at each pair of landmarks on the edges of the lips, and at the corners.
func (m *marks) alongMouth(value func(upper, lower int) float32) geom.Curve {
	knot := func(upper, lower int) geom.Knot {
		return geom.Knot{At: (m[upper].X + m[lower].X) / 2, Value: value(upper, lower)}
	}
	curve := geom.Curve{knot(vision.MouthCorners[0], vision.MouthCorners[0])}
	for i, upper := range vision.UpperLipEdge {
		curve = append(curve, knot(upper, vision.LowerLipEdge[i]))
	}
	return append(curve, knot(vision.MouthCorners[1], vision.MouthCorners[1]))
}

// seam returns the height at which the lips meet.
func (m *marks) seam() geom.Curve {
	return m.alongMouth(func(upper, lower int) float32 { return (m[upper].Y + m[lower].Y) / 2 })
}

// sides returns for each landmark whether it lies below the mouth.
func (m *marks) sides() (below [vision.Landmarks]bool) {
	seam := m.seam()
	for i, p := range m {
		below[i] = p.Y < seam.Value(p.X)
	}
	for i, upper := range vision.UpperLipEdge {
		below[upper], below[vision.LowerLipEdge[i]] = false, true
	}
	return below
}

// closed shuts an open mouth, as the head's is shut, and eases a grin to a smile.
func (f *Fitter) closed(m marks) marks {
	gaps := f.seen.alongMouth(func(upper, lower int) float32 {
		return max(m[upper].Y-m[lower].Y-(f.seen[upper].Y-f.seen[lower].Y), 0)
	})
	seam, below := f.seen.seam(), f.seen.sides()
	for i, p := range f.seen {
		gap, near := gaps.Value(p.X), geom.Smoothstep(0.028, 0.006, geom.Abs(p.Y-seam.Value(p.X)))
		if below[i] { // The jaw has dropped by less than the lip.
			m[i].Y += geom.Lerp(0.35*gaps.Value(0)*geom.Smoothstep(0.07, 0.02, geom.Abs(p.X)), 0.65*gap, near)
		} else {
			m[i].Y -= 0.35 * gap * near
		}
		m[i] = m[i].Lerp(p, 0.6*geom.Smoothstep(0.002, 0.008, gaps.Value(0))*geom.Smoothstep(0.06, 0.03, geom.V(p.X, 1.3*(p.Y-seam.Value(0)), 0).Len()))
	}
	return m
}
