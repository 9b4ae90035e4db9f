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
	Width   float32 // m; a strand stands for several real hairs
	Bands   []Band
	Own     float32 // m, the stretched length of the client's own hair where more is added; else 0
	Grown   Grown
	Regrown Regrown
}

// Band is one turn of a hair tie or a bead.
type Band struct {
	Ring geom.Line // all have as many points
	Bead bool
	Cord int32   // the cord that carries it; 0 if it rides the head
	Free float32 // m along that cord from where it leaves the head
}

// Lock is a small bundle of strands that move together.
type Lock struct {
	ID      int32 // the same before and after a cut
	Source  Source
	Line    geom.Line
	Frames  []Frame // one for each point of Line
	Step    float32 // m between the points of Line
	Coil    Coil
	Ply     Ply
	Cord    int32   // from 1, of the braid, twist or loc that it is worked into; 0 for loose hair
	Stretch float32 // a strand's length along its coil over its dry length
	Pinned  float32 // m of its length that a tie holds against the head
	Frizz   float32 // m that strands wander from their place
	Shade   float32 // -1 to 1, darker or lighter than the rest
	Parted  float32 // 1 where it is drawn so tight that the scalp round it is bare
	Matt    float32 // 1 for matted hair, which has no shine; below 0 for waxed hair
	Coats   [2]Coat // the second lies over the first
	Strands []Strand
}

// Frame is the cross-section of a lock at one point.
type Frame struct {
	Side   geom.Vec3 // unit, at right angles to the line
	Spread float32   // 1 where strands are as far apart as at the root
	Radius float32   // m, of the coil
	Phase  float32   // radians, of the coil
	Girth  float32   // m, the radius of its ply
	Slim   float32   // the share of their width that strands give up where they are packed
	Buried float32   // how far it is hidden from the light, from 0 to 1
}

// Coil is how a lock curls, as drawn.
type Coil struct {
	Pitch   float32 // m along the line for each turn; 0 for straight hair
	Round   float32 // 1 for a helix and 0 for a flat wave
	Scatter float32 // radians by which its strands differ in phase
	Plait   bool    // it runs in a figure of eight, over and under the other plies
}

// Ply is how a lock's strands lie in one of the round bundles that make up a cord.
type Ply struct {
	Angle, Scatter float32 // radians round the bundle: the lock's place, and how far its strands differ
	Twist, Tangle  float32 // radians for each metre: how fast they wind round it, and how far they differ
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

// Total returns the sum of all strands' stretched lengths.
func (h *Hair) Total() (metres float64) {
	for i := range h.Locks {
		for _, s := range h.Locks[i].Strands {
			metres += float64(s.Length * h.Locks[i].Stretch)
		}
	}
	return metres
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

// DownTo returns the distance along the line at which it first drops below a height, if it does.
func (l *Lock) DownTo(height float32) (distance float32, reaches bool) {
	i := slices.IndexFunc(l.Line, func(p geom.Vec3) bool { return p.Y < height })
	if i <= 0 {
		return 0, i == 0
	}
	above := l.Line[i-1].Y
	return (float32(i-1) + (above-height)/(above-l.Line[i].Y)) * l.Step, true
}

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

// Leaders returns, for each cord, the index of the lock that hangs furthest.
func (h *Hair) Leaders() map[int32]int {
	leaders, free := map[int32]int{}, map[int32]float32{}
	for i := range h.Locks {
		if lock := &h.Locks[i]; lock.Cord > 0 {
			if most, ok := free[lock.Cord]; !ok || lock.Length()-lock.Pinned > most {
				leaders[lock.Cord], free[lock.Cord] = i, lock.Length()-lock.Pinned
			}
		}
	}
	return leaders
}

// Offcuts returns the ends that an edit took from the hair before it, as short
// locks of at most a number of strands. They keep their locks' IDs.
func Offcuts(before, after *Hair, strands int) *Hair {
	const least = 0.008 // m; shorter ends are dust
	left := make(map[int32]float32, len(after.Locks))
	for i := range after.Locks {
		left[after.Locks[i].ID] = after.Locks[i].Length() * after.Locks[i].Stretch
	}
	ends := &Hair{Texture: before.Texture}
	for _, lock := range before.Locks {
		first := min(int(left[lock.ID]/lock.Stretch/lock.Step+0.5), len(lock.Line)-2)
		gone, root := float32(first)*lock.Step, lock.Line[0]
		if lock.Length()-gone < least || lock.Length()-left[lock.ID]/lock.Stretch < least {
			continue
		}
		longest, count := lock.Length(), min(strands, len(lock.Strands))
		ends.Width = before.Width * geom.Sqrt(float32(len(lock.Strands))/float32(count))
		lock.Line, lock.Frames, lock.Pinned, lock.Strands = lock.Line[first:], lock.Frames[first:], 0, slices.Clone(lock.Strands[:count])
		lock.Strands[0].Length = longest
		for k := range lock.Strands {
			s := &lock.Strands[k]
			s.Root, s.Length = s.Root.Sub(root).Add(lock.Line[0]), max(s.Length-gone, 0)
		}
		for k := range lock.Coats {
			lock.Coats[k].From -= gone
		}
		ends.Locks = append(ends.Locks, lock)
	}
	ends.SortLocks()
	return ends
}
