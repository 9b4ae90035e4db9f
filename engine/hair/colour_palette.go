package hair

import "slices"

func (s Shade) called(name string) Shade {
	s.Name = name
	return s
}

// onSwatches is how many of the named shades are in the Palette.
const onSwatches = 16

// named are the shades with names of their own. Fashion shades are direct dyes
// on bleached hair, so they are given as colours rather than as pigment.
var named = []Shade{
	pigmented(1, "natural"),
	pigmented(3, "natural"),
	pigmented(4, "warm").called("chocolate"),
	pigmented(5, "natural"),
	pigmented(7, "warm", "gold").called("caramel"),
	pigmented(8, "gold").called("honey blonde"),
	pigmented(9, "ash").called("ash blonde"),
	pigmented(10, "pearl").called("platinum"),
	pigmented(5, "copper").called("auburn"),
	pigmented(7, "copper").called("copper"),
	{"burgundy", 4, "red violet", 0x5c1626},
	{"red", 6, "intense red", 0x9e1f1c},
	{"silver", 9, "silver grey", 0xb4b5b8},
	{"pink", 9, "pastel pink", 0xe09aa4},
	{"violet", 5, "violet", 0x5f3a86},
	{"blue", 4, "blue", 0x244a86},

	pigmented(2, "natural").called("espresso"),
	pigmented(4, "warm", "copper").called("chestnut"),
	pigmented(4, "mahogany").called("mahogany"),
	pigmented(8, "copper").called("strawberry blonde"),
	{"blue black", 1, "blue", 0x14171f},
	{"white", 10, "clear", 0xdedcd8},
	{"rose gold", 8, "pink gold", 0xcf9585},
	{"peach", 9, "pastel copper", 0xe8a888},
	{"magenta", 6, "intense pink", 0xa82664},
	{"lavender", 9, "pastel violet", 0xb39fcb},
	{"teal", 5, "blue green", 0x226b70},
	{"green", 5, "green", 0x2c6442},
}

// bases are the levels that hair is bleached to before a direct dye.
var bases = map[string]int{
	"silver": 10, "white": 10, "pink": 10, "peach": 10, "lavender": 10, "rose gold": 9, "blue": 9, "teal": 9, "violet": 8, "green": 8, "magenta": 8,
}

// Fashion reports whether the shade is a direct dye on bleached hair.
func (s Shade) Fashion() bool { return bases[s.Name] > 0 }

// Base returns the level that hair must be at to take the shade.
func (s Shade) Base() int { return max(bases[s.Name], s.Level) }

// Palette lists the shades that are offered as swatches, natural ones first.
func Palette() (palette []Colour) {
	for _, shade := range named[:onSwatches] {
		palette = append(palette, Colour{Shade: shade})
	}
	return palette
}

// FindColour returns the colour that a text names in full, base and all.
func FindColour(text string) (Colour, bool) {
	order, err := ParseOrder(text)
	return order.On(Colour{}), err == nil && order.Base != Shade{}
}

func findShade(name string) (Shade, bool) {
	i := slices.IndexFunc(named, func(s Shade) bool { return s.Name == name })
	if i < 0 {
		return Shade{}, false
	}
	return named[i], true
}

// usualShade returns what a stylist would place on a base if left to choose.
func usualShade(t Technique, base Shade) Shade {
	lift := 3
	switch t {
	case Roots:
		return pigmented(min(max(base.Level-4, 1), 4), "natural")
	case Lowlights:
		return pigmented(max(base.Level-3, 1), "natural")
	case MoneyPiece:
		lift = 5
	case Ombre, Tips, Balayage, Highlights:
	}
	level := min(max(base.Level+lift, 6), len(levels))
	if albedo := base.Albedo(); albedo.X > 2.2*albedo.Z {
		return pigmented(level, "gold")
	}
	return pigmented(level, "beige")
}
