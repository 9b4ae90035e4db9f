// Package geom holds the vectors, transforms, meshes and distance fields that
// the engine shares. Lengths are metres, +Y is up and the face looks along +Z.
//
// Start at Vec3. The functions in scalar.go, vec.go and transform.go that
// kernels call keep to the subset described in package kernel.
package geom

import "math"

// Pi is π as a constant that converts to float32.
const Pi = math.Pi

// Sqrt returns the square root of x.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Floor returns the greatest whole number that is not above x.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Bits returns the IEEE 754 pattern of x.
func Bits(x float32) int32 { return int32(math.Float32bits(x)) }

// FromBits returns the number with the given IEEE 754 pattern.
func FromBits(bits int32) float32 { return math.Float32frombits(uint32(bits)) }

// Abs returns the magnitude of x.
func Abs(x float32) float32 { return FromBits(Bits(x) & 0x7fffffff) }

// Clamp limits x to [lo, hi].
func Clamp(x, lo, hi float32) float32 { return min(max(x, lo), hi) }

// Saturate limits x to [0, 1].
func Saturate(x float32) float32 { return min(max(x, 0), 1) }

// Lerp runs from a at t = 0 to b at t = 1.
func Lerp(a, b, t float32) float32 { return (b-a)*t + a }

// Smoothstep eases from 0 at x = from to 1 at x = to. Either may be the larger.
func Smoothstep(from, to, x float32) float32 {
	t := Saturate((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Exp approximates eˣ within 0.02%, for x up to 88.
func Exp(x float32) float32 {
	power := max(x*math.Log2E, -60)
	whole := Floor(power)
	f := power - whole
	return FromBits((int32(whole)+127)<<23) * (((0.0780245*f+0.2260672)*f+0.6958335)*f + 0.9999252)
}

// Sin approximates the sine of x radians within 0.002.
func Sin(x float32) float32 {
	turns := x * (0.5 / Pi)
	t := turns - Floor(turns+0.5)
	parabola := t * (8 - 16*Abs(t))
	return parabola * (0.225*Abs(parabola) + 0.775)
}

// Cos approximates the cosine of x radians within 0.002.
func Cos(x float32) float32 { return Sin(x + Pi/2) }

// Atan2 returns the angle of the point (x, y) in radians.
func Atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// Log returns the natural logarithm of x.
func Log(x float32) float32 { return float32(math.Log(float64(x))) }

// Radians converts from degrees.
func Radians(degrees float32) float32 { return degrees * (Pi / 180) }

// NearestAngle returns the angle that points as to does and is nearest to from.
func NearestAngle(from, to float32) float32 { return to + 2*Pi*Floor((from-to)/(2*Pi)+0.5) }

// Hash maps n to a number in [0, 1) that looks random.
func Hash(n int32) float32 {
	h := (n ^ n>>15) * 0x2c1b3c6d
	h = (h ^ h>>12&0xfffff) * 0x297a2d39
	return float32((h^h>>15&0x1ffff)&0xffffff) * (1.0 / 0x1000000)
}

// Knot is one point of a Curve.
type Knot struct{ At, Value float32 }

// Curve is a smooth function through knots that are sorted by At. It is
// constant beyond its ends.
type Curve []Knot

// Value evaluates the curve by cubic Hermite interpolation.
func (c Curve) Value(at float32) float32 {
	last := len(c) - 1
	at = Clamp(at, c[0].At, c[last].At)
	i := 0
	for i < last-1 && at > c[i+1].At {
		i++
	}
	slope := func(k int) float32 {
		before, after := c[max(k-1, 0)], c[min(k+1, last)]
		if (c[k].Value-before.Value)*(after.Value-c[k].Value) < 0 {
			return 0
		}
		return (after.Value - before.Value) / (after.At - before.At)
	}
	span := c[i+1].At - c[i].At
	t := (at - c[i].At) / span
	return Lerp(c[i].Value, c[i+1].Value, t*t*(3-2*t)) + span*t*(1-t)*(slope(i)*(1-t)-slope(i+1)*t)
}
