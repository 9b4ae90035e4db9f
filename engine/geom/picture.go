package geom

import "image"

// Bilinear returns a picture's four channels, from 0 to 1, at a place in pixels. Beyond the picture its edge goes on.
func Bilinear(picture *image.RGBA, x, y float32) (colour Vec4) {
	size := picture.Rect.Size()
	x, y = Clamp(x-0.5, 0, float32(size.X-1)), Clamp(y-0.5, 0, float32(size.Y-1))
	left, top := int(x), int(y)
	right, bottom := min(left+1, size.X-1), min(top+1, size.Y-1)
	add := func(x, y int, weight float32) {
		c := picture.Pix[y*picture.Stride+4*x:][:4]
		colour = colour.AddScaled(Vec4{float32(c[0]), float32(c[1]), float32(c[2]), float32(c[3])}, weight/0xff)
	}
	u, v := x-float32(left), y-float32(top)
	add(left, top, (1-u)*(1-v))
	add(right, top, u*(1-v))
	add(left, bottom, (1-u)*v)
	add(right, bottom, u*v)
	return colour
}
