package kernel

import "digitalsalon/engine/geom"

// symmetric is a symmetric 3×3 matrix, as its six numbers.
type symmetric struct{ XX, YY, ZZ, XY, XZ, YZ float32 }

// addOuter adds a bᵀ, for parallel a and b.
func (s symmetric) addOuter(a, b vec3) symmetric {
	return symmetric{s.XX + a.X*b.X, s.YY + a.Y*b.Y, s.ZZ + a.Z*b.Z, s.XY + a.X*b.Y, s.XZ + a.X*b.Z, s.YZ + a.Y*b.Z}
}

func (s symmetric) addDiagonal(d float32) symmetric {
	return symmetric{s.XX + d, s.YY + d, s.ZZ + d, s.XY, s.XZ, s.YZ}
}

// subProduct subtracts A Bᵀ, which the caller knows to be symmetric.
func (s symmetric) subProduct(a, b geom.Mat3) symmetric {
	return symmetric{
		s.XX - a.X.Dot(b.X), s.YY - a.Y.Dot(b.Y), s.ZZ - a.Z.Dot(b.Z),
		s.XY - a.X.Dot(b.Y), s.XZ - a.X.Dot(b.Z), s.YZ - a.Y.Dot(b.Z),
	}
}

func (s symmetric) apply(v vec3) vec3 {
	return geom.V(s.XX*v.X+s.XY*v.Y+s.XZ*v.Z, s.XY*v.X+s.YY*v.Y+s.YZ*v.Z, s.XZ*v.X+s.YZ*v.Y+s.ZZ*v.Z)
}

// after returns M S.
func (s symmetric) after(m geom.Mat3) geom.Mat3 {
	return geom.Mat3{X: s.apply(m.X), Y: s.apply(m.Y), Z: s.apply(m.Z)}
}

// inverse inverts a positive definite matrix through its LDLᵀ factors, which
// keeps its precision where one direction is far stiffer than the others.
func (s symmetric) inverse() symmetric {
	x := 1 / s.XX
	yx, zx := s.XY*x, s.XZ*x
	y := 1 / (s.YY - yx*s.XY)
	coupling := s.YZ - zx*s.XY
	zy := coupling * y
	z := 1 / (s.ZZ - zx*s.XZ - zy*coupling)
	far := yx*zy - zx
	return symmetric{x + yx*yx*y + far*far*z, y + zy*zy*z, z, -(yx*y + far*zy*z), far * z, -(zy * z)}
}

// outer returns a bᵀ.
func outer(a, b vec3) geom.Mat3 { return geom.Mat3{X: b.Scale(a.X), Y: b.Scale(a.Y), Z: b.Scale(a.Z)} }

// timesTransposed returns A Bᵀ.
func timesTransposed(a, b geom.Mat3) geom.Mat3 {
	return geom.Mat3{X: b.Apply(a.X), Y: b.Apply(a.Y), Z: b.Apply(a.Z)}
}
