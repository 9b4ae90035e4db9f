package strands

import (
	"strings"

	"digitalsalon/engine/geom"
)

const mostOps = 32 // in one prim's transform

// toWorld returns the transform of a prim and all above it.
func (p *usdPrim) toWorld() geom.Transform {
	whole := geom.Identity()
	for ; p != nil; p = p.parent {
		for i := len(p.order) - 1; i >= 0; i-- { // The last is applied first.
			if p.order[i] == "!resetXformStack!" {
				return whole
			}
			name, inverted := strings.CutPrefix(p.order[i], "!invert!")
			kind, _, _ := strings.Cut(strings.TrimPrefix(name, "xformOp:"), ":")
			op := usdOp(kind, p.ops[name])
			if inverted { // This is how a pivot is undone.
				op = op.Inverse()
			}
			whole = whole.Then(op)
		}
	}
	return whole
}

func usdOp(kind string, n []float32) geom.Transform {
	op := geom.Identity()
	vector := func(i int) geom.Vec3 { return geom.V(n[i], n[i+1], n[i+2]) }
	switch axes, turns := strings.CutPrefix(kind, "rotate"); {
	case kind == "transform" && len(n) == 16: // USD multiplies rows by matrices.
		op = geom.Transform{Linear: geom.Mat3{X: vector(0), Y: vector(4), Z: vector(8)}.Transposed(), Offset: vector(12)}
	case kind == "translate" && len(n) == 3:
		op.Offset = vector(0)
	case kind == "scale" && len(n) == 3:
		op.Linear.X.X, op.Linear.Y.Y, op.Linear.Z.Z = n[0], n[1], n[2]
	case kind == "orient" && len(n) == 4 && vector(1).Len() > 0:
		op.Linear = geom.Rotation(vector(1).Unit(), 2*geom.Atan2(vector(1).Len(), n[0]))
	case turns && len(axes) == len(n):
		// The name gives the order of the turns; the angles are always X, Y, Z.
		for _, letter := range axes {
			if axis := strings.IndexRune("XYZ", letter); axis >= 0 {
				about := [...]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}[axis]
				op.Linear = geom.Rotation(about, geom.Radians(n[min(axis, len(n)-1)])).Mul(op.Linear)
			}
		}
	}
	return op
}
