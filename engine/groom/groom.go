// Package groom grows a recipe into hair on a head. It gathers roots into locks,
// drapes each lock's line, draws the lines together into clumps, curls them and
// cuts each strand to length. Start at Grow; Growth.After then makes a look's cuts.
package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// Density is how finely hair is grown. The zero value is the recipe's own.
type Density struct {
	Locks, StrandsPerLock int
}

const (
	usualLocks = 1920
	// coverage is the width of all strands side by side, in metres: that of a
	// real head of hair, whatever their number.
	coverage = 9.5
	mm       = 0.001
)

// Growth is a look's hair before its edits. It never changes.
type Growth struct {
	stylist  *stylist
	sections []section // by lock ID
	hair     *hair.Hair
}

// Grow grows a look's recipe, and leaves its edits to After.
func Grow(h *head.Head, l look.Look, density Density) *Growth {
	if density == (Density{}) {
		density = Density{usualLocks, (l.Recipe.Strands + usualLocks - 1) / usualLocks}
		density.StrandsPerLock = min(density.StrandsPerLock, 80000/usualLocks)
	}
	if l.Recipe.Imported.Guides != "" {
		return growImported(h, l, density)
	}
	s := newStylist(h, l)
	roots := h.Scalp.Roots(density.Locks*density.StrandsPerLock, s.dice)
	sections := s.section(roots, density.StrandsPerLock)
	clumps := s.chooseClumps(sections)

	grown := &hair.Hair{Locks: make([]hair.Lock, len(sections)), Texture: l.Recipe.Texture, Width: coverage / float32(len(roots))}
	kernel.ForEach(len(sections), func(i int) { s.drape(&sections[i]) })
	kernel.ForEach(len(clumps), func(i int) { s.shapeClump(&clumps[i]) })
	kernel.ForEach(len(sections), func(i int) {
		grown.Locks[i] = s.dress(&sections[i], nearestClump(clumps, &sections[i]))
		grown.Locks[i].ID = int32(i)
	})
	if s.tie != nil {
		grown.Bands = s.tie.band()
	}
	grown.SortLocks()
	return &Growth{s, sections, grown}
}

// stylist is a recipe fitted to a head.
type stylist struct {
	look.Recipe
	head *head.Head
	dice geom.Dice
	curl hair.Curl
	tie  *tie

	whorl       geom.Vec3 // the back end of the parting
	partingFrom geom.Vec3 // its front end, which is the point of any fringe
}

func newStylist(h *head.Head, l look.Look) *stylist {
	s := &stylist{Recipe: l.Recipe, head: h, dice: geom.Dice(l.Seed), curl: l.Recipe.Texture.Curl()}
	apex, parting := h.Landmarks.Apex, s.Finish.Parting*mm
	s.whorl = geom.V(0.55*parting, 0.9*apex, -0.048)
	s.partingFrom = geom.V(parting, 0.7*apex, 0.11)
	if s.Fringe.Kind != "" {
		s.partingFrom = geom.V(0.8*parting, apex, 0.022)
	}
	if s.Tie.At != "" {
		s.tie = newTie(h, s.Tie.At)
	}
	return s
}
