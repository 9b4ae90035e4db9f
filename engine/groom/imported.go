package groom

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// transplant is an imported style's guides, moved onto one head.
type transplant struct {
	*stylist
	guides   []look.Guide // sorted by the X of their roots
	lengths  []float32    // of their lines, before they were moved
	recurled bool         // the recipe asks for another curl type than they show
	spacing  float32      // m between neighbouring roots
}

// growImported grows hair from a recipe's guides. Each lock follows one of them.
func growImported(h *head.Head, l look.Look, density Density) crop {
	t := newTransplant(h, l)
	roots := h.Scalp.Roots(density.Locks*density.StrandsPerLock, t.dice)

	// Roots whose hair goes the same way share a lock, so none crosses a parting.
	traits := make([]geom.Traits, len(roots))
	kernel.ForEach(density.Locks, func(part int) {
		for i := part * density.StrandsPerLock; i < (part+1)*density.StrandsPerLock; i++ {
			line := t.guides[t.nearest(roots[i].Position, func(int) float32 { return 0 })].Line
			traits[i] = geom.Traits{roots[i].Position, line[len(line)/2].Sub(line[0]).Unit().Scale(0.004 * t.cover(roots[i], line[0]))}
		}
	})
	bundles := geom.Divide(traits, density.Locks)

	// A lock takes a less used guide if one is near, so that few are left out.
	chosen, uses := make([]int, len(bundles)), make([]float32, len(t.guides))
	for i, bundle := range bundles {
		own := &traits[bundle[0]]
		chosen[i] = t.nearest(own[0], func(k int) float32 {
			line := t.guides[k].Line
			return min(uses[k], 2)*0.003 + line[len(line)/2].Sub(line[0]).Unit().Scale(0.004).Dist(own[1])
		})
		uses[chosen[i]]++
	}

	grown := &hair.Hair{Locks: make([]hair.Lock, len(bundles)), Texture: l.Recipe.Texture, Width: coverage / float32(len(roots))}
	kernel.ForEach(len(bundles), func(i int) {
		own := make([]head.Root, len(bundles[i]))
		for k, root := range bundles[i] {
			own[k] = roots[root]
		}
		grown.Locks[i] = t.lock(own, chosen[i], t.dice.For(i))
		grown.Locks[i].ID = int32(i)
	})
	t.fitStrands(grown)
	sections := make([]section, len(bundles))
	for i, bundle := range bundles {
		lock, middle := &grown.Locks[i], roots[bundle[0]]
		sections[i] = section{middle: middle, side: sign(lock.At(0.03).X), dice: t.dice.For(i), guide: lock.Line, line: lock.Line, step: lock.Step}
	}
	grown.SortLocks()
	// The file's hair has its own finish, which tools must not add again.
	l.Recipe.Finish.Clump, l.Recipe.Finish.Tousle, l.Recipe.Finish.Bend = 0, 0, 0
	return crop{newStylist(h, l, density), sections, grown}
}

func newTransplant(h *head.Head, l look.Look) *transplant {
	guides, texture, _ := l.Recipe.Imported.Guides.Unpack() // Check has passed them.
	t := &transplant{stylist: &stylist{Recipe: l.Recipe, head: h, marks: h.Landmarks, dice: geom.Dice(l.Seed)}, guides: guides, recurled: texture != l.Recipe.Texture}
	t.fitBody(l)
	before := reshapeScalp(h, guides)
	order := make([]int, len(guides))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(guides[a].Line[0].X, guides[b].Line[0].X) })
	t.guides = nil
	for _, i := range order {
		t.guides, t.lengths = append(t.guides, guides[i]), append(t.lengths, before[i])
	}

	gaps := make([]float32, len(guides))
	for i, g := range t.guides {
		other := t.nearest(g.Line[0], func(k int) float32 { return 1 - min(geom.Abs(float32(k-i)), 1) })
		gaps[i] = g.Line[0].Dist(t.guides[other].Line[0])
	}
	slices.Sort(gaps)
	t.spacing = gaps[len(gaps)*3/4]
	return t
}

// nearest returns the guide whose root is nearest to p, with a handicap in metres added.
func (t *transplant) nearest(p geom.Vec3, handicap func(guide int) float32) (best int) {
	start, _ := slices.BinarySearchFunc(t.guides, p.X, func(g look.Guide, x float32) int { return cmp.Compare(g.Line[0].X, x) })
	least := float32(1e9)
	for _, way := range [...]int{1, -1} {
		for k := start + min(way, 0); k >= 0 && k < len(t.guides); k += way {
			gap := t.guides[k].Line[0].Sub(p)
			if geom.Abs(gap.X) >= least {
				break
			}
			if gap.Dot(gap) < least*least {
				if cost := gap.Len() + handicap(k); cost < least {
					best, least = k, cost
				}
			}
		}
	}
	return best
}

// cover is 1 at a root that the file's hair covers, and 0 where it left the scalp
// bare. No two heads have the same hairline, so guides reach further along ours.
func (t *transplant) cover(root head.Root, guide geom.Vec3) float32 {
	reach := 2*t.spacing + geom.Lerp(0.022, 0.008, geom.Smoothstep(0.01, 0.035, root.Inside))
	return geom.Smoothstep(reach+0.006, reach, root.Position.Dist(guide))
}
