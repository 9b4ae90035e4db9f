package likeness

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/vision"
)

// selfie is a photo, and what is known of the face in it.
type selfie struct {
	photo  vision.Photo
	face   *vision.Face
	irises [2]vision.Iris
	pose
}

// parted is 1 if the lips are apart.
func (s selfie) parted() float32 {
	middle := len(vision.UpperLipEdge) / 2
	return geom.Smoothstep(0.002, 0.005, s.face[vision.UpperLipEdge[middle]].Dist(s.face[vision.LowerLipEdge[middle]])/s.perMetre)
}

// spline is a thin plate through some points of a plane.
type spline struct{ knots, weights []geom.Vec3 }

func bend(a, b geom.Vec3) float32 {
	const perMetre = 100
	x, y := perMetre*(a.X-b.X), perMetre*(a.Y-b.Y)
	return (x*x + y*y) * geom.Log(x*x+y*y+1e-9)
}

func newSpline(from, to []geom.Vec3) spline {
	const smoothing = 0.03
	n := len(from)
	system := mat.NewDense(n+3, n+3, nil)
	for i, p := range from {
		for k, q := range from {
			system.Set(i, k, float64(bend(p, q)))
		}
		system.Set(i, i, smoothing)
		for k, term := range [...]float32{1, p.X, p.Y} {
			system.Set(i, n+k, float64(term))
			system.Set(n+k, i, float64(term))
		}
	}
	return spline{from, solve(system, append(slices.Clip(to), make([]geom.Vec3, 3)...))}
}

func (s spline) at(p geom.Vec3) geom.Vec3 {
	plane := s.weights[len(s.knots):]
	sum := plane[0].AddScaled(plane[1], p.X).AddScaled(plane[2], p.Y)
	for i, knot := range s.knots {
		sum = sum.AddScaled(s.weights[i], bend(p, knot))
	}
	return sum
}

// unwrapped returns the photo as the fitted head would show it from straight ahead, in linear light. Above and below
// the mouth are stretched apart, so that the lips meet and no teeth are painted on them.
func (s selfie) unwrapped(fitted *marks) sheet {
	const step, inset = 6, 0.3 // pixels between the places that are worked out in full; of a lip
	inPhoto := *s.face
	for i, upper := range vision.UpperLipEdge {
		lower := vision.LowerLipEdge[i]
		inPhoto[upper], inPhoto[lower] = inPhoto[upper].Lerp(inPhoto[vision.UpperLipTop[i]], inset), inPhoto[lower].Lerp(inPhoto[vision.LowerLipFoot[i]], inset)
	}
	seam, below, corners := fitted.seam(), fitted.sides(), fitted[vision.MouthCorners[1]].X+0.004
	var places [2]sheet
	kernel.ForEach(len(places), func(half int) {
		var from, to []geom.Vec3
		for i, p := range fitted {
			if off := geom.Abs(p.Y - seam.Value(p.X)); below[i] == (half == 1) || off < 0.02 && geom.Abs(p.X) > corners || slices.Contains(vision.MouthCorners[:], i) {
				from, to = append(from, p), append(to, inPhoto[i])
			}
		}
		warp := newSpline(from, to)
		places[half] = newSheet(head.FrontWidth/step+2, head.FrontHeight/step+2, func(x, y int) geom.Vec4 {
			if p := head.OnFront(float32(x*step), float32(y*step)); float32(1-2*half)*(p.Y-seam.Value(p.X)) > -0.012 {
				return warp.at(p).With(1)
			}
			return geom.Vec4{}
		})
	})
	return newFront(func(x, y int, p geom.Vec3) geom.Vec4 {
		blend := geom.Lerp(0.0002, 0.008, geom.Smoothstep(corners-0.004, corners+0.006, geom.Abs(p.X)))
		u, v := (float32(x)+0.5)/step, (float32(y)+0.5)/step
		lower, colour := geom.Smoothstep(blend, -blend, p.Y-seam.Value(p.X)), geom.Vec4{}
		for half, share := range [...]float32{1 - lower, lower} {
			if share > 0 {
				at := places[half].between(u, v).XYZ()
				colour = colour.AddScaled(geom.Linear(s.photo.Sample(at, head.FrontPixel*s.perMetre)).With(1), share)
			}
		}
		return colour
	})
}
