// Package sprout grows hair where a client paints it, and in ready shapes of beard,
// by Algorithm 1 of the paper. Edits paint the triangles of the skin; each painted
// patch then grows a lock. Start at Bed.Add.
package sprout

import (
	"slices"
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

const (
	mm = 0.001
	// follicles is how many there are on each m² of skin.
	follicles = 80e4
	// firstID is that of the first grown lock, beyond any of a recipe's.
	firstID = 1 << 20
)

// Bed is every place on a head where hair could grow. Its follicles and their patches
// are fixed, so painting more leaves grown locks as they were. It is safe for concurrent use.
type Bed struct {
	head     *head.Head
	dice     geom.Dice
	diameter float32
	curl     hair.Curl

	lock    sync.Mutex
	skin    skin
	each    int // follicles in a patch
	patches [][]follicle
	kept    painting // after all but the last edit, which a preview keeps changing
}

// follicle is a root within a triangle.
type follicle struct {
	corners geom.Triangle
	weights geom.Vec3 // barycentric
	root    geom.Vec3
	dice    geom.Dice
}

// blend returns the mean of some value at the corners.
func (f *follicle) blend(at func(vertex int32) float32) float32 {
	return f.weights.Dot(geom.V(at(f.corners[0]), at(f.corners[1]), at(f.corners[2])))
}

// NewBed returns a client's bed. It costs nothing until hair is grown in it.
func NewBed(h *head.Head, l look.Look) *Bed {
	return &Bed{head: h, dice: geom.Dice(l.Seed).For(firstID), diameter: l.Diameter(), curl: l.Recipe.Texture.Curl()}
}

// Add returns a recipe's hair together with all that some edits grow.
func (b *Bed) Add(styled *hair.Hair, edits []look.Edit) *hair.Hair {
	first := slices.IndexFunc(edits, func(e look.Edit) bool { return e.Growth != nil })
	if first < 0 || len(styled.Locks) == 0 {
		return styled
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	b.sow(len(styled.Locks[0].Strands))
	painted := b.paint(edits[first:])

	locks := make([]hair.Lock, len(b.patches))
	const batch = 64
	kernel.ForEach(len(locks)/batch+1, func(part int) {
		for i := part * batch; i < min((part+1)*batch, len(locks)); i++ {
			locks[i] = b.grow(i, painted, styled)
		}
	})
	if locks = slices.DeleteFunc(locks, func(l hair.Lock) bool { return l.Line == nil }); len(locks) == 0 {
		return styled
	}
	all := *styled
	all.Locks, all.Grown = slices.Concat(styled.Locks, locks), hair.Grown{Beard: painted.beard, Shadow: b.shadow(painted)}
	all.SortLocks()
	return &all
}

// density returns the follicles on each m². Hair of very few strands a lock gets fewer, and wider.
func (b *Bed) density() float32 { return follicles * min(float32(b.each)/8, 1) }

// sow spreads follicles evenly over the skin, in patches of a number each.
func (b *Bed) sow(each int) {
	if b.each == each {
		return
	}
	b.each, b.skin = each, newSkin(b.head)
	var all []follicle
	var traits []geom.Traits
	vertices, due := b.head.Fine.Vertices, float32(0)
	for _, t := range b.head.Fine.Triangles {
		if min(b.skin.places[t[0]].bears, b.skin.places[t[1]].bears, b.skin.places[t[2]].bears) == 0 {
			continue
		}
		p, q, r := vertices[t[0]].Position, vertices[t[1]].Position, vertices[t[2]].Position
		for due += b.density() * faceOf(b.skin.places[t[0]].chart).crowding() * q.Sub(p).Cross(r.Sub(p)).Len() / 2; due >= 1; due-- {
			dice := b.dice.For(len(all))
			out, across := geom.Sqrt(dice.Unit(40)), dice.Unit(41)
			root := p.Lerp(q.Lerp(r, across), out)
			all = append(all, follicle{t, geom.V(1-out, out*(1-across), out*across), root, dice})
			// Patches mingle at their edges, and none joins the two sides of the mouth or nose.
			traits = append(traits, geom.Traits{root.AddScaled(dice.Vec(42), 1.5*mm), vertices[t[0]].Normal.Scale(6 * mm)})
		}
	}
	groups := geom.Divide(traits[:len(all)/each*each], len(all)/each)
	b.patches = make([][]follicle, len(groups))
	for i, group := range groups {
		patch := make([]follicle, each)
		for k := range patch {
			// The middle one stays first. The rest are shuffled, as a quick picture draws only a few.
			other := min(k, 1+int(all[group[k]].dice.Unit(45)*float32(k)))
			patch[k] = patch[other]
			patch[other] = all[group[k]]
		}
		b.patches[i] = patch
	}
}

// shadow returns how far roots darken each vertex of the skin.
func (b *Bed) shadow(p *painting) []float32 {
	shadow := make([]float32, b.skin.numbers)
	for i, c := range p.coats {
		if c.cover > 0 {
			dense := c.cover * b.skin.places[i].bears
			shadow[b.head.Fine.Vertices[i].Number] = dense * geom.Sqrt(dense) * geom.Lerp(0.16, 0.82, 1-geom.Exp(-min(c.length, c.keep)/(9*mm)))
		}
	}
	return shadow
}
