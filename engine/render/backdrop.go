package render

import (
	"cmp"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Backdrop is what is behind the client. The zero value is the usual one.
type Backdrop string

// White and Black are for finding edges, and are not offered.
const (
	White Backdrop = "white"
	Black Backdrop = "black"
)

// Backdrops lists those on offer, the usual one first.
func Backdrops() []Backdrop { return []Backdrop{"", "blush", "sage", "midnight", "garden", "evening"} }

// Name returns what a backdrop is called.
func (b Backdrop) Name() string { return cmp.Or(string(b), "stone") }

var (
	sunOnLeaves = blurredLights(1, 64, 0.17, 0.75, geom.V(0.13, 0.13, 0.04), geom.V(0.01, 0.05, 0.025))
	cityLights  = blurredLights(2, 90, 0.1, 0.4, geom.V(0.3, 0.14, 0.035), geom.V(0.05, 0.018, 0.012))
)

// blurredLights scatters lights that are far out of focus, each between two colours.
func blurredLights(dice geom.Dice, count int, radius, softness float32, a, b geom.Vec3) (lights []kernel.Glow) {
	for i := range count {
		d := dice.For(i)
		size := radius * geom.Lerp(0.45, 1.4, d.Unit(0))
		at := onDisc(i, count).Scale(1.1).AddScaled(d.Vec(3), 0.14)
		lights = append(lights, kernel.Glow{X: at.X, Y: at.Y, Radius: size, Sharpness: 1 / (softness * size), Colour: a.Lerp(b, d.Unit(1)).Scale(geom.Lerp(0.1, 1, d.Unit(2)*d.Unit(2)))})
	}
	return lights
}

func (b Backdrop) before(c kernel.Camera) kernel.Backdrop {
	pool := c.Project(geom.V(0, -0.02, 0))
	lit := kernel.Backdrop{Pool: geom.V(0.66, 0.55, 0.485), Wall: geom.V(0.27, 0.215, 0.19), Centre: pool.XYZ(), PerPixel: 1 / (0.3 * pool.W)}
	switch b {
	case "blush":
		lit.Pool, lit.Wall = geom.V(0.85, 0.47, 0.41), geom.V(0.4, 0.17, 0.15)
	case "sage":
		lit.Pool, lit.Wall = geom.V(0.5, 0.6, 0.44), geom.V(0.17, 0.23, 0.16)
	case "midnight":
		lit.Pool, lit.Wall = geom.V(0.11, 0.14, 0.22), geom.V(0.012, 0.016, 0.035)
	case "garden":
		lit.Pool, lit.Wall, lit.Glows = geom.V(0.2, 0.24, 0.13), geom.V(0.004, 0.018, 0.012), sunOnLeaves
	case "evening":
		lit.Pool, lit.Wall, lit.Glows = geom.V(0.12, 0.075, 0.055), geom.V(0.002, 0.003, 0.012), cityLights
	case White:
		lit.Pool, lit.Wall = geom.Splat(3), geom.Splat(3)
	case Black:
		lit.Pool, lit.Wall = geom.Vec3{}, geom.Vec3{}
	}
	lit.GlowCount = int32(len(lit.Glows))
	return lit
}
