package vision

import (
	"image"

	"digitalsalon/engine/geom"
)

// window is a square of a photo, in pixels, turned clockwise by an angle.
type window struct {
	centre      geom.Vec3
	side, angle float32
}

// at returns the place in the photo of a point of the window, whose corners are 0 and 1. Depth is only scaled.
func (w window) at(p geom.Vec3) geom.Vec3 {
	x, y, sin, cos := p.X-0.5, p.Y-0.5, geom.Sin(w.angle), geom.Cos(w.angle)
	return w.centre.AddScaled(geom.V(x*cos-y*sin, x*sin+y*cos, p.Z), w.side)
}

// Photo is a picture at its own size and at each half of that, so that it can be sampled at any scale.
type Photo []*image.RGBA

// NewPhoto takes an upright picture whose corner is at 0, 0.
func NewPhoto(picture *image.RGBA) Photo {
	p := Photo{picture}
	for min(picture.Rect.Dx(), picture.Rect.Dy()) >= 32 {
		half := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Div(2)})
		for y := range half.Rect.Dy() {
			upper, lower, line := picture.Pix[2*y*picture.Stride:], picture.Pix[(2*y+1)*picture.Stride:], half.Pix[y*half.Stride:][:half.Stride]
			for i := range line {
				at := i + i&^3
				line[i] = uint8((int(upper[at]) + int(upper[at+4]) + int(lower[at]) + int(lower[at+4]) + 2) / 4)
			}
		}
		p, picture = append(p, half), half
	}
	return p
}

// Size returns its width and height in pixels.
func (p Photo) Size() geom.Vec3 { return geom.V(float32(p[0].Rect.Dx()), float32(p[0].Rect.Dy()), 0) }

// Holds reports whether a point is in the picture.
func (p Photo) Holds(at geom.Vec3) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < p.Size().X && at.Y < p.Size().Y
}

// Sample returns the sRGB colour, from 0 to 1, of a spot some pixels wide. Beyond the picture its edge goes on.
func (p Photo) Sample(at geom.Vec3, spot float32) geom.Vec3 {
	level := 0
	for ; spot >= 1.5 && level < len(p)-1; level++ {
		at, spot = at.Scale(0.5), spot/2
	}
	return geom.Bilinear(p[level], at.X, at.Y).XYZ()
}

// cut returns a window as a model takes it: size by size pixels of red, green and blue, from black up to 1.
// What lies beyond the picture is 0.
func (p Photo) cut(w window, size int, black float32) []float32 {
	numbers, step := make([]float32, 3*size*size), 1/float32(size)
	corner := w.at(geom.V(step/2, step/2, 0))
	across, down := w.at(geom.V(1.5*step, step/2, 0)).Sub(corner), w.at(geom.V(step/2, 1.5*step, 0)).Sub(corner)
	for i := range size * size {
		if at := corner.AddScaled(across, float32(i%size)).AddScaled(down, float32(i/size)); p.Holds(at) {
			c := geom.Splat(black).AddScaled(p.Sample(at, w.side*step), 1-black)
			numbers[3*i], numbers[3*i+1], numbers[3*i+2] = c.X, c.Y, c.Z
		}
	}
	return numbers
}
