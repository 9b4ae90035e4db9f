// Package hair describes a head of hair at rest: its strands, curl types and
// colours.
//
// Strands come in locks. A lock has one centre line, which the solver moves; each
// of its strands is an offset from that line, a coil wound round it and a
// length. Start at Lock, then see Winder for the strands as they are drawn.
package hair

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
)

// Hair is a head of hair at rest, in the head's frame. It is never changed once
// made, so it can be shared.
type Hair struct {
	Locks   []Lock // the longest first; all have as many strands
	Texture Texture
	Width   float32     // m; a strand stands for several real hairs
	Bands   []geom.Line // the turns of any hair tie
}

// Lock is a small bundle of strands that move together.
type Lock struct {
	ID      int32 // the same before and after a cut
	Line    geom.Line
	Frames  []Frame // one for each point of Line
	Step    float32 // m between the points of Line
	Coil    Coil
	Pinned  float32 // m of its length that a tie holds against the head
	Frizz   float32 // m that strands wander from their place
	Shade   float32 // -1 to 1, darker or lighter than the rest
	Strands []Strand
}

// Frame is the cross-section of a lock at one point.
type Frame struct {
	Side   geom.Vec3 // unit, at right angles to the line
	Spread float32   // 1 where strands are as far apart as at the root
	Radius float32   // m, of the coil
	Phase  float32   // radians, of the coil
}

// Coil is how a lock curls, as drawn.
type Coil struct {
	Pitch   float32 // m along the line for each turn; 0 for straight hair
	Round   float32 // 1 for a helix and 0 for a flat wave
	Scatter float32 // radians by which its strands differ in phase
}

// Strand is one drawn hair.
type Strand struct {
	Root   geom.Vec3
	Length float32 // m along the line, which is the length as worn dry
	Fine   float32 // 1 for the down at the hairline
	Dice   geom.Dice
}

// Count returns the number of strands.
func (h *Hair) Count() int {
	if len(h.Locks) == 0 {
		return 0
	}
	return len(h.Locks) * len(h.Locks[0].Strands)
}

// Length returns the dry length of the longest strand.
func (l *Lock) Length() (longest float32) {
	for i := range l.Strands {
		if l.Strands[i].Length > longest {
			longest = l.Strands[i].Length
		}
	}
	return longest
}

// At returns the point of the line at a distance from the root.
func (l *Lock) At(distance float32) geom.Vec3 { return l.Line.At(distance / l.Step) }

// Place returns where a strand passes point i of the line, leaving out its coil.
func (l *Lock) Place(s *Strand, i int) geom.Vec3 {
	return l.Line[i].AddScaled(s.Root.Sub(l.Line[0]), l.Frames[i].Spread)
}

// SortLocks puts the longest locks first, so that neighbours in the list can
// share a row of a kernel. Locks of about the same length keep their order.
func (h *Hair) SortLocks() {
	grades := make(map[int32]int, len(h.Locks))
	for i := range h.Locks {
		grades[h.Locks[i].ID] = int(geom.Sqrt(h.Locks[i].Length()) * 60)
	}
	slices.SortFunc(h.Locks, func(a, b Lock) int { return cmp.Or(grades[b.ID]-grades[a.ID], int(a.ID-b.ID)) })
}

// Shortened returns a copy in which no strand's stretched length is more than
// limit gives for it, or h itself if none was.
func (h *Hair) Shortened(limit func(s *Strand, stretched float32) float32) *Hair {
	cut, stretch := *h, h.Texture.Stretch()
	cut.Locks = slices.Clone(h.Locks)
	changed := false
	for i := range cut.Locks {
		strands := slices.Clone(cut.Locks[i].Strands)
		for k := range strands {
			s := &strands[k]
			if to := limit(s, s.Length*stretch); to < s.Length*stretch {
				s.Length, changed = max(to, 0)/stretch, true
			}
		}
		cut.Locks[i].Strands = strands
	}
	if !changed {
		return h
	}
	cut.SortLocks()
	return &cut
}
