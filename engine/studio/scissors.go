package studio

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// Scissors returns the edit that cuts the hair which a stroke crosses on the near
// side of the head. The stroke is in pixels of a picture of the given size. It
// reports false if the stroke crosses none.
func (s *Studio) Scissors(stroke []image.Point, size image.Point) (look.Edit, bool) {
	return s.look(size).scissors(stroke, false)
}

func (s *sight) scissors(stroke []image.Point, mirror bool) (look.Edit, bool) {
	turn, onScreen, tally := s.pose.Linear, s.onScreen, s.counted
	for i, line := range s.lines {
		lock := &s.hair.Locks[i]
		for k := range len(line) - 1 {
			hit, crossed := cross(onScreen(line[k]), onScreen(line[k+1]), stroke)
			if !crossed || !s.near(line[k].Lerp(line[k+1], hit.share)) {
				continue
			}
			segment := lock.Length() / float32(len(line)-1)
			at := min(int(float32(k)*segment/lock.Step), len(lock.Line)-1)
			for _, strand := range lock.Strands {
				// A strand beside the line meets the blade a little sooner or later.
				beside := line[k].Add(turn.Apply(lock.Place(&strand, at).Sub(lock.Line[at])))
				sooner := geom.Clamp(onScreen(beside).Sub(onScreen(line[k])).Dot(hit.slope), -1, 1)
				if keep := max((float32(k)+hit.share-sooner)*segment, 0.002); keep < strand.Length {
					tally.Shorten(strand.Root, keep*lock.Stretch)
				}
			}
			break
		}
	}
	edit := look.Edit{Cut: finished(&tally, 0, mirror).Cut()}
	return edit, len(edit.Cut) > 0
}

// crossing is where a segment of hair meets a stroke.
type crossing struct {
	share float32   // of the way along the segment
	slope geom.Vec3 // how share falls as the segment is shifted, for each pixel
}

func cross(from, to geom.Vec3, stroke []image.Point) (crossing, bool) {
	point := func(p image.Point) geom.Vec3 { return geom.V(float32(p.X), float32(p.Y), 0) }
	along := to.Sub(from)
	for i := 1; i < len(stroke); i++ {
		start := point(stroke[i-1])
		blade, gap := point(stroke[i]).Sub(start), start.Sub(from)
		area := along.Cross(blade).Z
		share, onBlade := gap.Cross(blade).Z/area, gap.Cross(along).Z/area
		if share >= 0 && share <= 1 && onBlade >= 0 && onBlade <= 1 {
			return crossing{share: share, slope: geom.V(blade.Y, -blade.X, 0).Scale(1 / area)}, true
		}
	}
	return crossing{}, false
}
