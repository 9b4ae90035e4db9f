package card

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// guardFor returns the nearest guard to a stretched length in metres, or false past the longest.
func guardFor(metres float32) (hair.Guard, bool) {
	mm := float64(1000 * metres)
	return slices.MinFunc(hair.Guards(), func(a, b hair.Guard) int { return cmp.Compare(math.Abs(a.MM-mm), math.Abs(b.MM-mm)) }), mm < clipperRange+1.5
}

// oneGuard returns the guard that leaves most of some stretched lengths, if one does.
func oneGuard(lengths sample) hair.Guard {
	low, _ := guardFor(lengths.at(0.25))
	if high, clipped := guardFor(lengths.at(0.75)); clipped && low == high {
		return low
	}
	return hair.Guard{}
}

// Ladder is the guards up one part of the head, from the hairline.
type Ladder struct {
	Place string `json:"place"` // "sides", "left", "right" or "back"
	Steps []Step `json:"steps"`
}

// Step is one guard, and the mm over the top of the ear up to which it is used.
type Step struct {
	Guard hair.Guard `json:"guard"`
	UpTo  float64    `json:"up_to_mm"`
}

// Height says where the step ends.
func (s Step) Height() string {
	if s.UpTo == 0 {
		return "ear top"
	}
	return strings.Replace(fmt.Sprintf("%+g cm", s.UpTo/10), "-", "−", 1)
}

const (
	rung  = 0.005 // m
	rungs = 40    // from below the nape to the top of the head
	earAt = 24    // the first rung over the ear
)

// profile is the median stretched length at each height, or -1 where no hair grows.
type profile [rungs]float32

// profileOf measures the hair that grows between two angles from the front.
func (s *survey) profileOf(within func(azimuth float32) bool) (p profile) {
	var levels [rungs]sample
	for _, each := range s.strands {
		if i := int(geom.Floor((each.root.Y-s.marks.EarTop)/rung)) + earAt; i >= 0 && i < rungs && each.root.Y < 0.72*s.marks.Apex && within(head.Azimuth(each.root)) {
			levels[i] = append(levels[i], each.stretched)
		}
	}
	for i, level := range levels {
		if p[i] = -1; len(level) >= 6 {
			slices.Sort(level)
			p[i] = level.median()
		}
	}
	return p
}

// steps returns the guards from the hairline up to where scissors take over, if they do.
func (p *profile) steps() (steps []Step, scissored bool) {
	for i, length := range p {
		guard, clipped := guardFor(length)
		top := float64(1000 * rung * float32(i+1-earAt))
		switch last := len(steps) - 1; {
		case length < 0:
		case !clipped:
			return steps, true
		case last >= 0 && steps[last].Guard == guard:
			steps[last].UpTo = math.Round(top)
		default:
			steps = append(steps, Step{guard, math.Round(top)})
		}
	}
	return steps, false
}

// start returns the mm over the top of the ear at which hair begins.
func (p *profile) start() float64 {
	return float64(1000 * rung * float32(slices.IndexFunc(p[:], func(length float32) bool { return length >= 0 })-earAt))
}

func (p *profile) like(other *profile) bool {
	unlike := 0
	for i := range p {
		if shorter := min(p[i], other[i]); shorter >= 0 && shorter < 0.025 && geom.Abs(p[i]-other[i]) > 0.0015+0.4*shorter {
			unlike++
		}
	}
	return unlike < 2
}

const hiddenNeckline = "Natural, under the length."

// clipperWork returns the guards by height, and the fade and neckline that they make.
func (s *survey) clipperWork() (ladders []Ladder, fade, neckline Feature) {
	side := func(sign float32) profile {
		return s.profileOf(func(azimuth float32) bool { return sign*azimuth > 62 && sign*azimuth < 108 })
	}
	left, right := side(1), side(-1)
	places, profiles := []string{"left", "right"}, []profile{left, right}
	if left.like(&right) {
		places, profiles = []string{"sides"}, []profile{s.profileOf(func(azimuth float32) bool { return geom.Abs(azimuth) > 62 && geom.Abs(azimuth) < 108 })}
	}
	places, profiles = append(places, "back"), append(profiles, s.profileOf(func(azimuth float32) bool { return geom.Abs(azimuth) > 155 }))

	fade, neckline = Feature{Name: "fade", Kind: "none", Text: "None."}, Feature{Name: "neckline", Kind: "natural", Text: hiddenNeckline}
	_, hangs := s.hem(behind)
	longTop := gather(s.strands, func(each strand) bool { return each.zone == "top" }, stretchedOf).at(0.9) > 0.05
	faded, fadedOn := 0, ""
	for i, place := range places {
		steps, scissored := profiles[i].steps()
		if len(steps) == 0 {
			continue
		}
		first, last := steps[0], steps[len(steps)-1]
		edge := scissored && last.UpTo-profiles[i].start() < 20 // of longer hair
		if place == "back" && hangs && s.hasHem() && !s.stands() && last.UpTo < -15 {
			neckline.Kind, neckline.Text = "cleaned", "The nape is cut close, below the line."
			continue
		} else if place == "back" && !edge {
			neckline = necklineOf(steps)
		}
		if edge || first.Guard.MM > 10 { // That much is cut with scissors, over a comb.
			continue
		}
		ladders = append(ladders, Ladder{place, steps})
		where := cmp.Or(map[string]string{"sides": "the sides", "back": "the back"}[place], "the "+place+" side")
		switch blend := len(steps) - 1; {
		case fade.Kind != "none":
		case longTop && first.UpTo >= last.UpTo-5:
			fade.Kind, fade.MM = "undercut", first.UpTo
			fade.Text = fmt.Sprintf("Undercut, with no blend: %s on %s, up to %s.", first.Guard, where, beside(float32(first.UpTo/1000), "the top of the ear"))
		case blend > 1:
			fade.Kind, fade.MM, faded, fadedOn = "fade", first.UpTo, len(ladders)-1, where
		}
	}
	if fade.Kind == "fade" {
		lines := MainLines(ladders)[faded].Steps
		fade.Text = fmt.Sprintf("From %s at the hairline to %s on %s.", lines[0].Guard, lines[len(lines)-1].Guard, fadedOn)
	}
	return ladders, fade, neckline
}

func necklineOf(steps []Step) Feature {
	f := Feature{Name: "neckline", Kind: "natural", MM: steps[0].Guard.MM, Text: fmt.Sprintf("Natural hairline, at about %s.", Metric(steps[0].Guard.MM))}
	if steps[0].Guard.Number == 0 {
		f.Text = "Shaved to skin."
	}
	if len(steps) > 1 && f.MM <= 6 && steps[1].Guard.MM > f.MM && steps[1].Guard.MM <= 13 {
		f.Kind, f.Text = "tapered", fmt.Sprintf("Tapered, down to %s.", steps[0].Guard)
	}
	return f
}
