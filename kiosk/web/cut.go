package web

import (
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/card"
)

// cut is a card's figures, as the page lays them out.
type cut struct {
	Extended  bool              // it is braided with added hair, so its lengths are not to be cut
	Clippered bool              // it is short, and starts with the clippers
	Shrinks   bool              // dry lengths differ from stretched ones
	Spans     bool              // some zone has a span, as older cards do not, or a guard
	Front     string            // the name of the fringe's zone
	Figures   map[string]string // for the diagram, by zone
	Zones     []zone
	Shape     []card.Feature // but for the next
	Clipped   []card.Feature // those that go with the guards
	Rungs     []rung
	Bands     []band
}

// zone is a row of the table of lengths.
type zone struct {
	Name string
	card.Zone
	Faded  bool // the guards give its lengths, and no one figure does
	Mixed  bool // most of it is clipped and the rest is long, as beside a mohawk, so its median would mislead
	Change *card.Change
}

func cutOf(c card.Card) cut {
	k := cut{Extended: c.Cords != nil && c.Cords.Added, Front: "Fringe", Figures: map[string]string{}, Rungs: rungsOf(c.Guards), Bands: bandsOf(c.Guards)}
	k.Clippered = len(c.Guards) > 0 && c.Cords == nil && (c.Falls == "clipped" || c.Falls == "short")
	if f := c.Feature("fringe"); f.MM == 0 && strings.HasPrefix(f.Text, "None") {
		k.Front = "Front"
	}
	for _, f := range c.Shape {
		switch {
		case !f.Notable():
		case len(c.Guards) > 0 && (f.Name == "fade" || f.Name == "neckline"):
			k.Clipped = append(k.Clipped, f)
		default:
			k.Shape = append(k.Shape, f)
		}
	}
	older := !slices.ContainsFunc(card.ZoneNames(), func(name string) bool { return c.Zones[name].High > 0 })
	for _, name := range card.ZoneNames() {
		z := zone{Name: name, Zone: c.Zones[name], Faded: faded(c, name)}
		if older && z.Stretched == 0 && z.Longest > 50 && (name == "top" || name == "crown") { // Such a card has only the extremes.
			z.High = z.Longest
		}
		z.Mixed = !z.Faded && z.Stretched <= 25 && z.High > 50
		if change, given := c.Changes[name]; given && (!z.Faded && !z.Mixed || change.Off < 0) { // No one amount comes off a fade.
			z.Change = &change
		}
		if last := len(k.Zones) - 1; name == "right" && z.like(k.Zones[last]) {
			k.Zones[last].Name, k.Figures[name] = "sides", k.Figures["left"]
			continue
		}
		if k.Figures[name] = card.Metric(z.Stretched); z.Faded {
			k.Figures[name] = "Faded"
		} else if z.Mixed {
			k.Figures[name] = card.MetricSpan(z.Low, z.High)
		}
		k.Zones, k.Shrinks, k.Spans = append(k.Zones, z), k.Shrinks || z.Dry < 0.97*z.Stretched, k.Spans || z.High > 0 || z.Guard.MM > 0
	}
	return k
}

// faded reports whether most of a zone is blended through several guards.
func faded(c card.Card, name string) bool {
	places := map[string][]string{"left": {"left", "sides"}, "right": {"right", "sides"}, "back": {"back"}, "nape": {"back"}}[name]
	z := c.Zones[name]
	return c.Feature("fade").Kind == "fade" && z.Guard.MM == 0 && z.Stretched <= 25 &&
		slices.ContainsFunc(c.Guards, func(l card.Ladder) bool { return slices.Contains(places, l.Place) && len(l.Steps) > 2 })
}

// like reports whether two zones would be cut alike.
func (z zone) like(other zone) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1+0.03*math.Abs(a) }
	return z.Faded == other.Faded && z.Mixed == other.Mixed && z.Guard == other.Guard && near(z.Stretched, other.Stretched) && near(z.Dry, other.Dry) &&
		(z.Change == nil || other.Change == nil || near(z.Change.Now, other.Change.Now))
}
