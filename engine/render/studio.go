package render

import (
	"image"
	"math"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// sample moves the eye across the lens, and each light across its softbox, for one of the exposures that add up to
// a studio picture. The zero value is the middle of both.
type sample struct {
	lens  geom.Vec3 // m
	pixel geom.Vec3
	light geom.Vec3 // radians, to the right and up
}

// through returns a camera that keeps the eyes in focus.
func (s sample) through(c kernel.Camera) kernel.Camera {
	const focus = 0.075 // m in front of the chair's axis
	perMetre := c.Focal / (c.Eye.Z - focus)
	c.Eye, c.CentreX, c.CentreY = c.Eye.Add(s.lens), c.CentreX+s.lens.X*perMetre+s.pixel.X, c.CentreY-s.lens.Y*perMetre+s.pixel.Y
	return c
}

func (s sample) lights() [kernel.LightCount]softbox {
	moved := studio
	for i := range moved {
		if toward := &moved[i].Toward; s.light != (geom.Vec3{}) {
			right := geom.V(0, 1, 0).Cross(*toward).Unit()
			*toward = toward.AddScaled(right, s.light.X).AddScaled(toward.Cross(right), s.light.Y).Unit()
		}
	}
	return moved
}

// onDisc spreads some points evenly over a disc of radius 1, as a sunflower does its seeds.
func onDisc(i, count int) geom.Vec3 {
	const golden = 2.39996323
	return geom.V(geom.Cos(golden*float32(i)), geom.Sin(golden*float32(i)), 0).Scale(geom.Sqrt((float32(i) + 0.5) / float32(count)))
}

// Studio returns a picture with every strand, soft light and depth of field. It returns nil if interrupted, which
// may be nil, says to give up. Heavy hair takes fewer exposures, so the time varies little.
func (r *Renderer) Studio(scene Scene, interrupted func() bool) *image.RGBA {
	const aperture, softbox, budget = 0.009, 0.24, 30e6 // m; radians; points in all
	f := &scene.Subject.fibres
	points := f.blocksUpTo(len(f.layerEnds)) * kernel.Lanes
	if points > Still().Points { // Buffers so large are not worth keeping.
		r = &Renderer{runner: r.runner}
	}
	exposures := min(max(int(budget/float32(points+1_200_000)), 4), 12)
	sums := make([]uint16, 4*scene.Size.X*scene.Size.Y)
	line := 4 * scene.Size.X
	for i := range exposures {
		scene.sample = sample{
			onDisc(i, exposures).Scale(aperture), onDisc((i+exposures/2)%exposures, exposures).Scale(0.55), onDisc(exposures-1-i, exposures).Scale(softbox),
		}
		picture := r.Draw(&scene, Quality{Points: math.MaxInt, FineMesh: true, Interrupted: interrupted})
		if picture == nil {
			return nil
		}
		kernel.ForEach(scene.Size.Y, func(y int) {
			sums := sums[y*line:][:line]
			for x, level := range picture.Pix[y*picture.Stride:][:line] {
				sums[x] += uint16(level)
			}
		})
	}
	mean := image.NewRGBA(image.Rectangle{Max: scene.Size})
	for i, sum := range sums {
		mean.Pix[i] = uint8((sum + uint16(exposures/2)) / uint16(exposures))
	}
	return mean
}
