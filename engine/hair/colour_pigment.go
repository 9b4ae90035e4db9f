package hair

import (
	"strings"

	"digitalsalon/engine/geom"
)

// tone is a mix of pigments, whatever their amount.
type tone struct {
	pheomelanin float32   // its share of the melanin; the rest is eumelanin
	dye         geom.Vec3 // absorption added, with the melanin's green as 1
}

var tones = map[string]tone{
	"natural":  {0.25, geom.V(0, 0.22, 0.12)},
	"ash":      {0, geom.V(0.08, 0.33, 0.15)},
	"pearl":    {0, geom.V(0, 0.7, 0.9)},
	"beige":    {0.2, geom.V(0, 0.3, 0.3)},
	"warm":     {0.5, geom.V(0, 0.22, 0.4)},
	"gold":     {0.8, geom.V(0, 0.45, 0.9)},
	"copper":   {1, geom.V(0, 0.9, 1.5)},
	"red":      {1, geom.V(0, 2.3, 1.9)},
	"mahogany": {0.5, geom.V(0, 0.95, 0.3)},
	"violet":   {0, geom.V(0.7, 1.8, 0.1)},
}

// levels are the ten levels: a name, and the mean of red and green albedo. That
// is nearer than luminance to how a colourist grades reds.
var levels = [...]struct {
	depth, family string
	lightness     float32
}{
	{"", "black", 0.0108}, {"darkest", "brown", 0.018}, {"dark", "brown", 0.03}, {"medium", "brown", 0.058}, {"light", "brown", 0.115},
	{"dark", "blonde", 0.17}, {"medium", "blonde", 0.24}, {"light", "blonde", 0.39}, {"very light", "blonde", 0.5}, {"lightest", "blonde", 0.66},
}

// absorption returns that of a unit of the tone, from the measured absorption of
// the two melanins (d'Eon et al. 2011).
func (t tone) absorption(level int) geom.Vec3 {
	melanin := geom.V(0.419, 0.697, 1.37).Lerp(geom.V(0.187, 0.4, 1.05), t.pheomelanin)
	return melanin.Scale(1/melanin.Y).AddScaled(t.dye, min(float32(level*level)/30, 1)) // Dark hair hides a tint.
}

// albedoOf returns the colour of a mass of hair. Light scatters many times in it,
// so it falls with the root of the absorption (Chiang et al. 2016), down to what
// the cuticle gives back.
func albedoOf(absorption geom.Vec3) geom.Vec3 {
	const scattering, cuticle = 5.9, 0.0075
	keratin := geom.V(0, 0.003, 0.009) // the pale yellow that no bleach lifts
	depth := absorption.Add(keratin).Sqrt().Scale(-scattering)
	return geom.V(geom.Exp(depth.X), geom.Exp(depth.Y), geom.Exp(depth.Z)).Add(geom.Splat(cuticle))
}

// pigmented returns the shade of a level from 1 to 10 in one tone or a blend of
// several: as much of their pigment as makes hair that light.
func pigmented(level int, blend ...string) Shade {
	var mix geom.Vec3
	for _, name := range blend {
		absorption := tones[name].absorption(level)
		mix = mix.AddScaled(absorption, 1/absorption.Y)
	}
	grade, least, most := levels[level-1], float32(0), float32(8)
	for range 24 {
		middle := (least + most) / 2
		if albedo := albedoOf(mix.Scale(middle)); (albedo.X+albedo.Y)/2 > grade.lightness {
			least = middle
		} else {
			most = middle
		}
	}
	toned := strings.Join(blend, " ")
	name := grade.family
	if toned != "natural" {
		name = toned + " " + name
	}
	return Shade{strings.TrimSpace(grade.depth + " " + name), level, toned, geom.ToSRGB(albedoOf(mix.Scale(least)))}
}
