package photo

import (
	"image"
	"image/draw"

	"digitalsalon/engine/kernel"
)

// workingSide is the most pixels that a photo keeps along its longer side.
const workingSide = 2600

// Orientation is EXIF's number for how a picture is stored, from 1 to 8.
type Orientation int

const (
	AsItIs   Orientation = 1
	Mirrored Orientation = 2
)

// Upright returns a picture at its working size, the right way up, and on white where it was clear.
func Upright(picture image.Image, o Orientation) *image.RGBA {
	whole := picture.Bounds()
	shrink := min((max(whole.Dx(), whole.Dy())+workingSide-1)/workingSide, whole.Dx(), whole.Dy())
	width, height := whole.Dx()/shrink, whole.Dy()/shrink
	upright := image.NewRGBA(image.Rect(0, 0, width, height))
	if o >= 5 {
		upright = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	const band = 32 // lines
	kernel.ForEach((height+band-1)/band, func(part int) {
		strip, sums := image.NewRGBA(image.Rect(0, 0, width*shrink, shrink)), make([]int, 4*width)
		for y := part * band; y < min((part+1)*band, height); y++ {
			draw.Draw(strip, strip.Rect, picture, whole.Min.Add(image.Pt(0, y*shrink)), draw.Src)
			clear(sums)
			for pixels := strip.Pix; len(pixels) > 0; {
				for x := range width {
					sum := sums[4*x:][:4]
					for range shrink {
						sum[0], sum[1], sum[2], sum[3] = sum[0]+int(pixels[0]), sum[1]+int(pixels[1]), sum[2]+int(pixels[2]), sum[3]+int(pixels[3])
						pixels = pixels[4:]
					}
				}
			}
			for x := range width {
				sum, pixel := sums[4*x:], upright.Pix[upright.PixOffset(o.place(x, y, width, height)):]
				for c := range 3 {
					pixel[c] = uint8(0xff - (sum[3]-sum[c])/(shrink*shrink))
				}
				pixel[3] = 0xff
			}
		}
	})
	return upright
}

// place returns where a stored pixel goes.
func (o Orientation) place(x, y, width, height int) (int, int) {
	if o == 2 || o == 3 || o == 7 || o == 8 {
		x = width - 1 - x
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		y = height - 1 - y
	}
	if o >= 5 {
		return y, x
	}
	return x, y
}
