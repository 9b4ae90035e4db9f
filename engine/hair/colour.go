package hair

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Colour is a shade of hair. Looks store it whole, so a saved look keeps its
// colour when the palette changes.
type Colour struct {
	Name  string `json:"name"`
	Level int    `json:"level"` // 1 black to 10 lightest blonde
	Tone  string `json:"tone"`
	RGB   uint32 `json:"rgb"` // 0xRRGGBB in even light
}

// Palette lists the shades on offer, natural ones first.
func Palette() []Colour {
	return []Colour{
		{"black", 1, "natural", 0x1c1816},
		{"dark brown", 3, "natural", 0x38261c},
		{"chocolate", 4, "warm brown", 0x52331f},
		{"light brown", 5, "natural", 0x765336},
		{"caramel", 7, "gold copper", 0x9c7046},
		{"honey blonde", 8, "gold", 0xbd9468},
		{"ash blonde", 9, "ash", 0xc2a98e},
		{"platinum", 10, "pearl", 0xe4ccb6},
		{"auburn", 5, "copper red", 0x70361e},
		{"copper", 7, "copper", 0x9c5a34},
		{"burgundy", 4, "red violet", 0x5c1626},
		{"red", 6, "intense red", 0x9e1f1c},
		{"silver", 9, "silver grey", 0xb4b5b8},
		{"pink", 9, "pastel pink", 0xe09aa4},
		{"violet", 5, "violet", 0x5f3a86},
		{"blue", 4, "blue", 0x244a86},
	}
}

// FindColour returns the shade with a name.
func FindColour(name string) (Colour, bool) {
	palette := Palette()
	i := slices.IndexFunc(palette, func(c Colour) bool { return c.Name == name })
	if i < 0 {
		return Colour{}, false
	}
	return palette[i], true
}

// Albedo returns the shade in linear light.
func (c Colour) Albedo() geom.Vec3 { return geom.SRGB(c.RGB) }

// Vary returns the albedo at the root and tip of one strand of a shade. Real
// hair differs from lock to lock and from hair to hair, and fades toward long ends.
func Vary(albedo geom.Vec3, lock *Lock, s *Strand) (root, tip geom.Vec3) {
	lighter := 0.13*lock.Shade + 0.1*s.Dice.Signed(20)
	// Less pigment makes a strand paler, not only brighter.
	albedo = albedo.Lerp(albedo.Sqrt(), 0.1*max(lighter, 0)).Scale(1 + 1.6*lighter)
	faded := geom.Smoothstep(0.03, 0.4, s.Length)
	return albedo.Lerp(albedo.Mul(geom.V(0.36, 0.3, 0.27)), 0.3+0.7*faded), albedo.Scale(1 + 0.22*faded).Min(geom.Splat(0.9))
}
