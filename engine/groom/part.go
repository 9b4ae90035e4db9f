package groom

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// part is the roots that go into one tie or cord.
type part struct {
	roots []head.Root
	tie   *tie
	cord  *cord
}

// scale lays a ruler over the scalp. It counts in metres, roughly.
type scale func(p geom.Vec3) float32

// part shares gathered roots out among the ties or the cords.
func (s *stylist) part(roots []head.Root) (parts []part) {
	if len(roots) == 0 {
		return nil
	}
	s.margins = make(map[geom.Vec3]float32, len(roots))
	if s.Tie.At != "" {
		for i, half := range s.slice(roots, len(s.ties), func(p geom.Vec3) float32 { return p.X }) {
			parts = append(parts, part{s.tidy(half), s.ties[i], s.ties[i].cord})
		}
		return parts
	}
	count := max(min(s.Braid.Count, s.density.Locks/4), 1)
	add := func(roots []head.Root, along scale) {
		if kept := s.tidy(slices.Clone(roots)); len(kept) > 0 {
			parts = append(parts, part{roots: kept, cord: s.newCord(roots, along)})
		}
	}
	rows := func(roots []head.Root, count int, across, along scale) {
		for _, row := range s.slice(roots, count, across) {
			add(row, along)
		}
	}
	switch s.Braid.Rows {
	case "back", "crown":
		// The outer rows reach down to the ears, so they take less hair.
		outer := 0.35 * geom.Smoothstep(2, 5, float32(count))
		start := func(i int) int {
			return int(float32(len(roots))*geom.Saturate((float32(i)-outer)/(float32(count)-2*outer)) + 0.5)
		}
		for _, row := range s.sliceAt(roots, count, start, frontToBack) {
			add(row, func(p geom.Vec3) float32 { return 0.1 * geom.Atan2(p.Y+0.06-0.25*p.Z, p.Z) })
		}
	case "side":
		// They meet below the left ear.
		across, along := meridians(geom.V(0.068, -0.066, -0.035), geom.V(-0.05, 0.025, 0.08))
		rows(roots, count, across, along)
	case "front":
		back, front := s.split(roots, func(r head.Root) float32 { return r.Position.Z + 0.028 })
		sides, middle := s.split(front, func(r head.Root) float32 { return 0.009 - geom.Abs(r.Position.X) })
		right, left := s.split(sides, func(r head.Root) float32 { return r.Position.X })
		add(middle, func(p geom.Vec3) float32 { return -p.Z })
		for _, half := range [][]head.Root{right, left} {
			rows(half, max(count/2, 1), func(p geom.Vec3) float32 { return p.Z + 0.028 - 0.45*max(p.Z+0.028, 0)*p.Y/s.marks.Apex }, fromMidline)
		}
		for _, box := range s.boxes(back, min(3*count, s.density.Locks/8)) {
			add(box, nil)
		}
	default:
		right, left := s.split(roots, func(r head.Root) float32 { return r.Position.X - s.nearestOnParting(r.Position).X })
		halves := [][]head.Root{right, left}
		if s.Braid.Kind == "knot" {
			halves = [][]head.Root{roots}
		}
		for _, half := range halves {
			for _, box := range s.boxes(half, (count*len(half)+len(roots)/2)/len(roots)) {
				add(box, nil)
			}
		}
	}
	return parts
}

// frontToBack is level along lines that run from the face to the nape, and dip
// behind the ears.
func frontToBack(p geom.Vec3) float32 {
	narrowing := 1 - 0.42*geom.Smoothstep(0.05, -0.07, p.Y)*geom.Smoothstep(0.01, -0.04, p.Z) - 0.12*geom.Smoothstep(0.03, 0.09, p.Z)
	return 0.09 * geom.Atan2(p.X, geom.V(0, p.Y+0.01, p.Z).Len()+0.012) / narrowing
}

// fromMidline is the distance over the scalp from the centre parting.
func fromMidline(p geom.Vec3) float32 { return 0.09 * geom.Atan2(geom.Abs(p.X), p.Y+0.02) }

// meridians returns the scales across and along lines that run between two poles.
func meridians(to, from geom.Vec3) (across, along scale) {
	axis := to.Sub(from).Unit()
	up := geom.V(0, 1, 0).Reject(axis).Unit()
	across = func(p geom.Vec3) float32 { return 0.08 * geom.Atan2(p.Sub(to).Dot(axis.Cross(up)), p.Sub(to).Dot(up)) }
	along = func(p geom.Vec3) float32 {
		out := p.Sub(to.Lerp(from, 0.5))
		return 0.1 * geom.Atan2(out.Reject(axis).Len(), -out.Dot(axis))
	}
	return across, along
}

// boxes parts roots into bands from ear to ear, and each band into squares.
func (s *stylist) boxes(roots []head.Root, count int) (boxes [][]head.Root) {
	if len(roots) == 0 {
		return nil
	}
	count = max(count, 1)
	overTop := func(p geom.Vec3) float32 { return 0.1 * geom.Atan2(p.Z+0.005, p.Y+0.05) }
	sideways := func(p geom.Vec3) float32 { return 0.09 * geom.Atan2(p.X, geom.V(0, p.Y+0.05, p.Z).Len()-0.04) }
	side := geom.Sqrt(s.head.Scalp.Area() * float32(len(roots)) / float32(s.roots*count))
	sortBy(roots, func(r head.Root) float32 { return overTop(r.Position) })
	span := overTop(roots[len(roots)*97/100].Position) - overTop(roots[len(roots)*3/100].Position)
	bands := min(max(int(1.1*span/side+0.5), 1), count)
	for i, band := range s.sliceAt(roots, bands, func(i int) int { return len(roots) * (count * i / bands) / count }, overTop) {
		boxes = append(boxes, s.slice(band, count*(i+1)/bands-count*i/bands, sideways)...)
	}
	return boxes
}

// slice parts roots into strips that hold as much hair as each other.
func (s *stylist) slice(roots []head.Root, count int, across scale) [][]head.Root {
	return s.sliceAt(roots, count, func(i int) int { return len(roots) * i / count }, across)
}

// sliceAt leaves out the roots along each parting, which the comb pulls clear of it.
func (s *stylist) sliceAt(roots []head.Root, count int, start func(strip int) int, across scale) (strips [][]head.Root) {
	gap := geom.Lerp(1, 0.4, geom.Smoothstep(20, 300, float32(s.Braid.Count))) * mm * (1 - 0.7*s.Braid.Rough)
	if s.Braid.Count <= 2 {
		gap = 0.5 * mm
	}
	sortBy(roots, func(r head.Root) float32 { return across(r.Position) })
	for i := range count {
		strip := slices.Clone(roots[start(i):start(i+1)])
		if len(strip) > 4*s.density.StrandsPerLock {
			from, to := across(strip[0].Position), across(strip[len(strip)-1].Position)
			strip = slices.DeleteFunc(strip, func(r head.Root) bool {
				margin, at := cmp.Or(s.margins[r.Position], 1), across(r.Position)
				if i > 0 {
					margin = min(margin, at-from)
				}
				if i < count-1 {
					margin = min(margin, to-at)
				}
				s.margins[r.Position] = margin
				return margin < gap
			})
		}
		strips = append(strips, strip)
	}
	return strips
}

// spareRoots is how many roots there are to choose from, for each strand of a cord.
const spareRoots = 3

// tidy leaves a whole number of locks. Of spare roots it keeps those nearest the
// edge of the part, whose hair covers the rest, so that partings are crisp.
func (s *stylist) tidy(roots []head.Root) []head.Root {
	keep := len(roots) * s.density.Locks * s.density.StrandsPerLock / s.roots
	sortBy(roots, func(r head.Root) float32 {
		chance := geom.Hash(geom.Bits(r.Position.Y))
		edge := min(cmp.Or(s.margins[r.Position], 0.02), geom.Abs(r.Inside-0.003)+0.002, 0.02)
		return edge*(0.1+chance) + max(-r.Inside, 0)*10
	})
	return roots[:keep-keep%s.density.StrandsPerLock]
}
