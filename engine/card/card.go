// Package card measures hair at rest for a stylist. Nothing on a card is copied
// from the recipe. Start at Measure.
package card

import (
	"cmp"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Card is what a stylist cuts from.
type Card struct {
	Texture hair.Texture    `json:"texture"`
	Colour  Colour          `json:"colour"`
	Falls   string          `json:"length"`
	Zones   map[string]Zone `json:"zones"`
	Beard   *Beard          `json:"beard,omitempty"`
}

// Colour is the target shade.
type Colour struct {
	Level     int    `json:"level"`
	Name      string `json:"name"`
	Tone      string `json:"tone"`
	Technique string `json:"technique,omitempty"` // any grey, and shades placed on this one
}

// Zone is the hair that grows on one part of the scalp. Stretched and Dry are
// medians; Shortest and Longest are stretched too.
type Zone struct {
	Stretched float64 `json:"stretched_mm"`
	Dry       float64 `json:"dry_mm"`
	Shortest  float64 `json:"shortest_mm"`
	Longest   float64 `json:"longest_mm"`
}

// ZoneNames lists the zones in reading order. Left and right are the client's.
func ZoneNames() []string { return []string{"fringe", "top", "crown", "left", "right", "back", "nape"} }

// Measure returns the card of hair on a head.
func Measure(h *head.Head, grown *hair.Hair, colour hair.Colour) Card {
	dry, stretched := map[string][]float32{}, map[string][]float32{}
	var ends []end
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		if lock.Source != hair.Styled {
			continue
		}
		ends = append(ends, end{lock.Length(), lock.At(lock.Length()).Y})
		for _, s := range lock.Strands {
			zone := ZoneOf(s.Root, h.Landmarks)
			length := s.Length
			if grown.Own > 0 {
				length = min(length, grown.Own/lock.Stretch)
			}
			dry[zone], stretched[zone] = append(dry[zone], length), append(stretched[zone], length*lock.Stretch)
		}
	}
	c := Card{
		Texture: grown.Texture, Colour: Colour{colour.Level, colour.Name, colour.Tone, colour.Technique()},
		Falls: falls(ends, h.Landmarks), Zones: map[string]Zone{}, Beard: measureBeard(grown),
	}
	if brushed := grown.Brushed(); len(brushed) > 0 {
		c.Colour.Technique = strings.TrimPrefix(c.Colour.Technique+"; hand-painted "+strings.Join(brushed, ", "), "; ")
	}
	for name, lengths := range stretched {
		c.Zones[name] = zoneFrom(lengths, dry[name])
	}
	return c
}

func zoneFrom(stretched, dry []float32) Zone {
	middle := median(stretched)
	return Zone{millimetres(middle), millimetres(median(dry)), millimetres(stretched[0]), millimetres(stretched[len(stretched)-1])}
}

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
	case root.Y < l.EarTop-0.025:
		return "nape"
	}
	return "back"
}

// end is a lock's dry length and the height of its tip.
type end struct{ length, height float32 }

// mostOf returns the median of a measure, with each lock weighted by its length.
func mostOf(ends []end, measure func(end) float32) float32 {
	slices.SortFunc(ends, func(a, b end) int { return cmp.Compare(measure(a), measure(b)) })
	var half float32
	for _, e := range ends {
		half += e.length / 2
	}
	for _, e := range ends {
		if half -= e.length; half <= 0 {
			return measure(e)
		}
	}
	return 0
}

// falls names where most of the hair ends.
func falls(ends []end, l head.Landmarks) string {
	length, tip := mostOf(ends, func(e end) float32 { return e.length }), mostOf(ends, func(e end) float32 { return e.height })
	collarbone := l.Shoulder - 0.01
	switch {
	case length <= 0.025:
		return "clipped"
	case tip > l.EarTop:
		return "short"
	case tip > l.Lobe:
		return "ear"
	case tip > (l.Chin+collarbone)/2+0.015:
		return "chin"
	case tip > collarbone:
		return "shoulder"
	}
	return "long"
}

// median sorts values and returns the middle one.
func median(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

func millimetres(metres float32) float64 { return float64(int(metres*1e4+0.5)) / 10 }
