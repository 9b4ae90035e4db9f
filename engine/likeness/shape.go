package likeness

import (
	"gonum.org/v1/gonum/mat"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/vision"
)

// trust is how far each axis of a landmark is believed. One photo only hints at depth.
var trust = geom.V(1, 1, 0.15)

// shape sets the morphs and pulls that take the average's landmarks to some others, and returns where they arrive.
func (f *Fitter) shape(l *head.Likeness, wanted marks) (fitted marks) {
	var left marks
	for i := range left {
		left[i] = wanted[i].Sub(f.seen[i])
	}
	weights := f.descend(&left)
	l.Morphs, fitted = map[string]float32{}, f.skin
	for k, move := range f.moves {
		if weights[k] == 0 {
			continue
		}
		l.Morphs[move.Name] = weights[k]
		for i := range fitted {
			fitted[i] = fitted[i].Add(moved(move, i, weights[k]))
		}
	}
	l.Pulls = pullsFor(&fitted, &left)
	for i, p := range fitted {
		fitted[i] = l.Pulled(p)
	}
	return fitted
}

func moved(move head.Move, landmark int, weight float32) geom.Vec3 {
	if weight < 0 {
		return move.Less[landmark].Scale(-weight)
	}
	return move.More[landmark].Scale(weight)
}

// descend finds morphs by ridge regression, one at a time as each has two ways, and takes what they do out of left.
// The head's frame is fixed to its eyes, so a shift of the whole face is free.
func (f *Fitter) descend(left *marks) []float32 {
	const sweeps, stiffness = 40, 1.2e-4 // m² for a whole morph
	weights := make([]float32, len(f.moves))
	for range sweeps {
		shift := left.middle()
		for i := range left {
			left[i] = left[i].Sub(shift)
		}
		for k, move := range f.moves {
			for i := range left {
				left[i] = left[i].Add(moved(move, i, weights[k]))
			}
			var gain float32
			weights[k] = 0
			for _, way := range [...]float32{-1, 1} {
				along, size := float32(0), float32(stiffness)
				for i := range left {
					by := moved(move, i, way).Mul(trust)
					along, size = along+by.Dot(left[i].Mul(trust)), size+by.Dot(by)
				}
				if along > 0 && along*along/size > gain {
					gain, weights[k] = along*along/size, way*min(along/size, head.MostMorph)
				}
			}
			for i := range left {
				left[i] = left[i].Sub(moved(move, i, weights[k]))
			}
		}
	}
	return weights
}

// pullsFor returns the smooth field that does most of what the morphs left.
func pullsFor(at, left *marks) []head.Pull {
	const smoothing, furthest = 0.8, 0.005
	reaches, wanted := mat.NewDense(vision.Landmarks, vision.Landmarks, nil), make([]geom.Vec3, vision.Landmarks)
	for i, p := range at {
		for k, q := range at {
			reaches.Set(i, k, float64(head.Reach(p, q)))
		}
		reaches.Set(i, i, 1+smoothing)
		wanted[i] = left[i].Mul(trust).Scale(min(furthest/left[i].Len(), 1))
	}
	pulls := make([]head.Pull, vision.Landmarks)
	for i, by := range solve(reaches, wanted) {
		pulls[i] = head.Pull{At: at[i], By: by}
	}
	return pulls
}

// solve returns x for which a x = b. Every a here is smoothed, and so well conditioned.
func solve(a *mat.Dense, b []geom.Vec3) []geom.Vec3 {
	right := mat.NewDense(len(b), 3, nil)
	for i, p := range b {
		right.SetRow(i, []float64{float64(p.X), float64(p.Y), float64(p.Z)})
	}
	var found mat.Dense
	_ = found.Solve(a, right)
	x := make([]geom.Vec3, len(b))
	for i := range x {
		x[i] = geom.V(float32(found.At(i, 0)), float32(found.At(i, 1)), float32(found.At(i, 2)))
	}
	return x
}
