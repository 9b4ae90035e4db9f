package studio

import (
	"cmp"
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// bristles is how a brushing tool meets hair.
type bristles struct {
	tool   string
	radius float32 // m
}

var brushes = map[ToolKind]bristles{
	Thinning: {"thin", 0.016}, Comb: {"comb", 0.028}, Wax: {"wax", 0.026},
	CurlingIron: {"iron", 0.022}, Straightener: {"iron", 0.022}, ColourBrush: {"colour", 0.009},
}

// contact is where a stroke met a lock.
type contact struct {
	pass
	first, firmest float32 // m along it, stretched
}

// brush returns the edit that a stroke of any tool in brushes makes.
func (s *sight) brush(stroke []image.Point, tool Tool) (look.Edit, bool) {
	b, known := brushes[tool.Kind]
	if !known {
		return look.Edit{}, false
	}
	trail, tally := s.trailOf(stroke, b.radius), s.counted
	for i := range s.lines {
		lock := &s.hair.Locks[i]
		if c, met := s.meet(i, trail); met && lock.Source == hair.Styled {
			mark := s.markOf(tool, lock, c)
			for _, at := range s.spotsOf(i) {
				tally.Touch(at, mark)
			}
		}
	}
	brush := &look.Brush{Tool: b.tool, Touches: finished(&tally, 0.35, tool.Mirror).Touches()}
	if tool.Kind == ColourBrush {
		brush.Shade = &tool.Shade
	}
	return look.Edit{Brush: brush}, len(brush.Touches) > 0
}

// meet finds where a trail crosses a lock on the near side.
func (s *sight) meet(i int, t *trail) (c contact, met bool) {
	const step = 0.005 // m
	lock, line := &s.hair.Locks[i], s.lines[i]
	length := lock.Length()
	steps := int(length/step) + 1
	for k := range steps + 1 {
		share := float32(k) / float32(steps)
		p := line.At(share * float32(len(line)-1))
		if here := t.at(s.onScreen(p)); here.weight > c.weight && s.near(p) {
			if c.pass, c.firmest = here, share*length*lock.Stretch; !met {
				c.first, met = c.firmest, true
			}
		}
	}
	return c, met
}

func (s *sight) markOf(tool Tool, lock *hair.Lock, c contact) look.Mark {
	firm := geom.Smoothstep(0, 0.3, c.weight)
	switch tool.Kind {
	case Thinning:
		return look.Mark{Length: max(c.first, 0.3*lock.Length()*lock.Stretch), Amount: 0.45 * firm}
	case CurlingIron:
		return look.Mark{Length: c.first, Amount: geom.Clamp(cmp.Or(tool.Curl, 25), 6, 60)}
	case Straightener:
		return look.Mark{Amount: look.Flat}
	case Comb, Wax:
		// A stroke that runs off the edge of the head carries on round it, away from the eye.
		upright := map[ToolKind]float32{Comb: 0.03, Wax: 0.06}[tool.Kind] // m of hair that would rather stand
		out, away := s.head.Cranium.Plane(lock.Line[0]).XYZ(), s.toHead.Linear.Apply(geom.V(0, 0, -1))
		way := c.way.AddScaled(away, 1.1*max(c.way.Dot(out), 0)*geom.Smoothstep(upright, 2*upright, lock.Length())).Unit().Scale(firm)
		// Far down a strand a comb has little say in how it leaves the head.
		way = way.Scale(geom.Smoothstep(0.2, 0.11, c.first/lock.Stretch))
		mark := look.Mark{Length: min(c.firmest+(c.left+0.04)*lock.Stretch, 1.5), Way: way}
		if tool.Kind == Wax {
			mark.Amount, mark.Way = 0.7*firm, way.Scale(geom.Smoothstep(0.16, 0.09, lock.Length()))
		}
		return mark
	default:
		return look.Mark{Length: c.first}
	}
}
