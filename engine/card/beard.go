package card

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
)

// Beard is all the facial hair.
type Beard struct {
	Name string `json:"name,omitempty"` // of a ready shape; empty once it is painted on
	Zone
	Outline []Feature `json:"outline,omitempty"` // only Write fills it in
}

// Title names the beard for a stylist.
func (b Beard) Title() string {
	if b.Name == "" {
		return "the client’s own shape"
	}
	return strings.ReplaceAll(b.Name, "-", " ")
}

// Lengths says how long the beard is.
func (b Beard) Lengths() string {
	text := both(b.Stretched)
	if dry := Metric(b.Dry); dry != Metric(b.Stretched) {
		text += fmt.Sprintf(" stretched, %s dry", dry)
	}
	if guard, clipped := guardFor(float32(b.Stretched / 1000)); clipped && len(b.Outline) == 0 { // An outline has its own.
		text += "; nearest guard " + guard.String()
	}
	if b.Longest > b.Stretched+2 {
		text += "; longest " + Metric(b.Longest)
	}
	return text
}

// measureBeard returns nil for a clean-shaven face.
func measureBeard(grown *hair.Hair) *Beard {
	var dry, stretched sample
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		for k := 0; lock.Source == hair.Facial && k < len(lock.Strands); k++ {
			if length := lock.Strands[k].Length; length > 0 {
				dry, stretched = append(dry, length), append(stretched, length*lock.Stretch)
			}
		}
	}
	if len(dry) == 0 {
		return nil
	}
	slices.Sort(dry)
	slices.Sort(stretched)
	return &Beard{Name: grown.Grown.Beard, Zone: zoneFrom(stretched, dry)}
}
