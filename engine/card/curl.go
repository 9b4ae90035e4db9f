package card

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// The usual sizes, in mm across.
var (
	rods    = []float64{4, 6, 8, 10, 13, 16, 19, 22, 25, 32}
	barrels = []float64{10, 16, 19, 25, 32, 38, 50, 60}
)

// curlTools gives the rods of a perm and the barrels of an iron. The look says only which locks each has curled.
func (s *survey) curlTools(l look.Look, worn look.Recipe) (tools []Feature) {
	needs := worn.Needs()
	permed, heated := slices.Contains(needs, "a perm"), slices.Contains(needs, "heat") && worn.Set.Size > 0
	ironOn := func(piece) float32 { return 0 }
	if slices.ContainsFunc(l.Edits, func(e look.Edit) bool { return e.Brush != nil && e.Brush.Tool == "iron" }) {
		plan := l.Plan()
		ironOn = func(p piece) float32 { return plan.Marks(look.SpotOf(p.root)).Iron.Amount }
	}
	widths := map[float32]sample{} // by the iron's setting; 0 for the set
	for _, p := range s.pieces {
		if iron := ironOn(p); iron > look.Flat || iron == 0 && (permed || heated) {
			if width, curled := p.woundOn(); curled {
				widths[iron] = append(widths[iron], width)
			}
		}
	}
	var irons []float64
	for iron, each := range widths {
		if len(each) < max(len(s.pieces)/200, 3) {
			continue
		}
		slices.Sort(each)
		if mm := millimetres(each.median()); iron == 0 && permed {
			rod := nearest(rods, mm)
			tools = append(tools, Feature{Name: "perm", Kind: "rod", MM: rod, Text: fmt.Sprintf("Rods of about %s.", toolSize(rod))})
		} else {
			irons = append(irons, nearest(barrels, mm))
		}
	}
	if len(irons) == 0 {
		return tools
	}
	slices.Sort(irons)
	var sizes []string
	irons = slices.Compact(irons)
	for _, barrel := range irons {
		sizes = append(sizes, toolSize(barrel))
	}
	text := fmt.Sprintf("%s of about %s.", either(len(sizes) > 1, "Barrels", "A barrel"), strings.Join(sizes, " and "))
	if slices.Max(irons) >= 50 {
		text += " That wide, use rollers or a round brush."
	}
	if family := s.hair.Texture.Family(); family == "curly" || family == "coily" {
		text += " Blow-dry it smooth first."
	}
	return append(tools, Feature{Name: "iron", Kind: "barrel", MM: irons[0], Text: text})
}

// woundOn returns the width of a cylinder that the hair in one turn of a lock's curl goes once round.
func (p piece) woundOn() (width float32, curled bool) {
	if p.Cord > 0 || p.Coil.Pitch == 0 || p.dry-p.Pinned < p.Coil.Pitch/2 {
		return 0, false
	}
	// Stretch is of the whole lock, so it says too little where only the ends are curled.
	radius := p.Frames[min(int(0.9*p.dry/p.Step), len(p.Frames)-1)].Radius
	turn := max(p.Coil.Pitch*p.Stretch, geom.V(p.Coil.Pitch, 2*geom.Pi*radius*p.Coil.Round, 0).Len())
	return turn / geom.Pi, radius > 0
}

func nearest(sizes []float64, mm float64) float64 {
	return slices.MinFunc(sizes, func(a, b float64) int { return cmp.Compare(math.Abs(a-mm), math.Abs(b-mm)) })
}

// toolSize writes a size as it is sold.
func toolSize(mm float64) string { return fmt.Sprintf("%g mm (%s)", mm, Inches(mm)) }
