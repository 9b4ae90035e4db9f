package likeness

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/jpeg"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/vision"
)

func brightness(c geom.Vec3) float32 { return c.Dot(geom.V(0.3, 0.6, 0.1)) + 1e-4 }

func over(a, b geom.Vec3) geom.Vec3 { return geom.V(a.X/(b.X+1e-4), a.Y/(b.Y+1e-4), a.Z/(b.Z+1e-4)) }

// quantile returns the mean of the colours round a share of the way from the darkest to the brightest.
func quantile(colours []geom.Vec3, share float32) (mean geom.Vec3) {
	slices.SortFunc(colours, func(a, b geom.Vec3) int { return cmp.Compare(brightness(a), brightness(b)) })
	band := colours[int((share-0.1)*float32(len(colours))) : int((share+0.1)*float32(len(colours)))+1]
	for _, c := range band {
		mean = mean.AddScaled(c, 1/float32(len(band)))
	}
	return mean
}

// dress gives a likeness its colours. The photo's lighting is divided out, so what is left is a tint of one even
// skin, and it can fade into that skin at the edge of the face with no seam.
func dress(l *head.Likeness, s selfie, fitted *marks) error {
	r, front := regionsOf(fitted, s.parted()), s.unwrapped(fitted)
	// Cheeks catch the light, and deep skin shines most, so the tone is taken from more of the face.
	bare := front.where(func(p geom.Vec3) bool {
		return r.bare(p) > 0.7 && r.inside(p) > 0.014 && r.whiskers(p) < 0.3 || r.cheek(p)
	})
	eyes := front.where(func(p geom.Vec3) bool { return r.eye.from(p) < 1 })
	if len(eyes) == 0 || len(bare) == 0 {
		return vision.ErrNoFace
	}
	skin := head.SkinLike(quantile(bare, 0.52))
	// Pupils and lashes are nearly black, so what they show is haze.
	haze := quantile(eyes, 0.1).Scale(0.5)
	front = s.betterSide(r, newFront(func(x, y int, _ geom.Vec3) geom.Vec4 {
		return front.at(x, y).XYZ().Sub(haze).Max(geom.Splat(0.002)).With(1)
	}))
	cheeks, chin := front.where(r.cheek), front.where(r.chin)
	if len(cheeks) == 0 || len(chin) == 0 {
		return vision.ErrNoFace
	}
	usual := quantile(cheeks, 0.5)
	// A chin in shadow is as red as skin, or redder, and one with a beard is greyer.
	stubble := over(quantile(chin, 0.2), usual)
	bearded := geom.Smoothstep(0.35, 0.15, brightness(stubble)-0.35*geom.Smoothstep(0.8, 0.95, stubble.Y/(stubble.X+1e-4)))
	light := summarise(front, func(c, p geom.Vec3) float32 { return r.bare(p) * likeSkin(over(c, usual), 0.2) }).blurred(0.02)
	light = summarise(front, func(c, p geom.Vec3) float32 {
		corner := head.OnFront(0, 0)
		return r.bare(p) * likeSkin(over(c, light.mean(int((p.X-corner.X)/head.FrontPixel), int((corner.Y-p.Y)/head.FrontPixel), usual)), 0.55)
	}).blurred(0.012)
	tints := evened(newFront(func(x, y int, _ geom.Vec3) geom.Vec4 {
		return over(front.at(x, y).XYZ(), light.mean(x, y, usual)).With(1)
	}))
	tints = r.faded(newFront(func(x, y int, p geom.Vec3) geom.Vec4 { return r.retouched(tints.at(x, y).XYZ(), p, bearded).With(1) }), bearded)

	picture := image.NewRGBA(image.Rect(0, 0, front.width, front.height))
	kernel.ForEach(front.height, func(y int) {
		for x := range front.width {
			c := geom.ToSRGB(tints.at(x, y).XYZ().Mul(skin))
			picture.SetRGBA(x, y, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff})
		}
	})
	var packed bytes.Buffer
	err := jpeg.Encode(&packed, picture, &jpeg.Options{Quality: 93})
	l.Skin, l.Iris, l.Front = geom.ToSRGB(skin), geom.ToSRGB(s.iris(usual, skin)), packed.Bytes()
	return err
}

// likeSkin is 1 for a tint that could be skin in another light, and 0 for one darker than a share or of another hue.
func likeSkin(tint geom.Vec3, darkest float32) float32 {
	level := brightness(tint)
	return geom.Smoothstep(darkest, darkest+0.25, level) * geom.Smoothstep(0.55, 0.25, tint.Scale(1/level).Dist(geom.Splat(1)))
}

// betterSide mirrors one side of a face onto the other if that has hair over it, or is turned away and so hidden or squeezed.
func (s selfie) betterSide(r *regions, front sheet) sheet {
	var rough [2]float32 // of the right cheek and the left
	for i := 0; i < len(front.cells); i += 11 {
		x, y := i%front.width, i/front.width
		if p := head.OnFront(float32(x), float32(y)); r.cheek(p) {
			rough[2*x/front.width] += geom.Abs(geom.Log(brightness(front.at(x-2, y).XYZ()) / brightness(front.at(x+2, y).XYZ())))
		}
	}
	const turned, hidden = 0.22, 2.2 // the sine of an angle; times as rough
	var better float32
	if max(rough[0], rough[1]) > hidden*min(rough[0], rough[1]) {
		better = rough[0] - rough[1]
	} else if geom.Abs(s.facing.X) > turned {
		better = s.facing.X
	}
	return newFront(func(x, y int, p geom.Vec3) geom.Vec4 {
		here, away := front.at(x, y), geom.Smoothstep(0, 0.005, -p.X*geom.Clamp(1e6*better, -1, 1))
		return here.AddScaled(front.at(front.width-1-x, y).Sub(here), away)
	})
}

// evened lifts a shadow that lies on one side alone, as a nose's does under a lamp.
func evened(tints sheet) sheet {
	local, even := summarise(tints, func(_, _ geom.Vec3) float32 { return 1 }).blurred(0.003), geom.Splat(1)
	return newFront(func(x, y int, _ geom.Vec3) geom.Vec4 {
		here, there := brightness(local.mean(x, y, even)), brightness(local.mean(tints.width-1-x, y, even))
		wanted := geom.Clamp(1, min(here, there), max(here, there))
		return tints.at(x, y).XYZ().Scale(geom.Lerp(1, min(wanted/here, 2), 0.8)).With(1)
	})
}

// iris returns the albedo of the irises, from their lower halves, which no lid shades.
func (s selfie) iris(usual, skin geom.Vec3) geom.Vec3 {
	var colours []geom.Vec3
	for _, iris := range s.irises {
		for i := range 20 {
			angle := geom.Pi * (float32(i)/19*1.2 - 0.1)
			colours = append(colours, geom.Linear(s.photo.Sample(iris.Centre.AddScaled(geom.V(geom.Cos(angle), geom.Sin(angle), 0), 0.62*iris.Radius), 0.2*iris.Radius)))
		}
	}
	seen := quantile(colours, 0.4).Scale(brightness(skin) / brightness(usual))
	return seen.Scale(min(0.11/brightness(seen), 1)).Max(geom.SRGB(0x2d1a10))
}
