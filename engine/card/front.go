package card

import (
	"fmt"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/words"
)

// fringe describes the hair that ends over the forehead.
func (s *survey) fringe() Feature {
	ends := func(from, to float32) sample {
		return gather(s.pieces, func(p piece) bool { return s.onFace(p) && p.tip.X >= from && p.tip.X < to }, tipHeight)
	}
	all, right, middle, left := ends(-1, 1), ends(-1, -0.02), ends(-0.012, 0.012), ends(0.02, 1)
	least := len(s.pieces) / 400
	if len(all) < 5*least || s.stands() {
		return s.noFringe()
	}
	const edge = 0.2 // Lower ends are strays.
	atBrow := func(height float32) string { return beside(height-s.marks.Brow, "the brow") }
	swept := gather(s.pieces, s.onFace, func(p piece) float32 { return p.tip.X - p.root.X })
	f := Feature{Name: "fringe", MM: millimetres(all.at(edge) - s.marks.Brow)}
	switch gap := len(middle) < max(least, len(all)/12); {
	case swept.at(0.3) > 0.012 || swept.at(0.7) < -0.012 || gap && max(len(left), len(right)) > 4*min(len(left), len(right)):
		f.Kind, f.Text = "side-swept", fmt.Sprintf("Swept to the client’s %s, ending %s.", sideOf(float32(len(left)-len(right))), atBrow(all.at(edge)))
	case (gap || middle.at(edge)-(left.at(edge)+right.at(edge))/2 > 0.022) && swept.spread() > 0.06:
		f.Kind, f.Text = "curtain", fmt.Sprintf("Parted like curtains, from %s down to %s at the sides.", strings.TrimPrefix(atBrow(all.at(0.9)), "at "), strings.TrimPrefix(atBrow(all.at(0.1)), "at "))
	case gap && all.at(edge) > s.marks.Brow+0.012:
		return s.noFringe()
	case gap:
		f.Kind, f.Text = "pieces", fmt.Sprintf("Separate pieces, ending %s.", atBrow(all.at(edge)))
	default:
		f.Kind, f.MM = "full", millimetres(middle.at(edge)-s.marks.Brow)
		f.Text = fmt.Sprintf("Across the forehead, ending %s in the middle, with a %s edge.", atBrow(middle.at(edge)), either(middle.at(0.85)-middle.at(0.1) < 0.004, "blunt", "broken"))
	}
	across := gather(s.pieces, s.onFace, func(p piece) float32 { return p.tip.X })
	f.Text += fmt.Sprintf(" About %s wide.", rough(across.spread()))
	return f
}

// noFringe tells of any shorter pieces that frame the face.
func (s *survey) noFringe() Feature {
	f := Feature{Name: "fringe", Kind: "none", Text: "None."}
	front := gather(s.pieces, func(p piece) bool { return p.zone == "fringe" && p.loose() && p.tip.Z > 0.02 && p.tip.Y < s.marks.Brow }, tipHeight)
	if hem, hangs := s.hem(behind); hangs && len(front) > len(s.pieces)/50 && front.at(0.85) > max(hem+0.06, s.marks.Chin-0.05) {
		f.Kind, f.Text = "face-framing", fmt.Sprintf("None on the forehead. The shortest pieces beside the face end %s.", s.where(front.at(0.85)))
	}
	return f
}

// parting finds the line on top of the head from which the hair falls both ways.
func (s *survey) parting() Feature {
	shaved := gather(s.strands, func(each strand) bool {
		return each.stretched == 0 && each.root.Y > 0.7*s.marks.Apex && each.root.Z < 0.045
	}, func(each strand) float32 { return each.root.X })
	if len(shaved) > 20 && shaved.spread() < 0.025 {
		return partingAt(shaved.median(), "Shaved in, ")
	}
	for _, forward := range []float32{0.03, 0} { // Behind a fringe, it starts further back.
		if x, ok := s.partingBetween(forward, forward+0.04); ok {
			return partingAt(x, "")
		}
	}
	return Feature{Name: "parting", Kind: "none", Text: "None shows."}
}

func (s *survey) partingBetween(back, front float32) (x float32, found bool) {
	const reach, near = 0.022, 0.013
	var roots, ways []float32
	for _, p := range s.pieces {
		if p.root.Y > 0.6*s.marks.Apex && p.root.Z > back && p.root.Z < front && p.dry > reach && p.Cord <= 2 {
			way := p.At(reach).Sub(p.root).Reject(p.root.Unit())
			roots, ways = append(roots, p.root.X), append(ways, way.X/(way.Len()+0.004))
		}
	}
	best := float32(0.3)
	for line := float32(-0.056); line <= 0.056; line += 0.002 {
		var away, count [2]float32
		for i, root := range roots {
			if off := root - line; off > 0 && off < near {
				away[0], count[0] = away[0]+ways[i], count[0]+1
			} else if off <= 0 && off > -near {
				away[1], count[1] = away[1]-ways[i], count[1]+1
			}
		}
		if score := min(away[0]/(count[0]+1), away[1]/(count[1]+1)); score > best {
			best, x, found = score, line, true
		}
	}
	return x, found
}

func partingAt(x float32, how string) Feature {
	if geom.Abs(x) < 0.006 {
		return Feature{Name: "parting", Kind: "centre", Text: words.Capitalised(how + "in the centre.")}
	}
	return Feature{Name: "parting", Kind: sideOf(x), MM: millimetres(geom.Abs(x)), Text: words.Capitalised(fmt.Sprintf("%son the client’s %s, %s from the centre.", how, sideOf(x), rough(x)))}
}

// linedUp reports whether a razor has taken the front hairline.
func (s *survey) linedUp() bool {
	shaved := gather(s.strands, func(each strand) bool {
		return each.stretched == 0 && each.root.Z > 0.058 && each.root.Y < 0.66*s.marks.Apex
	}, stretchedOf)
	front := gather(s.strands, func(each strand) bool { return each.zone == "fringe" }, stretchedOf)
	return len(shaved) > len(s.strands)/400 && front.median() > 0.001
}
