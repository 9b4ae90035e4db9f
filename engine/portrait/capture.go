package portrait

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/render"
)

// Capture draws a view for finding edges, cropped to the hair and the shoulders. Canny needs a step of about 50 in
// 255, so the cape and backdrop are as far from the hair's tone as they can be, and the shadows are lifted.
func Capture(renderer *render.Renderer, subject *render.Subject, colour hair.Colour, view render.View, size image.Point) (*image.RGBA, error) {
	cape, backdrop := geom.Splat(0.38), render.White
	if ends := colour.AtEnds().Albedo().Lerp(colour.Albedo(), 0.5); min(ends.X, ends.Y, ends.Z) > 0.06 {
		cape, backdrop = geom.V(0.002, 0.002, 0.12), render.Black
	}
	scene, err := subject.Caped(cape).Portrait(view, size)
	if err != nil {
		return nil, err
	}
	scene.Backdrop = backdrop
	// Single strands are too fine to make edges.
	picture := new(image.RGBA)
	render.Copy(picture, renderer.Draw(&scene, render.Quality{Points: 400_000, Supersample: true, ShadowCell: 0.0055}))
	var lifted [256]uint8
	for i := range lifted {
		x := float32(i) / 0xff
		if backdrop == render.White {
			x *= 1.5 / (1 + 0.5*x)
		}
		lifted[i] = uint8(0xff*x + 0.5)
	}
	for i, level := range picture.Pix {
		picture.Pix[i] = lifted[level]
	}
	return picture, nil
}
