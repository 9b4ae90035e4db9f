package groom

import "digitalsalon/engine/geom"

// height returns how far from the scalp hair lies at p. level is how far the scalp
// faces up there, and room the length of the hair that grows there.
func (s *stylist) height(sec *section, p geom.Vec3, level, stack, room, along, remaining float32) float32 {
	length, height := along+remaining, stack
	if s.Finish.Comb != "back" && sec.cord == nil { // Few layers have built up yet near the parting or the whorl.
		from := s.whorl
		if s.Finish.Comb != "forward" {
			from = s.nearestOnParting(p)
		}
		away := geom.V(p.X-from.X, 0, p.Z-from.Z).Len() + 2*max(0.06-p.Y, 0)
		most := 0.003 + stack*(0.25+0.9*s.curl.Shrinkage) + 3.2*away*away
		height = height * most / geom.Sqrt(geom.Sqrt(height*height*height*height+most*most*most*most))
	}
	if s.tucked(sec.side) && !sec.fringe {
		height *= geom.Lerp(1, 0.45, geom.Smoothstep(0.075, 0.03, p.Y)*geom.Smoothstep(-0.07, -0.02, p.Z))
	} else {
		height += s.overEar(p, 1.1*length) * geom.Smoothstep(0, 0.025, s.marks.EarTop-(p.Y-remaining))
	}
	height *= 1 - 0.3*geom.Smoothstep(-0.06, -0.11, p.Z)*geom.Smoothstep(0.4, 0.1, s.curl.Shrinkage)*geom.Smoothstep(40, 0, s.Perimeter.Layers) // The skull is full enough there.
	// Short hair closes in as it comes down the sides, since less lies under it.
	short := geom.Smoothstep(0.2, 0.13, length) * geom.Smoothstep(0.3, 0.1, s.curl.Shrinkage) * geom.Smoothstep(0.09, 0.04, remaining)
	if s.Perimeter.At != "" && s.Perimeter.At != "brow" {
		short = 0
	}
	height = min(height*geom.Lerp(1, 0.55, short*geom.Smoothstep(1.05, 0.3, level)), 0.003+0.7*room)
	return height + s.lift(sec, p) + 0.016*s.winged(sec, p, remaining)
}

// overEar returns the extra height that carries hair of a length over the ear,
// spread so widely that the outline shows no bump.
func (s *stylist) overEar(p geom.Vec3, length float32) float32 {
	ear := s.marks.Ear
	dy, dz := (p.Y-ear.Y+0.008)/0.045, (p.Z-ear.Z-0.004)/0.036
	needed := s.head.Cranium.Distance(ear) + 0.002 - 0.35*s.Finish.Volume*mm
	return max(needed, 0) * geom.Exp(-dy*dy-dz*dz) * geom.Smoothstep(0.07, 0.12, length)
}

// standOff returns how far from the scalp a section's hair lies, once clear of
// its root. Hair that starts higher lies over more of the rest.
func (s *stylist) standOff(sec *section, length float32) float32 {
	root := sec.middle.Position
	layer := geom.Smoothstep(-0.09, s.marks.Apex*1.05, root.Y)
	if s.Finish.Comb == "back" && s.Tie.At == "" { // Now the front lies over the rest.
		layer *= geom.Lerp(0.75, 1.25, geom.Smoothstep(-0.04, 0.07, root.Z))
	}
	stack := s.Finish.Volume * mm * geom.Lerp(0.22, 0.9, layer)
	if sec.cord != nil { // Cords lie on the scalp, and stack as they are untangled.
		return 0.4*s.cordSize() + 0.25*stack
	}
	if s.Tie.Half {
		stack *= 0.5
	}
	if sec.fringe {
		stack = min(stack, 0.012+0.04*s.curl.Shrinkage+0.2*stack) * geom.Lerp(0.3, 0.9, geom.Smoothstep(0, 0.05, sec.middle.Inside))
	} else if s.Finish.Comb == "down" { // Hair at the hairline lies close, to frame the face.
		stack *= geom.Lerp(0.7, 1, geom.Smoothstep(0, 0.03, sec.middle.Inside))
	}
	stack *= 1 + 0.9*s.tousle(root, 0.5).Y + 0.12*sec.dice.Signed(1)
	return min(stack, 0.5*length)
}

// lift returns the extra height at p of hair that is raised at the front. The
// hair from the hairline makes the face of the wave, and the rest fills it.
func (s *stylist) lift(sec *section, p geom.Vec3) float32 {
	root := sec.middle.Position
	there := geom.Smoothstep(0.015, 0.075, p.Y) * geom.Smoothstep(-0.075, 0.065, p.Z) * geom.Smoothstep(0.11, 0.025, geom.Abs(p.X))
	if s.Finish.Comb == "down" { // Each side arches from the parting.
		there *= 0.75 * geom.Smoothstep(-0.02, 0.085, p.Z)
	}
	return s.Finish.Lift * mm * there * s.onTop(root) * geom.Lerp(0.5, 1, geom.Smoothstep(-0.01, 0.07, root.Z))
}
