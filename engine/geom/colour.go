package geom

import "math"

// SRGB converts a colour written as 0xRRGGBB to linear light.
func SRGB(hex uint32) Vec3 {
	return Vec3{linear(float64(hex>>16&0xff) / 255), linear(float64(hex>>8&0xff) / 255), linear(float64(hex&0xff) / 255)}
}

// Linear converts sRGB levels from 0 to 1 to linear light.
func Linear(c Vec3) Vec3 {
	return Vec3{linear(float64(c.X)), linear(float64(c.Y)), linear(float64(c.Z))}
}

func linear(c float64) float32 {
	if c <= 0.04045 {
		return float32(c / 12.92)
	}
	return float32(math.Pow((c+0.055)/1.055, 2.4))
}

// ToSRGB converts linear light to a colour written as 0xRRGGBB.
func ToSRGB(linear Vec3) uint32 {
	code := func(light float32) uint32 {
		c := float64(Saturate(light))
		if c <= 0.0031308 {
			return uint32(math.Round(255 * 12.92 * c))
		}
		return uint32(math.Round(255 * (1.055*math.Pow(c, 1/2.4) - 0.055)))
	}
	return code(linear.X)<<16 | code(linear.Y)<<8 | code(linear.Z)
}
