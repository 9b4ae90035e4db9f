package render

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

// wispAlbedo returns the colour of brows, lashes or a band beside hair of an
// albedo. Brows are darker than the hair and never a fashion shade.
func wispAlbedo(kind fibreKind, albedo geom.Vec3) geom.Vec3 {
	switch kind {
	case brow:
		return geom.V(1.4, 0.88, 0.58).Scale(0.004 + 0.15*min(albedo.Y+0.2*albedo.X, 0.4))
	case bead:
		return geom.SRGB(0xe0b868)
	case band:
		return geom.SRGB(0x1d4a44)
	}
	return geom.Splat(0.004)
}

// dye colours a copy of the rows.
func (f *fibres) dye(grown *hair.Hair, albedo geom.Vec3) {
	f.rows = slices.Clone(f.rows)
	for i, o := range f.origins {
		row := &f.rows[i]
		for lane := range kernel.Lane(kernel.Lanes) {
			root, gloss := wispAlbedo(o.kind, albedo), float32(0.15)
			tip := root
			if n := o.locks*kernel.Lanes + int(lane); o.kind == scalpHair && n < len(grown.Locks) {
				lock := &grown.Locks[n]
				strand := &lock.Strands[o.strand]
				root, tip = hair.Vary(albedo, lock, strand)
				gloss = (1 - 0.85*lock.Matt) * (1 + 0.5*strand.Dice.Signed(21)) * geom.Lerp(0.55, 1, geom.Smoothstep(0.005, 0.05, strand.Length))
			}
			row.Root.Set(lane, root)
			row.Tip.Set(lane, tip)
			row.Gloss[lane] = gloss
		}
	}
}
