package groom

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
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
	cutTo   float32 // the dry length that an edit left; 0 if none did

	line    geom.Line
	step    float32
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
	if s.Braid.Count > 2 && s.Fringe.Kind == "" {
		s.roots *= spareRoots
	}
	roots := s.head.Scalp.Roots(s.roots, s.dice)
	furthest := 0.006 + 2*geom.Sqrt(s.head.Scalp.Area()/float32(s.density.Locks))
	var divide func(roots []head.Root, like section)
	divide = func(roots []head.Root, like section) {
		if len(roots) > each {
			sortAlongLongestSide(roots)
			half := len(roots) / each / 2 * each
			divide(roots[:half], like)
			divide(roots[half:], like)
		} else if len(roots) > 0 {
			sec := like
			sortBy(roots, func(r head.Root) float32 { return geom.Hash(geom.Bits(r.Position.X)) })
			sec.roots, sec.middle, sec.dice = roots, middleOf(roots), s.dice.For(len(sections))
			for k := range roots { // One from across a bay of the hairline would pass through the head.
				if roots[k].Position.Dist(sec.middle.Position) > furthest {
					roots[k] = sec.middle
				}
			}
			if at := sec.middle.Position; sec.side == 0 {
				sec.side = sign(at.X - s.nearestOnParting(at).X)
			} else if sec.dice.Unit(4) < s.chanceOfCrossing(at) {
				sec.side = -sec.side
			}
			if sec.cord != nil {
				sec.ply, sec.cord.sections = sec.cord.sections%patterns[s.weaveKind()].plies, sec.cord.sections+1
			}
			sections = append(sections, sec)
		}
	}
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

// split parts roots by the sign of a key, at a whole number of locks.
func (s *stylist) split(roots []head.Root, by func(head.Root) float32) (below, above []head.Root) {
	sortBy(roots, by)
	at, _ := slices.BinarySearchFunc(roots, 0, func(r head.Root, _ int) int { return int(geom.Floor(by(r) * 1e6)) })
	each := s.density.StrandsPerLock
	at = (at + each/2) / each * each
	return roots[:at], roots[at:]
}

// insideTendril is positive for the wisps that are left out at the temples.
func (s *stylist) insideTendril(r head.Root) float32 {
	if s.Tie.Tendrils == 0 {
		return -1
	}
	return min(0.005-r.Inside, (10-geom.Abs(geom.Abs(head.Azimuth(r.Position))-47))*mm)
}

// insideWisps is positive for the baby hair round the edge of an updo.
func (s *stylist) insideWisps(r head.Root) float32 {
	if s.Tie.Half || s.Braid.Count > 2 {
		return -1
	}
	return min(0.002+0.004*geom.Smoothstep(0.04, 0, r.Position.Y)-r.Inside, (0.55-geom.Hash(geom.Bits(r.Position.Z)))*0.01)
}

// insideGathered is positive for hair that goes into a tie or a cord.
func (s *stylist) insideGathered(r head.Root) float32 {
	if p := r.Position; s.Tie.Half {
		return p.Y - s.marks.EarTop - 0.018 + 0.22*p.Z
	}
	return 1
}

// chanceOfCrossing is how likely hair is to fall across the parting. Curls keep no
// clean one, and so leave no valley along it.
func (s *stylist) chanceOfCrossing(p geom.Vec3) float32 {
	near := geom.Smoothstep(0.022, 0.008, p.Sub(s.nearestOnParting(p)).Reject(down).Len())
	if s.Tie.At != "" || s.Finish.Comb == "across" {
		return 0
	}
	return 0.4 * near * geom.Smoothstep(0.2, 0.4, s.curl.Shrinkage) * geom.Smoothstep(0, -0.02, p.Z-min(0.05, s.partingFrom.Z-0.025))
}

// nearestOnParting returns the point of the parting that a root falls away from.
func (s *stylist) nearestOnParting(p geom.Vec3) geom.Vec3 {
	return s.whorl.Lerp(s.partingFrom, geom.Saturate((p.Z-s.whorl.Z)/(s.partingFrom.Z-s.whorl.Z)))
}

// fringed reports whether there is a fringe on one side of the parting. One that
// sweeps from a side parting leaves the near side to be combed away.
func (s *stylist) fringed(side float32) bool {
	if s.Fringe.Kind == "side-swept" && s.Finish.Comb != "forward" {
		return !s.tucked(side) && side*s.Finish.Parting < 20
	}
	return s.Fringe.Kind != ""
}

// insideFringe is positive within the triangle from the top of the head to the
// corners of the forehead.
func (s *stylist) insideFringe(p geom.Vec3) float32 {
	if !s.fringed(sign(p.X - s.partingFrom.X)) {
		return -1
	}
	forward := (p.Z - s.partingFrom.Z) / (0.07 - s.partingFrom.Z)
	return min(0.052*forward-geom.Abs(p.X-s.partingFrom.X*(1-forward)), p.Y-0.034)
}

// middleOf returns the root nearest to their mean, which may itself be off the scalp.
func middleOf(roots []head.Root) head.Root {
	var mean geom.Vec3
	for _, r := range roots {
		mean = mean.AddScaled(r.Position, 1/float32(len(roots)))
	}
	return slices.MinFunc(roots, func(a, b head.Root) int { return cmp.Compare(a.Position.Dist(mean), b.Position.Dist(mean)) })
}

func sortAlongLongestSide(roots []head.Root) {
	box := geom.Box{Min: roots[0].Position, Max: roots[0].Position}
	for _, r := range roots {
		box = box.Include(r.Position)
	}
	size, axis := box.Size(), geom.V(0, 0, 1)
	if size.X > max(size.Y, size.Z) {
		axis = geom.V(1, 0, 0)
	} else if size.Y > size.Z {
		axis = geom.V(0, 1, 0)
	}
	sortBy(roots, func(r head.Root) float32 { return r.Position.Dot(axis) })
}

// sortBy sorts by a key from -1 to 1. Sorting packed integers is several times
// faster than comparing structs, and this is the bulk of sectioning.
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
