package kernel

import "digitalsalon/engine/geom"

// ScreenPoint is a shaded point of hair.
type ScreenPoint struct {
	At     vec4 // pixel, depth in slices, and half the width in pixels
	Colour vec4 // radiance, and a number from 0 to 1 for the strand
}

// ShadeFibres lights and projects each point of hair, and boxes the segment
// that starts there. A row is a FibreRow.
type ShadeFibres struct {
	Camera   Camera
	Lighting Lighting
	Rows     []FibreRow
	Points   []FibrePoints
	Shadows  [LightCount][]Floats
	Out      []ScreenPoint // a strand's next point is Lanes further on
	Boxes    []Boxes
}

func (k *ShadeFibres) Thread(row int32, lane Lane) {
	fibre := &k.Rows[row]
	first, last := fibre.Points.First, fibre.Points.First+fibre.Points.Count-1
	chance := geom.Hash(row*Lanes + lane + 77)
	tilt := 0.16*chance - 0.08
	var before vec4
	for i := first; i <= last; i++ {
		p := k.Points[i].Position.Get(lane)
		tangent := k.Points[min(i+1, last)].Position.Get(lane).Sub(k.Points[max(i-1, first)].Position.Get(lane)).Unit()
		f := newFibre(tangent, k.Camera.Eye.Sub(p).Unit(), fibre.Tint(lane, float32(i-first)/float32(last-first)), tilt, fibre.Gloss[lane])
		var radiance vec3
		open := float32(0.05)
		for l := range int32(LightCount) {
			light, reaching := &k.Lighting.Lights[l], k.Shadows[l][i][lane]
			radiance = radiance.Add(f.scatter(light.Toward, reaching).Mul(light.Colour))
			open += reaching * (0.9 / LightCount)
		}
		radiance = radiance.AddScaled(f.albedo.Mul(k.Lighting.Ambient), open).Scale(1 - k.Points[i].Buried[lane])

		at := k.Camera.Project(p)
		at.W *= 0.5 * k.Points[i].Width[lane]
		k.Out[i*Lanes+lane] = ScreenPoint{at, radiance.With(chance)}
		if i > first {
			// A long segment spans slices, and one that is buried could sort first, as a dark dash. So the lit ones go ahead.
			ahead := (open*(1-k.Points[i].Buried[lane]) + 0.3*chance) * geom.Clamp(2.5*p.Dist(k.Points[i-1].Position.Get(lane))*k.Camera.SlicesPerMetre-4, 0, 7)
			k.Boxes[i-1].setSegment(lane, before, at, 0.5-chance-ahead, &k.Camera)
		}
		before = at
	}
	k.Boxes[last].Slice[lane] = hidden
}

// Blends is, for each lane, a tint that eases in as Start + Rate × the share of
// the way along the row goes from 0 to 1. The zero value is none.
type Blends struct {
	Tint        Vec3s
	Start, Rate Floats
}

func (b *Blends) over(tint vec3, lane Lane, along float32) vec3 {
	t := geom.Saturate(b.Rate[lane]*along + b.Start[lane])
	return tint.Lerp(b.Tint.Get(lane), t*t*(3-2*t))
}

// Tint returns the square root of a strand's albedo at a share of the way along
// the row. Shades that are blended as tints pass through warm tones, as bleach does.
func (r *FibreRow) Tint(lane Lane, along float32) vec3 {
	own := r.Root.Get(lane).Lerp(r.Tip.Get(lane), geom.Sqrt(along)).Sqrt()
	return r.Regrowth.over(r.Placed.over(own, lane, along), lane, along)
}

// fibre is what scattering needs to know of one point, whatever the light.
type fibre struct {
	tangent, view    vec3
	albedo, tint     vec3 // tint is the colour of one pass through the fibre
	deep             vec3 // the colour that light takes on far inside the hair
	sinView, cosView float32
	tilt, gloss      float32
}

func newFibre(tangent, view, tint vec3, tilt, gloss float32) fibre {
	sin := tangent.Dot(view)
	deep := tint.Scale(1 / (max(tint.X, tint.Y, tint.Z) + 1e-6))
	return fibre{tangent, view, tint.Mul(tint), tint, deep, sin, geom.Sqrt(max(1-sin*sin, 1e-4)), tilt, gloss}
}

// scatter is Marschner's three lobes, in the separable form of Karis (2016),
// plus a diffuse term for multiple scattering. The cuticle's tilt parts the
// white reflection (R) from the coloured one (TRT); TT is the glow of hair lit
// from behind. reaching is the square root of the transmittance to the light.
func (f fibre) scatter(toLight vec3, reaching float32) vec3 {
	sinLight := f.tangent.Dot(toLight)
	cosLight := geom.Sqrt(max(1-sinLight*sinLight, 1e-4))
	facing := toLight.Dot(f.view)
	cosPhi := geom.Clamp((facing-sinLight*f.sinView)/(cosLight*f.cosView), -1, 1)
	offCone := sinLight + f.sinView + f.tilt

	behind := 0.5 - 0.5*facing
	r := (lobe(offCone+0.07, 0.11) + 0.12*lobe(offCone, 0.4)) * geom.Sqrt(0.5+0.5*cosPhi) * (0.115 + 0.25*f.albedo.Y + 0.22*behind*behind*behind)
	trt := lobe(offCone-0.11, 0.18) * (0.25 + 0.25*cosPhi) * 1.75
	tt := lobe(offCone-0.035, 0.25) * max(-cosPhi, 0) * 0.25

	direct := reaching * reaching
	single := geom.Splat(r*f.gloss).AddScaled(f.albedo.Lerp(f.tint, 0.2), trt*f.gloss+tt).Scale(direct)
	multiple := f.albedo.Mul(f.deep.Lerp(geom.Splat(1), reaching))
	return single.AddScaled(multiple, reaching*(0.05+0.36*cosLight))
}

// lobe is a bell of height 1, close to a Gaussian of the given deviation.
func lobe(x, deviation float32) float32 {
	bell := 1 / (1 + x*x*(0.14/(deviation*deviation)))
	return bell * bell * (bell * bell)
}
