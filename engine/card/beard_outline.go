package card

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/words"
)

// whisker is one facial hair. On the head's chart, in mm, a place is the same on every face.
type whisker struct {
	root, chart geom.Vec3
	stretched   float32
}

type whiskers []whisker

// fewWhiskers are strays, and no growth.
const fewWhiskers = 8

func (s *survey) whiskers() (all whiskers) {
	for i := range s.hair.Locks {
		lock := &s.hair.Locks[i]
		for k := 0; lock.Source == hair.Facial && k < len(lock.Strands); k++ {
			if each := &lock.Strands[k]; each.Length > 0 {
				all = append(all, whisker{each.Root, s.head.Chart(each.Root), each.Length * lock.Stretch})
			}
		}
	}
	return all
}

// on returns those on a part of the chart, or nil if it has only strays.
func (all whiskers) on(part func(chart geom.Vec3) bool) (some whiskers) {
	for _, w := range all {
		if part(w.chart) {
			some = append(some, w)
		}
	}
	return either(len(some) > fewWhiskers, some, nil)
}

func (all whiskers) measure(of func(whisker) float32) sample {
	return gather(all, func(whisker) bool { return true }, of)
}

func (all whiskers) length() float32 {
	return all.measure(func(w whisker) float32 { return w.stretched }).median()
}

func (all whiskers) heights() sample { return all.measure(func(w whisker) float32 { return w.root.Y }) }

// unbroken reports whether hair grows at every height between two of the chart's.
func (all whiskers) unbroken(bottom, top float32) bool {
	const band = 6 // mm
	for y := bottom; y < top; y += band {
		if !slices.ContainsFunc(all, func(w whisker) bool { return w.chart.Y >= y && w.chart.Y < y+band }) {
			return false
		}
	}
	return true
}

func upperLip(p geom.Vec3) bool {
	return p.Z > 60 && geom.Abs(p.X) < head.ChartMouth-5 && p.Y > head.ChartLipTop-3
}
func chin(p geom.Vec3) bool {
	return p.Z > 30 && geom.Abs(p.X) < head.ChartMouth && p.Y < head.ChartLipBottom-15
}
func cheek(p geom.Vec3) bool     { return geom.Abs(p.X) > head.ChartMouth+17 }
func beforeEar(p geom.Vec3) bool { return cheek(p) && p.Z < head.ChartEar+25 && p.Z > head.ChartEar-10 }

// beardOutline describes the edges of the facial hair, and the guards that leave it.
func (s *survey) beardOutline() []Feature {
	all := s.whiskers()
	top, bottom := s.cheekLine(all), s.beardNeckline(all)
	if top.Kind == "none" && bottom.Kind == "none" { // a moustache or sideburns alone
		return []Feature{all.guards(), all.moustache(), s.sideburns(all)}
	}
	return []Feature{all.guards(), top, bottom, all.moustache(), s.sideburns(all)}
}

// cutWith names the nearest guard to a stretched length, or scissors past the longest.
func cutWith(metres float32) string {
	if guard, clipped := guardFor(metres); clipped {
		return either(guard.Number == 0, "no guard", guard.String())
	}
	return "scissors at " + both(millimetres(metres))
}

func (all whiskers) guards() Feature {
	f := Feature{Name: "guard", Kind: "scissors", Text: cutWith(all.length())}
	if guard, clipped := guardFor(all.length()); clipped {
		f.Kind, f.MM = "clippers", guard.MM
	}
	if cheeks, point := all.on(cheek), all.on(chin); cheeks != nil && point != nil && cutWith(cheeks.length()) != cutWith(point.length()) {
		f.Text = fmt.Sprintf("%s on the cheeks, %s on the chin", cutWith(cheeks.length()), cutWith(point.length()))
	}
	f.Text = words.Capitalised(f.Text) + "."
	return f
}

// cheekLine finds the top edge half way from the ear to the mouth.
func (s *survey) cheekLine(all whiskers) Feature {
	const middle = 52 // mm deep on the chart
	there := all.on(func(p geom.Vec3) bool { return cheek(p) && geom.Abs(p.Z-middle) < 6 })
	if there == nil {
		return Feature{Name: "cheek line", Kind: "none", Text: "None: the cheeks are bare."}
	}
	over := there.heights().at(0.97) - s.marks.Lip
	f := Feature{Name: "cheek line", Kind: either(over < -0.01, "jaw", "cheek"), MM: millimetres(over)}
	f.Text = fmt.Sprintf("%s %s.", either(f.Kind == "jaw", "Low, along the jaw: mid-cheek it is", "Crosses mid-cheek"), strings.Replace(beside(over, "the corner of the mouth"), "at the", "level with the", 1))
	return f
}

// beardNeckline finds how far hair runs under the chin, and down at the corner of the jaw.
func (s *survey) beardNeckline(all whiskers) Feature {
	point := s.chinPoint()
	under := all.on(func(p geom.Vec3) bool { return geom.Abs(p.X) < 12 && p.Y < head.ChartChin+10 })
	if under == nil {
		return Feature{Name: "neckline", Kind: "none", Text: "None: it is bare under the chin."}
	}
	back := under.measure(func(w whisker) float32 { return either(w.root.Z < point.Z, w.root.Dist(point), 0) }).at(0.97)
	f := Feature{Name: "neckline", Kind: "chin", MM: millimetres(back), Text: rough(back) + " back from the point of the chin"}
	if corner := all.on(func(p geom.Vec3) bool { return beforeEar(p) && p.Y < head.ChartLipTop }); corner != nil {
		f.Kind, f.Text = "jaw", f.Text+", and at the sides "+beside(corner.heights().at(0.03)-s.marks.Lobe, "the earlobe")
	}
	f.Text += "."
	return f
}

// chinPoint returns the skin where the front of the chin turns under.
func (s *survey) chinPoint() geom.Vec3 {
	point := geom.V(0, s.marks.Chin, 0)
	for i := range s.head.Coarse.Vertices {
		v := &s.head.Coarse.Vertices[i]
		if p := v.Position; v.Flesh > 0 && geom.Abs(p.X) < 0.005 && geom.Abs(p.Y-s.marks.Chin-0.01) < 0.015 && p.Z-p.Y > point.Z-point.Y {
			point = p
		}
	}
	return point
}

func (all whiskers) moustache() Feature {
	lip := all.on(upperLip)
	if lip == nil {
		return Feature{Name: "moustache", Kind: "none", Text: "None: shave the upper lip."}
	}
	f := Feature{Name: "moustache", Kind: "apart", MM: millimetres(lip.length()), Text: words.Capitalised(cutWith(lip.length()))}
	roundMouth := all.on(func(p geom.Vec3) bool { return p.Z > 50 && geom.Abs(p.X) > head.ChartMouth-5 && !cheek(p) })
	switch {
	case all.on(chin) == nil:
		f.Text += "."
	case roundMouth.unbroken(head.ChartLipBottom-15, head.ChartLipTop):
		f.Kind, f.Text = "joined", f.Text+", joined to the beard."
	default:
		f.Text += ", apart from the beard."
	}
	return f
}

// sideburns tells whether facial hair runs up in front of each ear to the hair of the head.
func (s *survey) sideburns(all whiskers) Feature {
	var joined []string
	var above sample
	for _, side := range []float32{1, -1} {
		there := func(p geom.Vec3) bool { return side*p.X > 0 && beforeEar(p) }
		var burn whiskers
		for _, each := range s.strands {
			if each.root.Y < s.marks.EarTop && each.root.Z > -0.01 {
				burn = append(burn, whisker{each.root, s.head.Chart(each.root), each.stretched})
			}
		}
		burn = burn.on(there)
		foot := burn.measure(func(w whisker) float32 { return w.chart.Y }).at(0.05)
		if all.on(there).unbroken(foot-24, foot-6) {
			joined, above = append(joined, sideOf(side)), append(above, burn.length())
		}
	}
	if len(joined) == 0 {
		return Feature{Name: "sideburns", Kind: "apart", Text: "Not joined: shave below them."}
	}
	f := Feature{Name: "sideburns", Kind: "joined", Text: "Joined to the hair"}
	if guard, _ := guardFor(slices.Max(above)); guard.Number == 0 {
		f.Kind, f.Text = "faded", "The beard runs up to the skin of the fade"
	}
	if len(joined) == 1 {
		f.Text += ", on the " + joined[0] + " only"
	}
	if f.Text += "."; all.on(chin) == nil {
		low := all.on(beforeEar).heights().at(0.03)
		f.MM, f.Text = millimetres(low-s.marks.Lobe), f.Text+" They end "+beside(low-s.marks.Lobe, "the earlobe")+"."
	}
	return f
}
