package groom

import (
	"reflect"
	"slices"
	"sync"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sprout"
)

// Growth makes a client's hair after any edits. It remembers what it made last, and
// works again only on the locks that differ. It is safe for concurrent use.
type Growth struct {
	head    *head.Head
	look    look.Look
	density Density
	bed     *sprout.Bed

	mutex       sync.Mutex
	cut, retied *stock
}

// Grow returns the growth of a look's recipe, and leaves its edits to After.
func Grow(h *head.Head, l look.Look, density Density) *Growth {
	return &Growth{head: h, look: l, density: density, bed: sprout.NewBed(h, l)}
}

// After returns the hair once the edits are made and it has settled. Of colour it has
// only what is brushed on or grown in.
func (g *Growth) After(edits []look.Edit) *hair.Hair {
	l := g.look
	l.Edits = edits
	return g.Planned(l.Plan(), edits, false).Hair
}

// Result is hair with some facts about how it was made.
type Result struct {
	Hair *hair.Hair
	// Sectioning is equal for two results whose locks have the same roots and IDs.
	Sectioning any
	Tied       float32 // the share of the hair gathered for a tie that reaches it
}

// Planned is After for edits that are folded already, on a dry day or a humid one.
func (g *Growth) Planned(plan look.Plan, edits []look.Edit, humid bool) Result {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	s := g.stockFor(&plan)
	styled, tied := s.after(&plan, humid)
	return Result{g.bed.Add(styled, edits), s.identity, tied}
}

func (g *Growth) stockFor(plan *look.Plan) *stock {
	if g.cut == nil || !reflect.DeepEqual(g.cut.recipe, plan.Cut) {
		g.cut, g.retied = g.newStock(plan.Cut, g.density), nil
	}
	if !plan.Retied() {
		return g.cut
	}
	if r := g.cut.tiedAs(plan); g.retied == nil || !reflect.DeepEqual(g.retied.recipe, r) {
		if g.retied = g.newStock(r, g.cut.stylist.density); r.Braid.Kind == "" { // Cords are as long up as down.
			g.retied.takeHairOf(g.cut)
		}
	}
	return g.retied
}

// stock is a crop, ready to be edited.
type stock struct {
	crop
	recipe   look.Recipe
	identity *int
	lots     []lot // one for each lock
	clumps   sync.Map
}

// lot is what is known of one lock.
type lot struct {
	spots   []look.Spot // of its strands
	have    []float32   // their stretched lengths before any edit
	refit   bool        // those are not the lengths that it grew to
	treated treatment   // how it was last made, and to what lengths
	lengths []float32
	made    hair.Lock
}

func (g *Growth) newStock(r look.Recipe, density Density) *stock {
	l := g.look
	l.Recipe = r
	return &stock{crop: growCrop(g.head, l, density), recipe: r, identity: new(int)}
}

func (s *stock) survey() {
	if s.lots != nil {
		return
	}
	s.lots = make([]lot, len(s.hair.Locks))
	kernel.ForEach(len(s.lots), func(i int) {
		lock, lot := &s.hair.Locks[i], &s.lots[i]
		lot.spots, lot.have = make([]look.Spot, len(lock.Strands)), make([]float32, len(lock.Strands))
		for k, strand := range lock.Strands {
			lot.spots[k], lot.have[k] = look.SpotOf(strand.Root), strand.Length*lock.Stretch
		}
	})
}

// after returns the hair that a plan makes, and the share of gathered locks that stay tied.
func (s *stock) after(plan *look.Plan, humid bool) (*hair.Hair, float32) {
	if plan.Untouched() && !humid {
		return s.hair, 1
	}
	s.survey()
	all := *s.hair
	all.Locks = make([]hair.Lock, len(s.lots))
	if plan.Regrown > 0 {
		all.Regrown = hair.Regrown{Albedo: plan.Natural.AtScalp(), Length: plan.Regrown}
	}
	round := &round{stock: s, plan: plan, humid: humid}
	kernel.ForEach(len(s.lots), func(i int) { all.Locks[i] = round.lock(i) })

	var gathered, held float32
	for i := range all.Locks {
		if sec := &s.sections[all.Locks[i].ID]; sec.tie != nil || sec.cord != nil {
			if gathered++; all.Locks[i].Pinned > 0 || all.Locks[i].Cord > 0 {
				held++
			}
		}
	}
	all.SortLocks()
	leaders := all.Leaders()
	all.Bands = slices.DeleteFunc(slices.Clone(all.Bands), func(b hair.Band) bool {
		i, woven := leaders[b.Cord]
		return held == 0 || b.Cord > 0 && (!woven || b.Free > all.Locks[i].Length()-all.Locks[i].Pinned)
	})
	return &all, held / max(gathered, 1)
}
