package groom

import (
	"slices"
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// round is one making of a stock's hair to a plan.
type round struct {
	*stock
	plan   *look.Plan
	humid  bool
	draped sync.Map // clumps by clumpKey
}

// lock returns one lock after the edits.
func (r *round) lock(i int) hair.Lock {
	was, lot := &r.hair.Locks[i], &r.lots[i]
	sec := &r.sections[was.ID]
	marks := r.plan.Marks(look.SpotOf(sec.middle.Position))
	var room [64]float32
	lengths := r.lengths(room[:0], was, lot, sec, marks.Thin)
	t := r.treatmentOf(marks, sec, slices.Max(lengths))
	if t != lot.treated || !slices.Equal(lengths, lot.lengths) {
		lot.treated, lot.lengths = t, append(lot.lengths[:0], lengths...)
		lot.made = r.remake(was, lot, sec)
		lot.made.ID = was.ID
	}
	lock := lot.made
	for k, coat := range marks.Coats {
		if coat.Shade != nil {
			lock.Coats[k] = hair.Coat{Shade: coat.Shade, From: coat.From * mm / lock.Stretch}
		}
	}
	return lock
}

// lengths appends the stretched length that the edits leave to each strand of a lock.
func (r *round) lengths(lengths []float32, was *hair.Lock, lot *lot, sec *section, thin look.Span) []float32 {
	var shares look.Shares
	zoned, whole := r.plan.Stepped() && (sec.cord == nil || lot.refit), slices.Max(lot.have)
	for k, have := range lot.have {
		strand := &was.Strands[k]
		if zoned && (k == 0 || whole < 0.05) { // Only short hair shows a step between locks.
			shares = r.plan.SharesOf(strand.Root, whole*(1-r.stylist.curl.Shrinkage), sec.fringe)
		}
		length := r.plan.Length(lot.spots[k], &shares, have)
		if sec.wisp || sec.cord != nil && !lot.refit { // Baby hair stays short, and the recipe lengthens a braid.
			length = min(length, have)
		}
		if from := thin.From * mm; thin.Amount > 0 && length > from { // Teeth take some strands, and break up the ends of the rest.
			left := 1 - 0.55*thin.Amount*geom.Smoothstep(-0.5, 0.6, r.stylist.piece(sec.middle.Position, 5)+0.4*sec.dice.Signed(34))
			if strand.Dice.Unit(34) < thin.Amount {
				left *= 0.7 * strand.Dice.Unit(35)
			}
			length = geom.Lerp(from, length, left)
		}
		lengths = append(lengths, length)
	}
	return lengths
}

// remake makes a lock to its lot's treatment and lengths, with as little work as they allow.
func (r *round) remake(was *hair.Lock, lot *lot, sec *section) hair.Lock {
	const clipped = 0.03 // m
	longest, grew := slices.Max(lot.lengths), was.Length()*was.Stretch
	shortened, gathered := longest < slices.Max(lot.have), sec.tie != nil || sec.cord != nil
	switch {
	case !lot.refit && lot.treated == (treatment{}) && longest <= grew && slices.EqualFunc(lot.lengths, was.Strands, func(length float32, s hair.Strand) bool { return length == s.Length*was.Stretch }):
		return *was
	case gathered && (shortened || lot.refit) && longest < r.needs(sec):
		return r.redress(was, lot, sec, true)
	case sec.cord != nil || sec.tie != nil && r.stylist.Tie.Into != "":
		return lot.woven(*was, sec)
	case lot.refit || lot.treated != (treatment{}) || longest > 1.001*grew || longest < min(clipped, 0.5*grew):
		return r.redress(was, lot, sec, false)
	}
	lock := *was
	lock.Strands = slices.Clone(lock.Strands)
	for k, length := range lot.lengths {
		if s := &lock.Strands[k]; length != s.Length*lock.Stretch {
			s.Length = length / lock.Stretch
		}
	}
	if left, whole := lock.Length(), was.Length(); left < whole && !gathered && sec.guide == nil && r.stylist.standing(sec, whole) < 1 {
		r.stylist.settle(&lock, *sec, left/whole)
	}
	return lock
}

// needs returns the stretched length that a section must have to stay in its tie or cord.
func (s *stock) needs(sec *section) float32 {
	if sec.cord != nil {
		return float32(sec.join)*sec.step + 0.025
	}
	if s.stylist.Tie.Into == "roll" {
		return 0.5 * sec.pinned
	}
	return sec.pinned + 0.008
}

// woven returns a lock whose path is fixed, as in a braid or a bun, at its new lengths.
// Any more than the path takes is wound into it.
func (lot *lot) woven(lock hair.Lock, sec *section) hair.Lock {
	whole, longest, grown := lock.Length(), slices.Max(lot.lengths), lock.Strands
	if lot.refit && sec.pinned > longest/lock.Stretch { // It is drawn taut to reach.
		lock.Stretch = 1
	}
	lock.Stretch, lock.Strands = max(lock.Stretch, longest/whole), slices.Clone(grown)
	for k, length := range lot.lengths {
		if length != grown[k].Length*lock.Stretch {
			lock.Strands[k].Length = length / lock.Stretch
		}
	}
	lock.Frizz, lock.Matt = lock.Frizz+lot.treated.damp*1.2*mm, lock.Matt-0.4*lot.treated.wax
	lock.Frizz *= 1 - 0.8*lot.treated.wax
	return lock
}
