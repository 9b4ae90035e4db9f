package look

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// The zones whose length steps by itself, and then the whole head.
const (
	fringeZone = iota
	topZone
	sidesZone
	backZone
	allOver
	butFringe
)

var zoneKeys = [allOver]string{"fringe-length", "top", "sides", "back"}

// zoneOf returns the zone of a change's key, or -1.
func zoneOf(key string) int { return slices.Index(zoneKeys[:], key) }

// Shares says how far a strand belongs to each zone.
type Shares [allOver]float32

// SharesOf returns the zones of hair from its root and its dry length in m. Hair that
// hangs from the top belongs also to the side or back that it hangs over.
func (s *Styling) SharesOf(root geom.Vec3, dry float32, inFringe bool) Shares {
	up, behind := geom.Smoothstep(0.035, 0.07, root.Y), geom.Smoothstep(108, 128, geom.Abs(head.Azimuth(root)))
	front := geom.Smoothstep(-0.008, 0.008, frontness(root))
	if inFringe {
		return Shares{fringeZone: 1}
	} else if s.Cut.Fringe.Kind != "" && s.Cut.Finish.Comb != "forward" {
		front = 0
	}
	low := (1 - up) * (1 - front)
	if s.Cut.Finish.Comb != "out" {
		low = geom.Lerp(low, 1, geom.Smoothstep(0.02, 0.06, dry-1.5*root.Y))
	}
	return Shares{front, max(up, front), low * (1 - behind), low * behind}
}

// frontness is positive in the triangle from the top of the head to the corners of the forehead.
func frontness(root geom.Vec3) float32 { return min(root.Z-0.022-geom.Abs(root.X), root.Y-0.034) }

// curves say, for each zone and for all over, what becomes of each length in mm that
// the recipe cuts. Any run of trims, steps and growth is one such curve.
type curves [allOver + 1][longest + 1]float32

func (c *curves) at(zone int, length float32) float32 {
	i := min(int(length), longest-1)
	return geom.Lerp(c[zone][i], c[zone][i+1], length-float32(i))
}

// Length returns the stretched length in m that the edits leave of a strand.
func (p *Plan) Length(at Spot, shares *Shares, length float32) float32 {
	if c := p.curves; c != nil {
		mm := 1000 * length
		common := c.at(allOver, mm)
		sum := common
		for zone, share := range shares {
			if share > 0 {
				sum += share * (c.at(zone, mm) - common)
			}
		}
		if geom.Abs(sum-mm) > 0.01 {
			length = max(sum, min(common, 0.5)) / 1000
		}
	}
	return p.keep.limit(at, length)
}

// Stepped reports whether any length has been trimmed, stepped or grown.
func (p *Plan) Stepped() bool { return p.curves != nil }

// step returns one visible step in a stretched length in mm: a quarter of short hair,
// and the same for all long hair, so that a hem stays level.
func (p *Plan) step(longer bool) func(float32) float32 {
	r := p.Worn()
	dry := 1 - r.Curl().Shrinkage
	most := geom.Clamp(cmp.Or(r.hemStep(), 0.15*r.Length.Top*dry), 18, 45)
	return func(length float32) float32 {
		stretch := geom.Lerp(1, 1/dry, geom.Smoothstep(10, 80, length))
		quarter := 0.25*length + 1.2*stretch
		if longer {
			return min(length+min(quarter, most*stretch), max(length, longest))
		}
		return max(length-min(quarter/1.25, most*stretch), min(length, 0.5))
	}
}

// resize changes what cuts have left in a zone and, if uncut is set, all other lengths there.
func (p *Plan) resize(zone int, uncut bool, to func(mm float32) float32) {
	if p.sketching {
		return
	}
	fringed := p.Cut.Fringe.Kind != ""
	if zone == fringeZone && fringed { // A fringe is judged to the millimetre.
		whole := to
		to = func(length float32) float32 { return geom.Lerp(length, whole(length), 0.5) }
	}
	if uncut {
		c := p.curves.copied()
		for z := range c {
			if z == zone || zone == allOver || zone == butFringe && (z != fringeZone || !fringed) {
				for i, length := range c[z] {
					c[z][i] = to(length)
				}
			}
		}
		p.curves = c
	}
	dry := (1 - p.Worn().Curl().Shrinkage) / 1000
	p.keep = p.keep.each(func(root geom.Vec3, keep float32) float32 {
		switch inFringe := fringed && frontness(root) > 0; {
		case zone == butFringe && inFringe:
			return keep
		case zone >= allOver:
			return to(keep)
		default:
			return geom.Lerp(keep, to(keep), p.SharesOf(root, keep*dry, inFringe)[zone])
		}
	})
}

// restore takes back a zone's own steps, and its cuts to no more than a length in mm.
func (p *Plan) restore(zone int, within float32) {
	if p.curves != nil {
		p.curves = p.curves.copied()
		const toTheBrow = 70 // mm
		switch {
		case zone != fringeZone:
			p.curves[zone] = p.curves[allOver]
		case p.Cut.Length.Front*(1-p.Cut.Curl().Shrinkage) < toTheBrow: // It needs what has grown since.
			p.curves[zone] = p.curves[topZone]
		default: // It is cut to its line again.
			p.curves[zone] = (*curves)(nil).copied()[zone]
		}
	}
	p.keep = p.keep.each(func(root geom.Vec3, keep float32) float32 {
		if keep <= within && p.SharesOf(root, 0, frontness(root) > -0.006)[zone] > 0.3 {
			return notCut
		}
		return keep
	})
}

func (c *curves) copied() *curves {
	var copied curves
	if c != nil {
		copied = *c
		return &copied
	}
	for zone := range copied {
		for i := range copied[zone] {
			copied[zone][i] = float32(i)
		}
	}
	return &copied
}
