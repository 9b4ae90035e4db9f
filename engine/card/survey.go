package card

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// survey is the client's styled hair, as the card looks at it.
type survey struct {
	head    *head.Head
	marks   head.Landmarks
	hair    *hair.Hair
	pieces  []piece
	strands []strand
}

// piece is a lock, by its longest strand.
type piece struct {
	*hair.Lock
	root, tip geom.Vec3
	dry       float32
	zone      string
}

// strand is one hair, without any that is added to it.
type strand struct {
	root           geom.Vec3
	stretched, dry float32
	zone           string
}

func newSurvey(h *head.Head, grown *hair.Hair) *survey {
	s := &survey{head: h, marks: h.Landmarks, hair: grown, strands: make([]strand, 0, grown.Count())}
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		if lock.Source != hair.Styled {
			continue
		}
		length := lock.Length()
		s.pieces = append(s.pieces, piece{Lock: lock, root: lock.Line[0], tip: lock.At(length), dry: length, zone: ZoneOf(lock.Line[0], s.marks)})
		for _, each := range lock.Strands {
			dry := each.Length
			if grown.Own > 0 {
				dry = min(dry, grown.Own/lock.Stretch)
			}
			s.strands = append(s.strands, strand{root: each.Root, stretched: dry * lock.Stretch, dry: dry, zone: ZoneOf(each.Root, s.marks)})
		}
	}
	return s
}

func (p piece) loose() bool { return p.Cord == 0 && p.Pinned == 0 }

// onFace reports whether a piece ends over the forehead or the eyes.
func (s *survey) onFace(p piece) bool {
	return p.loose() && p.root.Y > 0.035 && p.root.Z > 0 && p.dry > 0.012 && p.tip.Z > 0.055 && geom.Abs(p.tip.X) < 0.066 &&
		p.tip.Y < min(0.53*s.marks.Apex, p.root.Y-0.006) && p.tip.Y > s.marks.Lip+0.015
}

// sample is some measurements, in rising order.
type sample []float32

// gather measures the items that pass a test.
func gather[T any](items []T, counts func(T) bool, measure func(T) float32) (s sample) {
	for _, item := range items {
		if counts(item) {
			s = append(s, measure(item))
		}
	}
	slices.Sort(s)
	return s
}

// at returns the value that a share of the sample is under, or 0 if it is empty.
func (s sample) at(share float32) float32 {
	if len(s) == 0 {
		return 0
	}
	return s[min(int(share*float32(len(s))), len(s)-1)]
}

func (s sample) median() float32 { return s.at(0.5) }

// spread is the range of all but the odd few.
func (s sample) spread() float32 { return s.at(0.95) - s.at(0.05) }

func tipHeight(p piece) float32    { return p.tip.Y }
func dryLength(p piece) float32    { return p.dry }
func stretchedOf(s strand) float32 { return s.stretched }

func millimetres(metres float32) float64 { return float64(geom.Floor(metres*1e4+0.5)) / 10 }
