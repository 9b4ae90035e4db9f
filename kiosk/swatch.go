package kiosk

import (
	"image"
	"image/color"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/words"
)

type swatchKey struct {
	rgb  uint32
	skin int
	size int
}

// shadeOption offers a shade by its swatch.
func (a *App) shadeOption(shade hair.Colour) option {
	return option{name: shade.Name, label: words.Capitalised(shade.Name), picture: func(size image.Point) image.Image { return a.swatch(shade, size.X) }}
}

// skinSwatch returns a square of a skin tone, lit from one corner.
func (a *App) skinSwatch(tone int) picturer {
	return func(size image.Point) image.Image {
		key := swatchKey{skin: tone, size: size.X}
		if a.swatches[key] == nil {
			picture := image.NewRGBA(image.Rectangle{Max: size})
			for y := range size.Y {
				for x := range size.X {
					c := head.SkinAlbedo(tone).Scale(1.2 - 0.22*float32(x+y)/float32(size.X)).Sqrt().Min(geom.Splat(1)).Scale(255)
					picture.SetRGBA(x, y, color.RGBA{uint8(c.X), uint8(c.Y), uint8(c.Z), 0xff})
				}
			}
			a.swatches[key] = picture
		}
		return a.swatches[key]
	}
}

// swatch returns a square of a shade, drawn as a glossy, curving lock.
func (a *App) swatch(shade hair.Colour, size int) image.Image {
	key := swatchKey{rgb: shade.RGB, size: size}
	if picture, ok := a.swatches[key]; ok {
		return picture
	}
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	base := geom.V(float32(shade.RGB>>16), float32(shade.RGB>>8&0xff), float32(shade.RGB&0xff))
	for y := range size {
		for x := range size {
			u, v := float32(x)/float32(size), float32(y)/float32(size)
			across := u + 0.3*v*v - 0.1*v
			strand := geom.Noise(geom.V(46*across, 1.5*v, 0)) + 0.7*geom.Noise(geom.V(11*across, v, 5))
			band := (v - 0.36 + 0.2*(u-0.5) + 0.05*strand) / 0.17
			shine := geom.Exp(-band * band)
			c := base.Scale(0.92 + 0.09*strand + 0.2*shine).Add(geom.Splat(20 * shine * (1 + 0.5*strand))).Min(geom.Splat(255))
			picture.SetRGBA(x, y, color.RGBA{uint8(c.X), uint8(c.Y), uint8(c.Z), 0xff})
		}
	}
	a.swatches[key] = picture
	return picture
}
