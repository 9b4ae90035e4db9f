package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// SkinTones is the number of skin tones.
const SkinTones = len(tones)

var tones = [...]uint32{0xe2c2b0, 0xd9b39d, 0xd1a88c, 0xc49a7c, 0xb5896b, 0xa1775b, 0x8c654e, 0x755240, 0x5d4134, 0x48332b}

// inTone returns the head with its skin repainted.
func (h *Head) inTone(tone int) *Head {
	toned := *h
	toned.Face.skin = geom.SRGB(tones[tone-1])
	from, to := h.Face.skin, toned.Face.skin
	for _, s := range []*Surface{&toned.Coarse, &toned.Fine} {
		s.Vertices = slices.Clone(s.Vertices)
		for i := range s.Vertices {
			if v := &s.Vertices[i]; v.Flesh > 0 {
				v.Albedo = v.Albedo.Mul(geom.V(to.X/from.X, to.Y/from.Y, to.Z/from.Z))
			}
		}
	}
	return &toned
}
