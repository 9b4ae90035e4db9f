package hair

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Dye is the colour along one strand. It runs from Root to Tip, and then Placed
// and Regrowth are laid over that.
type Dye struct {
	Root, Tip        geom.Vec3
	Placed, Regrowth Blend
}

// Blend is an albedo that eases in between two distances from the root, in m.
// From is the greater where it fades out instead. The zero value is none.
type Blend struct {
	Albedo   geom.Vec3
	From, To float32
}

func (b Blend) over(tint geom.Vec3, distance float32) geom.Vec3 {
	if b.From == b.To {
		return tint
	}
	return tint.Lerp(b.Albedo.Sqrt(), geom.Smoothstep(b.From, b.To, distance))
}

// At returns the albedo at a distance along a strand of a length.
func (d Dye) At(distance, length float32) geom.Vec3 {
	tint := d.Regrowth.over(d.Placed.over(d.Root.Lerp(d.Tip, geom.Sqrt(distance/length)).Sqrt(), distance), distance)
	return tint.Mul(tint)
}

// Colourist lays a colour on one head of hair. Where a shade falls depends only
// on where a strand grows and how long it is, so a colour suits any cut and is
// placed afresh after one.
type Colourist struct {
	grey    float32
	base    geom.Vec3
	beard   geom.Vec3
	placed  []placed
	regrown Regrown
	longest float32 // m, of the longer hair
	apex    float32 // the height of the highest root
}

type placed struct {
	technique Technique
	albedo    geom.Vec3
}

var white = geom.V(0.5, 0.485, 0.46)

// NewColourist sizes up some hair.
func NewColourist(c Colour, h *Hair) *Colourist {
	k := &Colourist{grey: float32(c.Grey) / 100, base: c.Albedo(), beard: c.Beard(), regrown: h.Regrown}
	for _, p := range c.Placed {
		k.placed = append(k.placed, placed{p.Technique, p.Shade.Albedo()})
	}
	var styled []int
	for i := range h.Locks {
		if h.Locks[i].Source == Styled {
			k.apex, styled = max(k.apex, h.Locks[i].Line[0].Y), append(styled, i)
		}
	}
	if len(styled) > 0 {
		k.longest = h.Locks[styled[len(styled)/10]].Length()
	}
	return k
}

// Dye returns the colour of a lock's strand.
func (k *Colourist) Dye(lock *Lock, strand int) (d Dye) {
	if lock.Source == Facial {
		return k.whisker(lock, strand)
	}
	s := &lock.Strands[strand]
	base := k.base
	if k.grey > 0 {
		base = base.Lerp(white, k.greyness(s, strand))
	}
	// Matted hair scatters its shine every way, which is what shows its shape when it is black.
	base = base.AddScaled(geom.V(0.016, 0.014, 0.013), max(lock.Matt, 0))
	// Real hair differs from lock to lock and from hair to hair, and fades toward long ends.
	lighter := 0.13*lock.Shade + 0.1*s.Dice.Signed(20)
	vary := func(albedo geom.Vec3) geom.Vec3 {
		// Less pigment makes a strand paler, not only brighter.
		return albedo.Lerp(albedo.Sqrt(), 0.1*max(lighter, 0)).Scale(1 + 1.6*lighter)
	}
	base, faded := vary(base), geom.Smoothstep(0.03, 0.4, s.Length)
	d.Root = base.Lerp(base.Mul(geom.V(0.36, 0.3, 0.27)), 0.3+0.7*faded)
	d.Tip = base.Scale(1 + 0.22*faded).Min(geom.Splat(0.9))

	most := float32(0.02)
	for _, p := range k.placed {
		if p.technique == Roots {
			d.Regrowth = k.regrowth(vary(p.albedo).Scale(0.8), s)
			continue
		}
		// Of two shades on a strand, the one that covers more wins.
		stroke := k.paint(p.technique, lock, s)
		if cover := stroke.strength * (1 - (stroke.from+stroke.to)/(2*s.Length+1e-6)); cover > most {
			tint := base.Sqrt().Lerp(vary(p.albedo).Min(geom.Splat(0.9)).Sqrt(), stroke.strength)
			most, d.Placed = cover, Blend{tint.Mul(tint), stroke.from, stroke.to}
		}
	}
	k.coat(&d, lock, s, vary)
	return d
}

// greyness is 1 for a white hair. The temples go first.
func (k *Colourist) greyness(s *Strand, strand int) float32 {
	temple := geom.Smoothstep(0.045, 0.07, geom.Abs(s.Root.X)) * geom.Smoothstep(-0.04, 0.02, s.Root.Z)
	return whiteness(s, strand, k.grey*(1+(1-k.grey)*(0.9*temple-0.2+0.55*geom.Noise(s.Root.Scale(90)))))
}

// whiteness is 1 for a share of strands. The first strands of a lock are drawn wide
// when the others are left out, so they keep nearer the mean.
func whiteness(s *Strand, strand int, share float32) float32 {
	var own float32
	if s.Dice.Unit(22) < share {
		own = 1
	}
	if strand < 6 {
		return geom.Lerp(own, share, 0.6)
	}
	return own
}

// AtScalp returns the mean albedo of the hair where it leaves the skin.
func (c Colour) AtScalp() geom.Vec3 {
	if i := c.find(Roots); i >= 0 {
		return c.Placed[i].Shade.Albedo()
	}
	return c.Albedo().Lerp(white, 0.4*float32(c.Grey*c.Grey)/1e4)
}

// AtEnds returns the colour of ends that are cut off.
func (c Colour) AtEnds() Colour {
	ends := Colour{Shade: c.Shade, Grey: c.Grey}
	for _, p := range c.Placed {
		if p.Technique == Ombre || p.Technique == Tips || p.Technique == Balayage {
			ends.Shade = p.Shade
		} else if slices.Contains([]Technique{Highlights, Lowlights}, p.Technique) {
			ends.Placed = append(ends.Placed, p)
		}
	}
	return ends
}
