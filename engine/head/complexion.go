package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// complexion is the albedo of skin and lips.
type complexion struct{ skin, lips geom.Vec3 }

func complexionOf(skin, lips uint32) complexion { return complexion{geom.SRGB(skin), geom.SRGB(lips)} }

// SkinTones is the number of skin tones.
const SkinTones = len(skinTones)

var skinTones = [...]complexion{
	complexionOf(0xe0bba6, 0xc0837f), complexionOf(0xd6af99, 0xbb7a73), complexionOf(0xcba389, 0xb5756a), complexionOf(0xbe967c, 0xaa6d61),
	complexionOf(0xae866c, 0x9e6458), complexionOf(0x9b755d, 0x905b4f), complexionOf(0x87644f, 0x805046), complexionOf(0x735341, 0x6f453c),
	complexionOf(0x614433, 0x5e3a33), complexionOf(0x4d362a, 0x4e312c),
}

// Depth returns how deep the skin is, from 0 for the palest to 1.
func (f Face) Depth() float32 {
	palest, deepest := skinTones[0].skin.Sqrt(), skinTones[SkinTones-1].skin.Sqrt()
	return geom.Saturate((palest.Y - f.complexion.skin.Sqrt().Y) / (palest.Y - deepest.Y))
}

// repainted returns the head in another complexion. All that is painted on skin
// is a tint of it, so this scales the albedo and shares everything else.
func (h *Head) repainted(to complexion) *Head {
	ratio := func(a, b geom.Vec3) geom.Vec3 { return geom.V(a.X/b.X, a.Y/b.Y, a.Z/b.Z) }
	skin, lips := ratio(to.skin, h.Face.complexion.skin), ratio(to.lips, h.Face.complexion.lips)
	other := *h
	other.Face.complexion = to
	for _, s := range []*Surface{&other.Coarse, &other.Fine} {
		s.Vertices = slices.Clone(s.Vertices)
		for i := range s.Vertices {
			if v := &s.Vertices[i]; v.Flesh > 0 {
				v.Albedo = v.Albedo.Mul(skin.Lerp(lips, v.lips))
			}
		}
	}
	return &other
}

// SkinLike returns the albedo of skin that looks some colour in a photo. A photo's white balance and exposure are
// unknown, so it keeps near the skin tones on offer.
func SkinLike(seen geom.Vec3) geom.Vec3 {
	const ownHue = 0.25
	// Deep skin in a strong light is still richer in colour than pale skin in a dim one.
	const usualRichness = 2.4
	level := seen.Y * geom.Clamp(geom.Sqrt(usualRichness*seen.Z/(seen.X+1e-4)), 0.62, 1.25)
	// Cameras lift deep skin and hold pale skin back.
	level = geom.Curve{{At: 0.05, Value: skinTones[SkinTones-1].skin.Y}, {At: 0.14, Value: 0.1}, {At: 0.3, Value: 0.33}, {At: 0.56, Value: skinTones[0].skin.Y}}.Value(level)
	usual := skinTones[geom.Nearest(SkinTones, func(i int) float32 { return geom.Abs(skinTones[i].skin.Y - level) })].skin
	usual = usual.Scale(level / usual.Y)
	return usual.Lerp(seen.Scale(level/(seen.Y+1e-4)).Min(usual.Scale(1.5)).Max(usual.Scale(0.5)), ownHue)
}
