package groom

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// section is the roots of one lock, and then its draped line.
type section struct {
	roots   []head.Root
	middle  head.Root
	side    float32 // 1 if it falls to the client's left of the parting, else -1
	fringe  bool
	tendril bool
	wisp    bool  // it is too short to reach its tie
	tie     *tie  // nil if it is not tied
	cord    *cord // nil if it is not woven
	ply     int   // of its cord
	dice    geom.Dice
	cutTo   float32       // the dry length that an edit left; 0 if none did
	given   []hair.Strand // its strands, if edits and not the recipe decide their lengths
	combing geom.Vec3     // the way that a tool combed it, whose length is how firmly
	reach   float32       // m for which it keeps to that
	guide   geom.Line     // the line that a file gave it; nil if none did

	line    geom.Line
	step    float32
	way     geom.Vec3 // its combing, as it is carried over the head
	stretch float32   // its length along its coil over its dry length
	blended float32   // the dry length that blending it into a fade left; 0 if it was not
	ends    float32   // how far along it the hair is cut
	hung    geom.Vec3 // where it passes the cheekbone
	pinned  float32   // m that are held against the head
	join    int       // the point of its line where it enters its cord
	first   int       // the point of the cord where it does
}

// section divides roots into patches of equal count. None crosses the parting
// or the edge of the fringe, beyond the few roots that make up the numbers.
func (s *stylist) section() (sections []section) {
	each := s.density.StrandsPerLock
	s.roots = s.density.Locks * each
	if s.Braid.Count > 2 && s.Fringe.Kind+s.Fade.Height+s.Undercut.Area == "" {
		s.roots *= spareRoots
	}
	roots := s.head.Scalp.Roots(s.roots, s.dice)
	divide := func(roots []head.Root, like section) { sections = s.divide(sections, roots, like) }
	var gathered []head.Root
	right, left := s.split(roots, func(r head.Root) float32 { return r.Position.X - s.nearestOnParting(r.Position).X })
	for i, half := range [][]head.Root{right, left} {
		side := float32(2*i - 1)
		rest, fringe := s.split(half, func(r head.Root) float32 { return s.insideFringe(r.Position) })
		if s.Tie.At != "" || s.Braid.Kind != "" {
			var tendrils, wisps, held []head.Root
			rest, tendrils = s.split(rest, s.insideTendril)
			divide(tendrils, section{side: side, tendril: true})
			rest, wisps = s.split(rest, s.insideWisps)
			divide(wisps, section{side: side, wisp: true})
			rest, held = s.split(rest, s.insideGathered)
			gathered = append(gathered, held...)
		}
		divide(rest, section{side: side})
		divide(fringe, section{side: side, fringe: true})
	}
	for _, p := range s.part(gathered) {
		divide(p.roots, section{tie: p.tie, cord: p.cord})
	}
	return sections
}

// divide appends the sections of some roots, each like a given one.
func (s *stylist) divide(sections []section, roots []head.Root, like section) []section {
	furthest := 0.006 + 2*geom.Sqrt(s.head.Scalp.Area()/float32(s.density.Locks))
	traits := make([]geom.Traits, len(roots))
	for i, r := range roots {
		traits[i][0] = r.Position
	}
	for _, group := range geom.Divide(traits, len(roots)/s.density.StrandsPerLock) {
		sec := like
		sec.roots, sec.middle, sec.dice = make([]head.Root, len(group)), roots[group[0]], s.dice.For(len(sections))
		for k, i := range group {
			root := roots[i]
			if root.Position.Dist(sec.middle.Position) > furthest {
				root = sec.middle // From across a bay of the hairline, it would pass through the head.
			}
			// They are shuffled, as a quick picture draws only the first few.
			other := int(sec.dice.For(k).Unit(0) * float32(k+1))
			sec.roots[k] = sec.roots[other]
			sec.roots[other] = root
		}
		if at := sec.middle.Position; sec.side == 0 {
			sec.side = sign(at.X - s.nearestOnParting(at).X)
		} else if sec.dice.Unit(4) < s.chanceOfCrossing(at) {
			sec.side = -sec.side
		}
		if c := sec.cord; c != nil {
			sec.ply, c.sections = c.sections%patterns[s.weaveKind()].plies, c.sections+1
		}
		sections = append(sections, sec)
	}
	return sections
}

// split parts roots by the sign of a key, at a whole number of locks.
func (s *stylist) split(roots []head.Root, by func(head.Root) float32) (below, above []head.Root) {
	// Only those near the line need sorting.
	const near = 0.004
	from, to := 0, len(roots)
	for i := 0; i < to; {
		switch key := by(roots[i]); {
		case key < -near:
			roots[from], roots[i] = roots[i], roots[from]
			from, i = from+1, i+1
		case key > near:
			to--
			roots[to], roots[i] = roots[i], roots[to]
		default:
			i++
		}
	}
	sortBy(roots[from:to], by)
	at, _ := slices.BinarySearchFunc(roots, 0, func(r head.Root, _ int) int { return int(geom.Floor(by(r) * 1e6)) })
	each := s.density.StrandsPerLock
	at = min((at+each/2)/each*each, len(roots))
	return roots[:at], roots[at:]
}

// middleOf returns the root nearest to their mean, which may itself be off the scalp.
func middleOf(roots []head.Root) head.Root {
	var mean geom.Vec3
	for _, r := range roots {
		mean = mean.AddScaled(r.Position, 1/float32(len(roots)))
	}
	return slices.MinFunc(roots, func(a, b head.Root) int { return cmp.Compare(a.Position.Dist(mean), b.Position.Dist(mean)) })
}

// sortBy sorts by a key from -1 to 1. Sorting packed integers is several times
// faster than comparing structs.
func sortBy(roots []head.Root, key func(head.Root) float32) {
	packed := make([]int64, len(roots))
	for i, r := range roots {
		packed[i] = int64(key(r)*1e8)<<32 | int64(i)
	}
	slices.Sort(packed)
	unsorted := slices.Clone(roots)
	for i, p := range packed {
		roots[i] = unsorted[int32(p)]
	}
}
