// Package groom grows a recipe into hair on a head. It gathers roots into
// sections. Loose ones are draped, drawn together into clumps, curled and cut to
// length; the others are led to a tie or woven into a cord. Start at Grow;
// Growth.After then makes a look's edits.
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
	// coverage is the width of all strands side by side, in metres: that of a
	// real head of hair, whatever their number.
	coverage = 9.5
	mm       = 0.001
)

func densityOf(r look.Recipe) Density {
	locks, least := 1920, 10000
	if r.Braid.Kind != "" || r.Tie.At != "" { // Partings take out some roots.
		least = 14000
	}
	if r.Braid.Kind != "" {
		locks = max(1440, 5*r.Braid.Count)
	} else if r.Set.Kind == "ripples" {
		locks = 9600
	}
	return Density{locks, min((max(r.Strands, least)+locks-1)/locks, 80000/locks)}
}

// crop is the hair that one recipe grows.
type crop struct {
	stylist  *stylist
	sections []section // by lock ID
	hair     *hair.Hair
}

func growCrop(h *head.Head, l look.Look, density Density) crop {
	if density == (Density{}) {
		density = densityOf(l.Recipe)
	}
	if l.Recipe.Imported.Guides != "" {
		return growImported(h, l, density)
	}
	s := newStylist(h, l, density)
	sections := s.section()
	s.layCords()
	kernel.ForEach(len(sections), func(i int) { s.drape(&sections[i]) })
	s.packCords(sections)
	clumps := s.chooseClumps(sections)

	grown := &hair.Hair{Locks: make([]hair.Lock, len(sections)), Texture: s.Texture, Width: s.width, Bands: s.bands()}
	kernel.ForEach(len(sections), func(i int) {
		if sec := &sections[i]; sec.cord != nil {
			grown.Locks[i] = s.weave(sec)
		} else {
			grown.Locks[i] = s.dress(sec, nearestClump(clumps, sec))
		}
		grown.Locks[i].ID = int32(i)
	})
	if s.Braid.Added {
		grown.Own = max(s.Length.Top, 100) * mm
	}
	s.fitStrands(grown)
	grown.SortLocks()
	return crop{s, sections, grown}
}

// stylist is a recipe fitted to a head.
type stylist struct {
	look.Recipe
	head     *head.Head
	marks    head.Landmarks
	dice     geom.Dice
	density  Density
	width    float32 // of a strand
	diameter float32 // of a real hair, as a share of medium
	curl     hair.Curl
	family   string // of the curl as it is worn
	ties     []*tie
	cords    []*cord
	up       look.Tie              // how hanging cords are put up, which Tie never says
	gathers  []*tie                // for that
	roots    int                   // how many it starts from
	margins  map[geom.Vec3]float32 // by root, the distance to the nearest parting between cords

	limp float32 // how far one lock has outgrown a style that stands up
	wax  float32 // on one lock

	whorl       geom.Vec3 // the back end of the parting
	partingFrom geom.Vec3 // its front end, which is the point of any fringe
}

func newStylist(h *head.Head, l look.Look, density Density) *stylist {
	s := &stylist{Recipe: l.Recipe, head: h, marks: h.Landmarks, dice: geom.Dice(l.Seed), density: density, curl: l.Recipe.Curl()}
	s.width, s.family = coverage/float32(density.Locks*density.StrandsPerLock), familyOf(s.curl)
	s.fitBody(l)
	if s.Braid.Kind != "" {
		s.Finish.Bend, s.Finish.Wing, s.up, s.Tie = 0, 0, s.Tie, look.Tie{}
	}
	if s.Braid.Kind == "knot" {
		s.Braid.Rows = ""
	}
	apex, parting := h.Landmarks.Apex, s.Finish.Parting*mm
	s.whorl = geom.V(0.55*parting, 0.9*apex, -0.048)
	s.partingFrom = geom.V(parting, 0.7*apex, 0.11)
	if s.Finish.Comb == "across" || s.Undercut.Area == "side" {
		s.whorl.X = 0.9 * parting
	}
	if s.Fringe.Kind != "" {
		s.partingFrom = geom.V(0.8*parting, apex, 0.022)
	}
	s.ties = s.placeTies()
	return s
}

// onHead returns the point at some height over the skull, in a direction from its middle.
func (s *stylist) onHead(direction geom.Vec3, height float32) geom.Vec3 {
	direction = direction.Unit()
	p := direction.Scale(0.11)
	for range 8 {
		p = p.AddScaled(direction, height-s.head.Cranium.Distance(p))
	}
	return p
}

func sign(x float32) float32 {
	if x < 0 {
		return -1
	}
	return 1
}
