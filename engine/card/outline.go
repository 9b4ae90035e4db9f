package card

import (
	"fmt"
	"math"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/words"
)

// Feature is one thing about the shape of a cut.
type Feature struct {
	Name string  `json:"name"`
	Kind string  `json:"kind"`
	MM   float64 `json:"mm,omitempty"` // its main figure; docs/card.md says which
	Text string  `json:"text"`
}

// Notable reports whether a feature gives the stylist anything to do.
func (f Feature) Notable() bool { return f.Kind != "none" && f.Text != hiddenNeckline }

// where names a height by the nearest landmark.
func (s *survey) where(height float32) string {
	l, name, over := s.marks, "", float32(math.MaxFloat32)
	for _, mark := range []struct {
		name   string
		height float32
	}{{"the top of the ear", l.EarTop}, {"the earlobe", l.Lobe}, {"the lip", l.Lip}, {"the chin", l.Chin}, {"the collarbone", collarbone(l)}} {
		if geom.Abs(height-mark.height) < geom.Abs(over) {
			name, over = mark.name, height-mark.height
		}
	}
	return beside(over, name)
}

// hem returns the height at which the hair that hangs in some place ends.
func (s *survey) hem(there func(tip geom.Vec3) bool) (float32, bool) {
	tips := gather(s.pieces, func(p piece) bool { return p.dry > 0.03 && p.loose() && !s.onFace(p) && there(p.tip) }, tipHeight)
	return tips.at(0.1), len(tips) > len(s.pieces)/200
}

func behind(tip geom.Vec3) bool { return tip.Z < -0.04 && geom.Abs(tip.X) < 0.035 }

// perimeter describes the outline of the loose hair.
func (s *survey) perimeter() Feature {
	f := Feature{Name: "perimeter"}
	back, hangs := s.hem(behind)
	left, onLeft := s.hem(func(tip geom.Vec3) bool { return tip.X > 0.04 && tip.Z > 0 })
	right, onRight := s.hem(func(tip geom.Vec3) bool { return tip.X < -0.04 && tip.Z > 0 })
	overEar, _ := s.hem(func(tip geom.Vec3) bool { return geom.Abs(tip.X) > 0.05 && tip.Z > s.marks.Ear.Z-0.02 })
	ears := "clear of the ears"
	if onLeft || onRight {
		if overEar < s.marks.Lobe+0.008 {
			ears = "covering the ears"
		} else if overEar < s.marks.EarTop-0.008 {
			ears = "over the tops of the ears"
		}
	}
	if !hangs || !s.hasHem() || s.stands() {
		f.Kind, f.Text = "short", "Follows the hairline, "+ears+"."
		if onLeft && onRight && !s.stands() && overEar < s.marks.EarTop+0.03 && overEar > s.marks.EarTop {
			f.Text += " The longer hair over it ends " + s.where(overEar) + "."
		}
		return f
	}

	f.Kind, f.MM = "straight", millimetres(back-s.marks.Chin)
	shape := "Straight across the back"
	corners, wide := s.hem(func(tip geom.Vec3) bool { return tip.Z < -0.03 && geom.Abs(tip.X) > 0.075 })
	if rise := corners - back; wide && back < s.marks.Chin-0.04 && rise > 0.02 {
		f.Kind = either(rise > 0.07, "V", "U")
		shape = fmt.Sprintf("A %s at the back, %s deep", f.Kind, rough(rise))
	}
	text := []string{fmt.Sprintf("%s, ending %s.", shape, s.where(back))}
	switch front := min(left, right); {
	case !onLeft && !onRight || ears != "covering the ears":
		text = append(text, "The sides are "+ears+".")
	case !onLeft || !onRight:
		text = append(text, fmt.Sprintf("In front it falls on the %s only.", either(onLeft, "left", "right")))
	case geom.Abs(left-right) > 0.025:
		f.Kind = "asymmetric"
		text = append(text, fmt.Sprintf("In front the left ends %s, and the right %s.", s.where(left), s.where(right)))
	case front < back-0.015 && back > collarbone(s.marks):
		f.Kind = "A-line"
		text = append(text, fmt.Sprintf("A-line: the front is %s lower.", rough(back-front)))
	case front > back+0.025:
		text = append(text, fmt.Sprintf("In front it ends %s.", s.where(front)))
	}
	f.Text = strings.Join(text, " ")
	return f
}

// hasHem reports whether hair hangs at the back: the nape's own, or the crown's over a short nape, as in a bob.
func (s *survey) hasHem() bool {
	nape := gather(s.pieces, func(p piece) bool { return p.zone == "nape" }, dryLength)
	crown := gather(s.pieces, func(p piece) bool { return p.zone == "crown" && p.loose() }, tipHeight)
	return nape.median() > 0.03 || len(crown) > 0 && crown.at(0.3) < s.marks.EarTop-0.008
}

// stands reports whether the hair grows out from the head, as an afro does, rather than hanging.
func (s *survey) stands() bool {
	outward := func(p piece) float32 { return p.tip.Sub(p.root).Unit().Dot(p.root.Unit()) }
	return gather(s.pieces, func(p piece) bool { return p.zone == "back" && p.loose() }, outward).median() > 0.7
}

// layers estimates the elevation from natural fall that leaves the crown and the nape as they are. At 0° the crown is
// longer by the way down the head, at 90° they are equal, and at 180° it is shorter by as much.
func (s *survey) layers(zones map[string]Zone) Feature {
	f := Feature{Name: "layers"}
	front, crown, nape := zones["fringe"], zones["crown"], zones["nape"]
	if nape.Stretched <= 30 && !s.hasHem() {
		slope := ""
		if more := front.Stretched - crown.Stretched; math.Abs(more) > 4+0.15*crown.Stretched {
			slope = either(more > 0, ", lengthening toward the front", ", shortening toward the front")
		}
		if f.Kind, f.Text = "short", "The top is cut with the hair held straight out (90°)"+slope+"."; max(front.Stretched, crown.Stretched) <= clipperRange+1 {
			f.Text = "Clipper length all over" + slope + "."
		}
		return f
	}
	longer, way := float32(crown.Dry-nape.Dry)/1000, float32(0.15)
	hem, hangs := s.hem(behind)
	topLayer := gather(s.pieces, func(p piece) bool { return p.zone == "crown" && p.loose() && behind(p.tip) }, tipHeight)
	stacked := ""
	if hangs && len(topLayer) > 0 && !s.stands() {
		above := max(topLayer.at(0.93)-hem, 0)
		way, stacked = max(longer+above, 0.08), fmt.Sprintf(" The top layer ends %s above the hem.", rough(above))
		if f.MM = millimetres(above); above < 0.022 {
			f.Kind, f.Text = "one length", "One length: cut at natural fall (0°)."
			return f
		}
	}
	degrees := 15 * math.Round(float64(6*geom.Clamp(1-longer/way, 0, 2)))
	switch {
	case degrees >= 120:
		f.Kind = "increased layers"
	case degrees >= 75:
		f.Kind = "uniform layers"
	case hangs && hem > collarbone(s.marks):
		f.Kind = "graduated"
	default:
		f.Kind = "long layers"
	}
	f.Text = fmt.Sprintf("%s: about %.0f° from natural fall (estimate).%s", words.Capitalised(f.Kind), degrees, stacked)
	return f
}

func collarbone(l head.Landmarks) float32 { return l.Shoulder - 0.01 }
