package geom

// Vec3 is a point, a direction or a linear RGB colour.
type Vec3 struct{ X, Y, Z float32 }

// V is shorthand for a Vec3 literal.
func V(x, y, z float32) Vec3 { return Vec3{x, y, z} }

// Splat returns the vector whose components all equal s.
func Splat(s float32) Vec3 { return Vec3{s, s, s} }

func (a Vec3) Add(b Vec3) Vec3      { return Vec3{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec3) Sub(b Vec3) Vec3      { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec3) Mul(b Vec3) Vec3      { return Vec3{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }
func (a Vec3) Min(b Vec3) Vec3      { return Vec3{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }
func (a Vec3) Max(b Vec3) Vec3      { return Vec3{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }
func (a Vec3) Scale(s float32) Vec3 { return Vec3{a.X * s, a.Y * s, a.Z * s} }
func (a Vec3) Dot(b Vec3) float32   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec3) Len() float32         { return Sqrt(a.X*a.X + a.Y*a.Y + a.Z*a.Z) }
func (a Vec3) Dist(b Vec3) float32  { return a.Sub(b).Len() }
func (a Vec3) Sqrt() Vec3           { return Vec3{Sqrt(a.X), Sqrt(a.Y), Sqrt(a.Z)} }

// AddScaled returns a + s b.
func (a Vec3) AddScaled(b Vec3, s float32) Vec3 { return Vec3{b.X*s + a.X, b.Y*s + a.Y, b.Z*s + a.Z} }

// Lerp runs from a at t = 0 to b at t = 1.
func (a Vec3) Lerp(b Vec3, t float32) Vec3 { return a.AddScaled(b.Sub(a), t) }

func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Unit returns a at length 1. The zero vector stays zero.
func (a Vec3) Unit() Vec3 { return a.Scale(1 / Sqrt(a.X*a.X+(a.Y*a.Y+(a.Z*a.Z+1e-24)))) }

// Reject returns the part of a that is at right angles to the unit vector n.
func (a Vec3) Reject(n Vec3) Vec3 { return a.AddScaled(n, -a.Dot(n)) }

// Perpendicular returns some unit vector at right angles to the unit vector a.
func (a Vec3) Perpendicular() Vec3 {
	if Abs(a.X) < 0.8 {
		return Vec3{1, 0, 0}.Reject(a).Unit()
	}
	return Vec3{0, 1, 0}.Reject(a).Unit()
}

// With appends a fourth component.
func (a Vec3) With(w float32) Vec4 { return Vec4{a.X, a.Y, a.Z, w} }

// Vec4 is four numbers that a kernel fetches with one look-up.
type Vec4 struct{ X, Y, Z, W float32 }

func (a Vec4) XYZ() Vec3 { return Vec3{a.X, a.Y, a.Z} }

func (a Vec4) Sub(b Vec4) Vec4 { return Vec4{a.X - b.X, a.Y - b.Y, a.Z - b.Z, a.W - b.W} }

// AddScaled returns a + s b.
func (a Vec4) AddScaled(b Vec4, s float32) Vec4 {
	return Vec4{b.X*s + a.X, b.Y*s + a.Y, b.Z*s + a.Z, b.W*s + a.W}
}

// Box is an axis-aligned box.
type Box struct{ Min, Max Vec3 }

// BoxOf returns the smallest box round the points, which must not be none.
func BoxOf(points []Vec3) Box {
	box := Box{points[0], points[0]}
	for _, p := range points {
		box = box.Include(p)
	}
	return box
}

// Include returns the box grown to hold p.
func (b Box) Include(p Vec3) Box { return Box{b.Min.Min(p), b.Max.Max(p)} }

// Pad returns the box grown by margin on every side.
func (b Box) Pad(margin float32) Box { return Box{b.Min.Sub(Splat(margin)), b.Max.Add(Splat(margin))} }

func (b Box) Size() Vec3 { return b.Max.Sub(b.Min) }
