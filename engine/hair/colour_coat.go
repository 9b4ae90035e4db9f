package hair

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Coat is a shade that is brushed on a lock, from a dry distance in m to its ends.
type Coat struct {
	Shade *Shade // nil for none
	From  float32
}

// Regrown is the undyed root of dyed hair. The zero value is none.
type Regrown struct {
	Albedo geom.Vec3
	Length float32 // m, stretched
}

// coat lays brushed shades and regrowth over a strand's dye.
func (k *Colourist) coat(d *Dye, lock *Lock, s *Strand, vary func(geom.Vec3) geom.Vec3) {
	// A brush leaves a feathered edge.
	soft := min(0.02, 0.25*s.Length) + 1e-4
	blendOf := func(c Coat) Blend {
		from := c.From + 0.7*soft*s.Dice.Signed(26)
		return Blend{vary(c.Shade.Albedo()).Min(geom.Splat(0.9)), from - soft, from + soft}
	}
	if under, over := lock.Coats[0], lock.Coats[1]; over.Shade != nil {
		b := blendOf(under)
		d.Regrowth = Blend{d.Root.Lerp(d.Tip, 0.4), b.To, b.From}
		d.Root, d.Tip, d.Placed = b.Albedo, b.Albedo, blendOf(over)
	} else if under.Shade != nil {
		d.Placed = blendOf(under)
	}
	if grown := k.regrown.Length / lock.Stretch; grown > max(d.Regrowth.To, 0) {
		edge := 0.002 + 0.15*grown
		grown += 0.6 * edge * s.Dice.Signed(25)
		d.Regrowth = Blend{vary(k.regrown.Albedo).Scale(0.8), grown + edge, grown - edge}
	}
}

// Brushed returns the shades that are brushed on the hair.
func (h *Hair) Brushed() (shades []Shade) {
	for i := range h.Locks {
		for _, c := range h.Locks[i].Coats {
			if c.Shade != nil && !slices.Contains(shades, *c.Shade) {
				shades = append(shades, *c.Shade)
			}
		}
	}
	return shades
}
