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
		return geom.SRGB(0xf2e2c8)
	case band:
		return geom.SRGB(0x1d4a44)
	}
	return geom.Splat(0.004)
}

// wispGloss keeps brows and lashes matt, or they would vanish on deep skin.
func wispGloss(kind fibreKind) float32 {
	if kind == brow || kind == lash {
		return 0.05
	}
	return 0.15
}

// dye colours a copy of the rows.
func (f *fibres) dye(grown *hair.Hair, colour hair.Colour) {
	f.rows = slices.Clone(f.rows)
	colourist, atScalp := hair.NewColourist(colour, grown), colour.AtScalp()
	lengths := make([]float32, len(grown.Locks))
	for i := range lengths {
		lengths[i] = grown.Locks[i].Length()
	}
	kernel.ForEach(len(f.rows), func(i int) {
		row, o := &f.rows[i], f.origins[i]
		for lane := range kernel.Lane(kernel.Lanes) {
			plain := wispAlbedo(o.kind, atScalp)
			dye, gloss, length := hair.Dye{Root: plain, Tip: plain}, wispGloss(o.kind), float32(0)
			if n := o.locks*kernel.Lanes + int(lane); o.kind == scalpHair && n < len(grown.Locks) {
				lock := &grown.Locks[n]
				strand := &lock.Strands[o.strand]
				dye, length = colourist.Dye(lock, o.strand), lengths[n]
				gloss = (1 - 0.72*lock.Matt) * (1 + 0.5*strand.Dice.Signed(21)) * geom.Lerp(0.55, 1, geom.Smoothstep(0.005, 0.05, strand.Length))
			}
			row.Root.Set(lane, dye.Root)
			row.Tip.Set(lane, dye.Tip)
			setBlend(&row.Placed, lane, dye.Placed, length)
			setBlend(&row.Regrowth, lane, dye.Regrowth, length)
			row.Gloss[lane] = gloss
		}
	})
}

// setBlend sets one lane of a row whose points are spread over a length.
func setBlend(blends *kernel.Blends, lane kernel.Lane, b hair.Blend, length float32) {
	var perMetre float32
	if b.To != b.From {
		perMetre = 1 / (b.To - b.From)
	}
	blends.Tint.Set(lane, b.Albedo.Sqrt())
	blends.Start[lane], blends.Rate[lane] = -b.From*perMetre, length*perMetre
}
