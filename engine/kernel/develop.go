package kernel

import "digitalsalon/engine/geom"

// Backdrop is a studio wall with a pool of light on it.
type Backdrop struct {
	Pool, Wall vec3 // radiance
	Centre     vec3 // pixels
	PerPixel   float32
	Glows      []Glow
	GlowCount  int32
}

// Glow is a light that is out of focus. It is measured in the pool's radii.
type Glow struct {
	X, Y, Radius, Sharpness float32
	Colour                  vec3
}

func (b *Backdrop) at(pixel vec3) vec3 {
	x, y := (pixel.X-b.Centre.X)*b.PerPixel, (pixel.Y-b.Centre.Y)*b.PerPixel
	radiance := b.Wall.Lerp(b.Pool, 1/(x*x+(y*y+1)))
	for i := range b.GlowCount {
		glow := &b.Glows[i]
		radiance = radiance.AddScaled(glow.Colour, geom.Saturate((glow.Radius-geom.V(x-glow.X, y-glow.Y, 0).Len())*glow.Sharpness))
	}
	return radiance
}

// develop turns radiance into an opaque sRGB pixel. dither, in [0, 1), keeps
// smooth tones from banding.
func develop(radiance vec3, dither float32) int32 {
	const alpha = -1 << 24
	return int32(tone(radiance.X)+dither) | int32(tone(radiance.Y)+dither)<<8 | int32(tone(radiance.Z)+dither)<<16 | alpha
}

// tone is a filmic curve with the display's gamma built in, from 0 to 254.9.
func tone(x float32) float32 {
	return 254.9 * geom.Sqrt(geom.Saturate(x*(2.3*x+0.3)/(x*(2.2*x+0.9)+0.36)))
}

// Halve shrinks a picture to half its width and height. A row is one line of
// the result.
type Halve struct {
	In, Out             []int32
	InStride, OutStride int32 // pixels, multiples of Lanes
}

func (k *Halve) Thread(row int32, lane Lane) {
	const alternate = 0x00ff00ff // sums two channels at a time
	for group := range min(k.OutStride, k.InStride/2) / Lanes {
		at := 2*row*k.InStride + 2*(group*Lanes+lane)
		a, b, c, d := k.In[at], k.In[at+1], k.In[at+k.InStride], k.In[at+k.InStride+1]
		even := a&alternate + b&alternate + c&alternate + d&alternate + 0x00020002
		odd := a>>8&alternate + b>>8&alternate + c>>8&alternate + d>>8&alternate + 0x00020002
		k.Out[row*k.OutStride+group*Lanes+lane] = even>>2&alternate | odd>>2&alternate<<8
	}
}
