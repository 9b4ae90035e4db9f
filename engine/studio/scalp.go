package studio

import (
	"image"
	"strconv"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// clippers returns the cut that leaves a guard's length on the skin under a stroke. Hair
// that hangs over that skin from elsewhere is cut where it meets the blade.
func (s *sight) clippers(stroke []image.Point, tool Tool) (look.Edit, bool) {
	const halfBlade = 0.017 // m
	trail, eye := s.trailOf(stroke, halfBlade), s.toHead.Apply(s.camera.Eye)
	clipped, crossed, guard := s.counted, s.counted, geom.Clamp(tool.Guard, 0, 50)/1000
	for i := range s.lines {
		lock := &s.hair.Locks[i]
		faces := s.head.Skull.Plane(lock.Line[0]).XYZ().Dot(eye.Sub(lock.Line[0]).Unit()) > -0.1 && s.near(s.lines[i][0])
		c, met := s.meet(i, trail)
		met = met && c.first < lock.Length()*lock.Stretch && s.head.Cranium.Distance(lock.At(c.first/lock.Stretch)) < 0.04
		for k, strand := range lock.Strands {
			if at := s.spotsOf(i)[k]; faces && trail.at(s.onScreen(s.pose.Apply(strand.Root))).weight > 0 {
				clipped.Touch(at, look.Mark{Length: guard})
			} else if met {
				crossed.Touch(at, look.Mark{Length: max(c.first, guard)})
			}
		}
	}
	edit := look.Edit{Cut: finished(&clipped, 0.4, tool.Mirror).Cut().And(finished(&crossed, 0.15, tool.Mirror).Cut())}
	return edit, len(edit.Cut) > 0
}

// parting returns the change that parts the hair where a stroke runs over the top of the head.
func (s *sight) parting(stroke []image.Point) (look.Edit, bool) {
	var across, count float32
	for _, pixel := range stroke {
		if p, ok := s.headNear(pixel); ok && p.Y > 0.035 {
			across, count = across+p.X, count+1
		}
	}
	mm := int(geom.Clamp(1000*across/max(count, 1), -55, 55))
	if mm > -6 && mm < 6 {
		mm = 0
	}
	return look.Edit{Change: &look.Change{Key: "parting", To: strconv.Itoa(mm)}}, count > 0
}

// tie returns the change that ties the hair at the place nearest to the end of a stroke. A
// bun or a plait stays one. Beside the head, or with the mirror on, it ties a pair.
func (s *sight) tie(stroke []image.Point, mirror bool, was string) (look.Edit, bool) {
	p, ok := s.headNear(stroke[len(stroke)-1])
	to := "nape"
	switch rise := p.Unit().Y; {
	case rise > 0.88 || rise > 0.4 && p.Z > 0.03:
		to = "top"
	case rise > 0.55:
		to = "crown"
	case rise > -0.05:
		to = "back"
	}
	// From the side, the middle of the back of the head is only its outline.
	beside := geom.Abs(p.X) > 0.055 && geom.Abs(s.pose.Linear.Apply(geom.V(0, 0, 1)).Z) > 0.7
	if mirror || beside {
		to = "pair-" + to
	} else if was == "bun" || was == "plait" {
		to = was + "-" + to
	}
	face := p.Z > 0.045 && p.Y < 0.04
	return look.Edit{Change: &look.Change{Key: "tie", To: to}}, ok && !face
}

// headNear returns the skin under a pixel or, for one on the hair round the head, the nearest.
func (s *sight) headNear(pixel image.Point) (geom.Vec3, bool) {
	const thickest = 0.06 // m
	if p, ok := s.skinAt(pixel); ok {
		return p, true
	}
	p := s.toHead.Apply(s.camera.Unproject(pixel, 0))
	plane := s.head.Cranium.Plane(p)
	return p.AddScaled(plane.XYZ(), -plane.Height(p)), plane.Height(p) < thickest && p.Len() < 0.2
}
