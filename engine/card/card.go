// Package card measures hair at rest for a stylist. No figure on a card is copied
// from the recipe. Start at Write, which makes a whole card, or Measure for the lengths alone.
package card

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Card is what a stylist cuts from. docs/card.md explains each field.
type Card struct {
	Texture hair.Texture    `json:"texture"`
	Colour  Colour          `json:"colour"`
	Falls   string          `json:"length"`
	Zones   map[string]Zone `json:"zones"`
	Beard   *Beard          `json:"beard,omitempty"`

	// Only Write fills in the rest.
	Shape   []Feature         `json:"shape,omitempty"`
	Guards  []Ladder          `json:"guards,omitempty"`
	Cords   *Cords            `json:"cords,omitempty"`
	Uneven  []string          `json:"uneven,omitempty"`
	Changes map[string]Change `json:"changes,omitempty"` // by zone, if the client gave their present hair
	Needs   []string          `json:"needs,omitempty"`
	Upkeep  []string          `json:"upkeep,omitempty"`
}

// Zone is the hair that grows on one part of the scalp. Stretched and Dry are
// medians. Most of it lies from Low to High, which older cards lack. All is stretched unless it is named dry.
type Zone struct {
	Stretched   float64    `json:"stretched_mm"`
	Dry         float64    `json:"dry_mm"`
	Shortest    float64    `json:"shortest_mm"`
	Longest     float64    `json:"longest_mm"`
	DryShortest float64    `json:"dry_shortest_mm"`
	DryLongest  float64    `json:"dry_longest_mm"`
	Low         float64    `json:"low_mm,omitempty"`
	High        float64    `json:"high_mm,omitempty"`
	DryLow      float64    `json:"dry_low_mm,omitempty"`
	DryHigh     float64    `json:"dry_high_mm,omitempty"`
	Guard       hair.Guard `json:"guard,omitzero"` // if one leaves most of the zone
}

// ZoneNames lists the zones in reading order. Left and right are the client's.
func ZoneNames() []string { return []string{"fringe", "top", "crown", "left", "right", "back", "nape"} }

// Measure returns the lengths and colour of hair on a head.
func Measure(h *head.Head, grown *hair.Hair, colour hair.Colour) Card {
	return newSurvey(h, grown).card(colour)
}

func (s *survey) card(colour hair.Colour) Card {
	c := Card{Texture: s.hair.Texture, Colour: colourOf(colour, s.hair), Falls: s.falls(), Zones: map[string]Zone{}, Beard: measureBeard(s.hair)}
	for _, name := range ZoneNames() {
		inZone := func(each strand) bool { return each.zone == name }
		if stretched := gather(s.strands, inZone, stretchedOf); len(stretched) > 0 {
			c.Zones[name] = zoneFrom(stretched, gather(s.strands, inZone, func(each strand) float32 { return each.dry }))
		}
	}
	return c
}

func zoneFrom(stretched, dry sample) Zone {
	low, high := float32(0.1), float32(0.9)
	if stretched.median() > 0.002*clipperRange { // A clipped part of a long zone is left to the guards.
		clipped, _ := slices.BinarySearch(stretched, 0.001*clipperRange)
		share := float32(clipped) / float32(len(stretched))
		low, high = geom.Lerp(share, 1, low), geom.Lerp(share, 1, high)
	}
	return Zone{
		Stretched: millimetres(stretched.median()), Shortest: millimetres(stretched.at(0)), Longest: millimetres(stretched.at(1)),
		Dry: millimetres(dry.median()), DryShortest: millimetres(dry.at(0)), DryLongest: millimetres(dry.at(1)),
		Low: millimetres(stretched.at(low)), High: millimetres(stretched.at(high)), DryLow: millimetres(dry.at(low)), DryHigh: millimetres(dry.at(high)),
		Guard: oneGuard(stretched),
	}
}

// occipital is the height of that bone in mm over the top of the ear.
const occipital = -25

// ZoneOf follows the usual sectioning: a horseshoe at the parietal ridge, with a
// triangle for the fringe; below it, a line behind each ear and the occipital bone.
func ZoneOf(root geom.Vec3, l head.Landmarks) string {
	switch aboveRidge, azimuth := root.Y > 0.58*l.Apex, head.Azimuth(root); {
	case root.Y > 0.04 && geom.Abs(root.X) < root.Z-0.028:
		return "fringe"
	case aboveRidge && root.Z > -0.025:
		return "top"
	case aboveRidge:
		return "crown"
	case azimuth >= 0 && azimuth < 118:
		return "left"
	case azimuth < 0 && azimuth > -118:
		return "right"
	case root.Y < l.EarTop+occipital/1000.0:
		return "nape"
	}
	return "back"
}

// mostOf returns the median of a measure, with each piece weighted by its length.
func (s *survey) mostOf(measure func(piece) float32) float32 {
	pieces := slices.SortedFunc(slices.Values(s.pieces), func(a, b piece) int { return cmp.Compare(measure(a), measure(b)) })
	var half float32
	for _, p := range pieces {
		half += p.dry / 2
	}
	for _, p := range pieces {
		if half -= p.dry; half <= 0 {
			return measure(p)
		}
	}
	return 0
}

// falls names where most of the hair ends.
func (s *survey) falls() string {
	switch l, tip := s.marks, s.mostOf(tipHeight); {
	case s.mostOf(dryLength) <= 0.025:
		return "clipped"
	case tip > l.EarTop:
		return "short"
	case tip > l.Lobe:
		return "ear"
	case tip > (l.Chin+collarbone(l))/2+0.015:
		return "chin"
	case tip > collarbone(l):
		return "shoulder"
	}
	return "long"
}
