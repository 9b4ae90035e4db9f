package portrait

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/render"
)

// Kept is a client's own face as a view shows it, to stay as it is while the rest is repainted.
type Kept struct {
	view   *image.RGBA
	shares []float32 // of each pixel
}

// KeepFace returns the face in the view that Capture draws, or nil if it is a stock one.
func KeepFace(renderer *render.Renderer, subject *render.Subject, h *head.Head, view render.View, size image.Point) (*Kept, error) {
	if !h.Own {
		return nil, nil
	}
	scene, err := subject.Portrait(view, size)
	if err != nil {
		return nil, err
	}
	draw := func(s *render.Subject) *image.RGBA {
		scene.Subject = s
		return renderer.Picture(scene)
	}
	// Where the face is in sight, and not under hair, its colour changes the picture.
	marked := func(level float32) *image.RGBA {
		return draw(subject.Painted(func(v *head.Vertex, _ geom.Vec3) geom.Vec3 { return geom.V(0.25*level*h.Features(v), 0.25*level, 0) }))
	}
	k, lit, dark := &Kept{draw(subject), make([]float32, size.X*size.Y)}, marked(1), marked(0)
	for i := range k.shares {
		at := lit.PixOffset(i%size.X, i/size.X)
		face, skin := float32(lit.Pix[at])-float32(dark.Pix[at]), float32(lit.Pix[at+1])-float32(dark.Pix[at+1])
		k.shares[i] = geom.Smoothstep(0.2, 0.9, face/max(skin, 1)) * geom.Smoothstep(15, 60, skin)
	}
	return k, nil
}

// over puts the face on a picture, in that picture's light: its colours are scaled to meet those at its rim.
func (k *Kept) over(picture *image.RGBA) {
	if k == nil {
		return
	}
	width := picture.Rect.Dx()
	pixel := func(p *image.RGBA, i int) []uint8 { return p.Pix[p.PixOffset(i%width, i/width):][:3] }
	theirs, ours := [3]float32{1, 1, 1}, [3]float32{1, 1, 1}
	for i, share := range k.shares {
		for c := range theirs {
			theirs[c] += share * (1 - share) * float32(pixel(picture, i)[c])
			ours[c] += share * (1 - share) * float32(pixel(k.view, i)[c])
		}
	}
	for i, share := range k.shares {
		for c, level := range pixel(picture, i) {
			gain := geom.Clamp(theirs[c]/ours[c], 0.75, 1.25)
			pixel(picture, i)[c] = uint8(geom.Lerp(float32(level), min(gain*float32(pixel(k.view, i)[c]), 255), share) + 0.5)
		}
	}
}
