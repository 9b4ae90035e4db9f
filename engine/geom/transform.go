package geom

import "math"

// Mat3 is a 3×3 matrix, held as its rows.
type Mat3 struct{ X, Y, Z Vec3 }

// Diagonal returns s times the identity.
func Diagonal(s float32) Mat3 { return Mat3{Vec3{s, 0, 0}, Vec3{0, s, 0}, Vec3{0, 0, s}} }

// Rotation turns by angle radians about the unit axis, anticlockwise as seen
// from the axis's tip.
func Rotation(axis Vec3, angle float32) Mat3 {
	sin, cos := math.Sincos(float64(angle))
	return rodrigues(axis.Scale(float32(sin)), float32(cos), axis, axis.Scale(float32(1-cos)))
}

// RotationBetween is the least rotation that takes one unit vector to another.
// Near opposite vectors, where that is undefined, it tends to a reflection
// through the origin and never lengthens a vector.
func RotationBetween(from, to Vec3) Mat3 {
	axis, cos := from.Cross(to), from.Dot(to)
	return rodrigues(axis, cos, axis, axis.Scale(1/max(1+cos, 0.01)))
}

// rodrigues returns cos I + [sin]× + a bᵀ.
func rodrigues(sin Vec3, cos float32, a, b Vec3) Mat3 {
	return Mat3{
		Vec3{cos, -sin.Z, sin.Y}.AddScaled(b, a.X),
		Vec3{sin.Z, cos, -sin.X}.AddScaled(b, a.Y),
		Vec3{-sin.Y, sin.X, cos}.AddScaled(b, a.Z),
	}
}

// Apply returns M v.
func (m Mat3) Apply(v Vec3) Vec3 { return Vec3{m.X.Dot(v), m.Y.Dot(v), m.Z.Dot(v)} }

// ApplyTransposed returns Mᵀ v.
func (m Mat3) ApplyTransposed(v Vec3) Vec3 {
	return m.X.Scale(v.X).AddScaled(m.Y, v.Y).AddScaled(m.Z, v.Z)
}

// Mul returns M N.
func (m Mat3) Mul(n Mat3) Mat3 {
	return Mat3{n.ApplyTransposed(m.X), n.ApplyTransposed(m.Y), n.ApplyTransposed(m.Z)}
}

func (m Mat3) Sub(n Mat3) Mat3      { return Mat3{m.X.Sub(n.X), m.Y.Sub(n.Y), m.Z.Sub(n.Z)} }
func (m Mat3) Scale(s float32) Mat3 { return Mat3{m.X.Scale(s), m.Y.Scale(s), m.Z.Scale(s)} }

func (m Mat3) Transposed() Mat3 {
	return Mat3{Vec3{m.X.X, m.Y.X, m.Z.X}, Vec3{m.X.Y, m.Y.Y, m.Z.Y}, Vec3{m.X.Z, m.Y.Z, m.Z.Z}}
}

// Transform maps p to Linear p + Offset.
type Transform struct {
	Linear Mat3
	Offset Vec3
}

// Identity returns the transform that moves nothing.
func Identity() Transform { return Transform{Linear: Diagonal(1)} }

// About applies a rotation round a pivot.
func About(pivot Vec3, rotation Mat3) Transform {
	return Transform{rotation, pivot.Sub(rotation.Apply(pivot))}
}

func (t Transform) Apply(p Vec3) Vec3 { return t.Linear.Apply(p).Add(t.Offset) }

// Then returns the transform that applies t first and next second.
func (t Transform) Then(next Transform) Transform {
	return Transform{next.Linear.Mul(t.Linear), next.Apply(t.Offset)}
}

// Inverse undoes t, which must be rigid.
func (t Transform) Inverse() Transform {
	return Transform{t.Linear.Transposed(), t.Linear.ApplyTransposed(t.Offset).Scale(-1)}
}
