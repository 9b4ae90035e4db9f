package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// treatment is all that tools and weather do to a lock, beside its lengths. The zero
// value leaves it as it grew.
type treatment struct {
	reset   bool // it has another set than it was cut in
	set     look.Set
	iron    look.Span
	way     geom.Vec3
	reach   float32 // mm
	wax     float32
	thinned float32
	damp    float32
}

// treatmentOf returns the treatment of a section whose stretched length is known.
func (r *round) treatmentOf(m look.Marks, sec *section, length float32) treatment {
	const stubble = 0.008 // m; nothing styles it
	if length < stubble {
		return treatment{}
	}
	t := treatment{wax: m.Wax}
	if r.humid {
		t.damp = 1
	}
	if sec.cord != nil {
		return t
	}
	if r.plan.Set != r.recipe.Set {
		t.reset, t.set = true, r.plan.Set
	}
	// Hair must go round an iron, and a straightener has nothing to do on straight hair.
	worn := look.Recipe{Set: r.plan.Set, Texture: r.recipe.Texture}.Curl()
	if size := m.Iron.Amount; size > 0 && length > (12+size)*mm && (size > look.Flat || worn.Pitch > 0) {
		if t.iron = m.Iron; worn.Shrinkage > 0.2 || size <= look.Flat {
			t.iron.From = 0 // Curls are drawn out from the root first.
		}
		t.iron.From = min(t.iron.From, max(length/mm-3*size, 0))
	}
	if sec.tie == nil {
		if t.thinned = m.Thin.Amount; m.Way.Len() > 0.05 {
			t.way, t.reach = m.Way, max(m.Reach, 1)
		}
	}
	return t
}

// treating returns the stylist for hair of a stretched length with a treatment.
func (s *stylist) treating(t treatment, length float32, freed bool) *stylist {
	local := *s
	f := &local.Finish
	local.wax = t.wax
	if freed {
		local.Tie, local.Braid, f.Comb, f.Volume = look.Tie{}, look.Braid{}, "down", max(f.Volume, 10+40*s.curl.Shrinkage)
	}
	if t.reset {
		local.Set = t.set
	}
	switch size := t.iron.Amount * mm; {
	case t.iron.Amount > look.Flat: // A wide barrel leaves a looser turn.
		local.Set, local.curl = look.Set{Kind: "spiral", Size: t.iron.Amount}, hair.Helix(0.75*size, 0.75*size*geom.Lerp(2, 3.6, geom.Smoothstep(0.01, 0.032, size)))
	case t.iron.Amount > 0:
		local.Set, f.Frizz = look.Set{Kind: "straight"}, min(f.Frizz, 0.15)
		fallthrough
	case t.reset:
		local.curl = local.Curl()
	}
	if t.damp > 0 {
		local.dampen(t.wax)
	}
	if local.family = familyOf(local.curl); local.curl != s.curl && (local.Tie.At == "" || local.Tie.Half) {
		local.fitCurl(s.curl, length)
	}
	if most := max(1.3*max(s.Length.Front, s.Length.Top)*mm, 0.06); local.curl.Shrinkage < 0.35 {
		local.limp = geom.Smoothstep(most, most+0.025, length) * (1 - 0.5*t.wax)
	}
	f.Volume, f.Clump = f.Volume*(1-0.6*t.thinned), max(f.Clump, t.thinned)
	if wax := t.wax; wax > 0 { // It gathers hair into pieces that stay where they are put.
		f.Clump, f.Hold, f.Frizz = geom.Lerp(f.Clump, 0.97, wax), max(f.Hold, 0.6*wax), f.Frizz*(1-wax)
		f.Tousle = max(f.Tousle, 0.45*wax*geom.Smoothstep(0.2, 0.1, length))
	}
	if t.wax == 0 && t.reach > 0 {
		f.Tousle *= 1 - 0.6*t.way.Len()
	}
	return &local
}

// fitCurl lets hair stand as far off the head as its new curl does.
func (s *stylist) fitCurl(was hair.Curl, length float32) {
	f, more := &s.Finish, s.curl.Shrinkage-was.Shrinkage
	if f.Comb == "out" && (s.curl.Shrinkage < 0.35 || s.Set.Kind != "" && length > 0.16) { // Only its own coils hold an afro up.
		f.Comb, f.Volume, f.FlatTop = "down", 50, 0
	}
	if s.family == "straight" && was.Pitch > 0 {
		f.Clump, f.Tousle, f.Frizz = min(f.Clump, 0.4), min(f.Tousle, 0.12), min(f.Frizz, 0.2)
	}
	f.Volume = geom.Clamp(f.Volume+more*geom.Lerp(14, 44, geom.Smoothstep(0.02, 0.2, length)), min(f.Volume, 12), 80)
}

// dampen does what humid air does: a set or a blow-dry drops toward the hair's own curl,
// that curl tightens, and strands part company, the more so the curlier they are. Wax keeps some of it off.
func (s *stylist) dampen(wax float32) {
	f, own := &s.Finish, s.Texture.Curl()
	curly := geom.Smoothstep(0, 0.3, own.Shrinkage)
	switch {
	case s.Set.Kind == "" && own.Pitch > 0:
		s.curl.Pitch, s.curl.Shrinkage = 0.78*own.Pitch, own.Shrinkage+0.1*(1-own.Shrinkage)
	case s.Set.Kind == "straight" && own.Pitch > 0:
		s.Set, s.curl = look.Set{}, hair.Curl{Width: 0.012, Pitch: geom.Lerp(0.12, 0.045, own.Shrinkage), Shrinkage: min(0.6*own.Shrinkage, 0.2)}
	case s.curl.Shrinkage > own.Shrinkage:
		s.curl.Pitch, s.curl.Width, s.curl.Shrinkage = 1.5*s.curl.Pitch, 0.8*s.curl.Width, geom.Lerp(s.curl.Shrinkage, own.Shrinkage, 0.45)
	case s.curl.Pitch > 0:
		s.curl.Pitch, s.curl.Shrinkage = 0.8*s.curl.Pitch, geom.Lerp(s.curl.Shrinkage, own.Shrinkage, 0.2)
	}
	exposed := 1 - 0.6*max(wax, f.Hold*f.Hold)
	f.Frizz += geom.Lerp(0.55, 1.2, curly) * exposed
	f.Bend, f.Wing, f.Lift, f.Hold, f.Clump = 0.3*f.Bend, 0.4*f.Wing, 0.6*f.Lift, 0.7*f.Hold, 0.7*f.Clump
	if s.Tie.At == "" {
		f.Volume, f.Tousle = f.Volume*geom.Lerp(0.85, 1.35, curly), f.Tousle+0.08*exposed
	}
}
