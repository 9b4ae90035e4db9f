package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// limit gives the stretched length that an edit leaves to a strand.
type limit func(at look.Spot, length float32) float32

// After returns the hair once the edits are made and it has settled. Colour is
// not part of it.
func (g *Growth) After(edits []look.Edit) *hair.Hair { return g.bed.Add(g.styled(edits), edits) }

// styled returns the recipe's own hair after the edits.
func (g *Growth) styled(edits []look.Edit) *hair.Hair {
	var limits []limit
	for _, e := range g.withImportedCuts(edits) {
		if len(e.Cut) > 0 {
			limits = append(limits, e.Cut.Limit())
		}
		if e.Trim > 0 {
			// Scissors stop a finger's width from the scalp, and leave shorter hair alone.
			const closest = 10 * mm
			limits = append(limits, func(_ look.Spot, length float32) float32 { return min(length, max(length-e.Trim*mm, closest)) })
		}
	}
	if len(limits) == 0 {
		return g.hair
	}
	cut := *g.hair
	cut.Locks = slices.Clone(cut.Locks)
	kernel.ForEach(len(cut.Locks), func(i int) { g.shorten(&cut.Locks[i], limits) })
	cut.SortLocks()
	leaders := cut.Leaders()
	cut.Bands = slices.DeleteFunc(slices.Clone(cut.Bands), func(b hair.Band) bool {
		lock := &cut.Locks[leaders[b.Cord]]
		return b.Cord > 0 && b.Free > lock.Length()-lock.Pinned
	})
	return &cut
}

func (g *Growth) shorten(lock *hair.Lock, limits []limit) {
	whole := lock.Length()
	lock.Strands = slices.Clone(lock.Strands)
	for k := range lock.Strands {
		s := &lock.Strands[k]
		at, length := look.SpotOf(s.Root), s.Length*lock.Stretch
		for _, limit := range limits {
			length = limit(at, length)
		}
		if length < s.Length*lock.Stretch {
			s.Length = length / lock.Stretch
		}
	}
	if g.sections == nil {
		return
	}
	if left, sec := lock.Length(), &g.sections[lock.ID]; left < whole && sec.tie == nil && sec.cord == nil && g.stylist.standing(sec, whole) < 1 {
		g.stylist.settle(lock, *sec, left/whole)
	}
}

// settle lets a lock find its rest again with only a share of its length left.
// Freed of weight its curl springs up, and it is draped afresh, so ends that lay
// on a shoulder drop.
func (s *stylist) settle(lock *hair.Lock, sec section, share float32) {
	spring := 1 - 0.45*s.curl.Shrinkage*(1-share)
	lock.Stretch, lock.Coil.Pitch = lock.Stretch/spring, lock.Coil.Pitch*spring
	for k := range lock.Strands {
		lock.Strands[k].Length *= spring
	}

	old := sec
	sec.cutTo = max(lock.Length(), 0.001)
	s.drape(&sec)
	points := min(int(lock.Length()/lock.Step)+3, len(lock.Line))
	line, frames := make(geom.Line, points), slices.Clone(lock.Frames[:points])
	// A light trim hardly changes how hair falls.
	change := geom.Smoothstep(1, 0.8, share)
	for i := range line {
		along := float32(i) * lock.Step
		line[i] = lock.Line[i].AddScaled(sec.line.At(along/sec.step).Sub(old.line.At(along/old.step)), change)
		at := float32(i) / spring
		k := min(int(at), len(lock.Frames)-2)
		frames[i].Phase = geom.Lerp(lock.Frames[k].Phase, lock.Frames[k+1].Phase, at-float32(k))
	}
	s.keepOut(line, lock.Step)
	lock.Line, lock.Frames = line, frames
}
