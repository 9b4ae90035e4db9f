package main

import (
	"slices"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// outline is a shape of hair, for comparing styles on one head: for each patch of the
// scalp, where its strands pass on average, and how they coil.
type outline map[[3]int]*patch

const stations = 4 // along a strand

type patch struct {
	strands float32
	sums    [stations + 2]geom.Vec3 // then the coil's width and pitch and the length; then the thinning
}

// twins returns, for each style of a cut, the ID of an earlier one that has its shape on a head.
func twins(h *head.Head, cut []catalog.Entry) []string {
	outlines, ids := make([]outline, len(cut)), make([]string, len(cut))
	density, across := groom.Density{Locks: 640, StrandsPerLock: 3}, float32(0.025)
	if own, _ := cut[0].Style(); own.Recipe.Set.Kind == "ripples" { // They are too fine for that.
		density, across = groom.Density{}, 0.004
	}
	kernel.ForEach(len(cut), func(i int) {
		if style, err := cut[i].Style(); err == nil { // check reports it.
			outlines[i] = outlineOf(groom.Grow(h, look.Of(style.Recipe), density).After(nil), across)
		}
	})
	for i := range cut {
		if k := slices.IndexFunc(outlines[:i], outlines[i].same); k >= 0 {
			ids[i] = cut[k].ID
		}
	}
	return ids
}

// outlineOf divides the scalp into patches some metres across.
func outlineOf(grown *hair.Hair, across float32) outline {
	o := outline{}
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		for _, s := range lock.Strands {
			key := [3]int{int(geom.Floor(s.Root.X / across)), int(geom.Floor(s.Root.Y / across)), int(geom.Floor(s.Root.Z / across))}
			if o[key] == nil {
				o[key] = &patch{}
			}
			p := o[key]
			p.strands++
			for k := range stations {
				p.sums[k] = p.sums[k].Add(lock.At(s.Length * float32(k+1) / stations).Sub(lock.Line[0]))
			}
			coil := geom.V(2*lock.Frames[len(lock.Frames)/2].Radius, min(lock.Coil.Pitch, s.Length), s.Length)
			p.sums[stations] = p.sums[stations].Add(coil)
			p.sums[stations+1].X += 0.003 * s.Fine // A third thinner counts as a millimetre.
		}
	}
	return o
}

// same reports whether no patch differs by a millimetre.
func (o outline) same(other outline) bool {
	const least, fewest = 0.001, 6 // m; strands
	for key, a := range o {
		b := other[key]
		if a.strands < fewest {
			continue
		}
		if b == nil {
			return false
		}
		for k := range a.sums {
			if a.sums[k].Scale(1/a.strands).Dist(b.sums[k].Scale(1/b.strands)) >= least {
				return false
			}
		}
	}
	return len(o) > 0
}
