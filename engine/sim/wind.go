package sim

import (
	"math"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// gusts returns a mean wind as it blows at a time: swelling, veering and eddying.
func gusts(mean geom.Vec3, seconds float64) kernel.Wind {
	phase := func(hertz float64) float32 { return float32(math.Mod(seconds*hertz, 1)) * 2 * geom.Pi }
	swell := 1 + 0.3*geom.Sin(phase(0.31)) + 0.2*geom.Sin(phase(0.83))
	veer := geom.Rotation(geom.V(0, 1, 0), 0.25*geom.Sin(phase(0.19)))
	return kernel.Wind{
		Velocity: veer.Apply(mean).Scale(swell),
		Eddies:   0.45 * swell * mean.Len(),
		Phase:    geom.V(phase(1.7), phase(1.13), phase(2.3)),
	}
}
