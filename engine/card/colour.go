package card

import (
	"fmt"
	"strings"

	"digitalsalon/engine/hair"
)

// Colour is the target shade.
type Colour struct {
	Level     int    `json:"level"`
	Name      string `json:"name"`
	Tone      string `json:"tone"`
	Technique string `json:"technique,omitempty"` // any grey, and shades placed on this one

	Lift      *int   `json:"lift,omitempty"`   // levels up from the present colour, if that was given
	Advice    string `json:"advice,omitempty"` // an estimate of the work
	PatchTest bool   `json:"patch_test,omitempty"`
}

func colourOf(c hair.Colour, grown *hair.Hair) Colour {
	colour := Colour{Level: c.Level, Name: c.Name, Tone: c.Tone, Technique: c.Technique()}
	var names []string
	for _, shade := range grown.Brushed() {
		names = append(names, shade.Name)
	}
	if len(names) > 0 {
		colour.Technique = strings.TrimPrefix(colour.Technique+"; hand-painted "+strings.Join(names, ", "), "; ")
	}
	return colour
}

// Dyes lists what a client can say that their hair has had on it.
func Dyes() []string {
	return []string{"Never dyed", "Salon colour", "Box dye", "Bleach", "Henna", "Not sure"}
}

// shadesOf returns every shade that is put on the hair, given the one that it has.
func shadesOf(target hair.Colour, grown *hair.Hair, present hair.Shade) []hair.Shade {
	shades := grown.Brushed()
	if target.Shade != present {
		shades = append(shades, target.Shade)
	}
	for _, placed := range target.Placed {
		shades = append(shades, placed.Shade)
	}
	return shades
}

// advise works out what it takes to reach some shades, and reports whether that is probably several visits.
func (c *Colour) advise(shades []hair.Shade, present hair.Shade, dye string) (several bool) {
	base, direct := 0, false
	for _, shade := range shades {
		base, direct = max(base, shade.Base()), direct || shade.Fashion()
	}
	if c.PatchTest = len(shades) > 0; present.Level == 0 {
		c.Advice = fmt.Sprintf("The lift is unknown, as the present colour was not given. The lightest part needs a base of level %d.", base)
		return false
	}
	lift := max(base-present.Level, 0)
	c.Lift = &lift
	levels := fmt.Sprintf("Lift %s, from %d to %d", counted(lift, "level"), present.Level, base)
	tinted := dye == "Salon colour" || dye == "Box dye" || dye == "Henna"
	switch {
	case len(shades) == 0:
		c.Advice = "No colour service: this is the present colour."
		return false
	case lift == 0 && present.Level-base >= 3:
		c.Advice = "No lift. It goes much darker, so fill the warmth back in first."
	case lift == 0:
		c.Advice = "No lift: deposit only."
	case lift > 3 || direct:
		c.Advice = levels + ": needs lightening."
	case tinted:
		c.Advice = levels + ": needs lightening, as tint will not lift the earlier dye."
	case dye == "Never dyed":
		c.Advice = levels + ": tint alone should do it."
	default:
		c.Advice = levels + ": tint will do it only on hair with no earlier tint."
	}
	if several = lift > 5 || lift > 3 && (dye == "Box dye" || dye == "Henna"); several {
		c.Advice += " Probably several visits."
	}
	switch {
	case dye == "Henna":
		c.Advice += " Henna may not lift, and can react: strand test first."
	case dye == "Bleach":
		c.Advice += " It has been bleached: check its elasticity first."
	case lift > 0 && dye != "Never dyed" && dye != "Salon colour":
		c.Advice += " Strand test first."
	}
	return several
}
