package card

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

// Consultation is all that a whole card is written from.
type Consultation struct {
	Head *head.Head
	Hair *hair.Hair
	Look look.Look
	// Uncut is the same hair without the cuts that were made on it; nil if none were.
	Uncut *hair.Hair
	// Down is the same braids before they are put up; nil for any other hair.
	Down *hair.Hair
	// Present is the client's own cut on the same head; nil if they did not give it.
	Present *hair.Hair
	// Colour and Dye are what the client said of their hair; empty if they did not.
	Colour, Dye string
}

// Change is how one zone differs from the client's present hair, in stretched mm.
type Change struct {
	Now    float64 `json:"now_mm"`
	Off    float64 `json:"off_mm"`           // below 0 where it must grow
	Months int     `json:"months,omitempty"` // to grow that, as an estimate
}

func (c Change) String() string {
	switch {
	case c.Off > 0:
		return both(c.Off) + " off"
	case c.Off < 0:
		return fmt.Sprintf("grow %s, about %s", Metric(-c.Off), Months(c.Months))
	}
	return "no cut"
}

// Months writes a number of them.
func Months(n int) string { return counted(n, "month") }

// Write returns the whole card.
func Write(from Consultation) Card {
	s, worn := newSurvey(from.Head, from.Hair), from.Look.Worn()
	c := s.card(from.Look.Shade())
	c.describe(s, worn, from.Uncut == nil)
	if from.Down != nil && c.Cords != nil { // They are braided first, and a bun hides their length.
		c.Cords, c.Shape[0] = newSurvey(from.Head, from.Down).cords(worn)
		c.Shape[0].Text = "When down: " + c.Shape[0].Text
	}
	c.Shape = append(c.Shape, s.curlTools(from.Look, worn)...)
	if c.Beard != nil {
		c.Beard.Outline = s.beardOutline()
	}
	if from.Uncut != nil {
		c.Uneven = Uneven(from.Head, from.Hair, from.Uncut).Notes
	}
	if from.Present != nil {
		// Hair that is put up or braided is not cut to fit.
		c.compare(Measure(from.Head, from.Present, hair.Colour{}), worn.Braid.Kind != "" && from.Present.Own == 0 && len(from.Present.Leaders()) == 0)
	}
	present, _ := hair.FindColour(from.Colour)
	shades := shadesOf(from.Look.Shade(), from.Hair, present.Shade)
	c.Needs = needsOf(from.Look, worn)
	if c.Colour.advise(shades, present.Shade, from.Dye) {
		c.Needs = append(c.Needs, "several visits")
	}
	c.Upkeep = c.upkeep(worn, from.Look.Shade(), shades, present.Shade)
	return c
}

func (c *Card) describe(s *survey, worn look.Recipe, uncut bool) {
	var cords, fade, neckline Feature
	c.Cords, cords = s.cords(worn)
	c.Guards, fade, neckline = s.clipperWork()
	if name := worn.FadeName(); uncut && fade.Kind == "fade" && name != "none" { // Clippers may have made it another kind.
		fade.Text = strings.Replace(words.Capitalised(name)+" fade. ", "Taper fade", "Taper", 1) + fade.Text
	}
	if s.linedUp() {
		neckline.Text += " The front hairline is lined up."
	}
	c.Shape = []Feature{cords, s.tie(worn)}
	if loose := gather(s.pieces, func(p piece) bool { return p.loose() && p.dry > 0.03 }, dryLength); worn.Tie.At+worn.Braid.Kind == "" || len(loose) > len(s.pieces)/4 {
		c.Shape = append(c.Shape, s.perimeter(), s.layers(c.Zones))
	}
	parting := s.parting()
	if parting.Kind == "none" && c.Cords != nil && c.Cords.Count > 4 {
		parting.Text = "None but the " + c.Cords.Kind + "s’ own parts."
	}
	c.Shape = slices.DeleteFunc(append(c.Shape, s.fringe(), parting, fade, neckline), func(f Feature) bool { return f.Name == "" })
}

// Feature returns the feature of a name, or the zero one.
func (c Card) Feature(name string) Feature {
	if i := slices.IndexFunc(c.Shape, func(f Feature) bool { return f.Name == name }); i >= 0 {
		return c.Shape[i]
	}
	return Feature{}
}

func (c *Card) compare(present Card, uncut bool) {
	const weeksInMonth, grip = 4.35, 50 // mm
	monthly := weeksInMonth * float64(look.WeeklyGrowth(c.Texture))
	c.Changes = map[string]Change{}
	for name, zone := range c.Zones {
		change := Change{Now: present.Zones[name].Stretched}
		if c.Cords != nil && c.Cords.Added { // Their own hair need only be long enough to hold it.
			zone.Stretched = min(zone.Stretched, max(change.Now, grip))
		}
		// Two cuts of the same length measure a little apart.
		if off := math.Round(10*(change.Now-zone.Stretched)) / 10; math.Abs(off) > min(1+0.02*change.Now, 4) && (off < 0 || !uncut) {
			change.Off = off
		}
		if change.Off < 0 {
			change.Months = max(int(math.Round(-change.Off/monthly)), 1)
		}
		c.Changes[name] = change
	}
}

// Months returns how long the slowest zone must grow before the look can be cut.
func (c Card) Months() (months int) {
	for _, change := range c.Changes {
		months = max(months, change.Months)
	}
	return months
}

func needsOf(l look.Look, worn look.Recipe) []string {
	needs := worn.Needs()
	for _, e := range l.Edits {
		if e.Brush != nil {
			if need := map[string]string{"iron": "heat", "wax": "product", "thin": "thinning shears"}[e.Brush.Tool]; need != "" && !slices.Contains(needs, need) {
				needs = append(needs, need)
			}
		}
	}
	return needs
}

// upkeep estimates how often the client comes back, and what they do at home.
func (c Card) upkeep(worn look.Recipe, target hair.Colour, shades []hair.Shade, present hair.Shade) (lines []string) {
	switch {
	case worn.Braid.Kind == "loc" && !worn.Braid.Added:
		lines = append(lines, "Retwist every 4–6 weeks.")
	case c.Cords != nil && c.Cords.Count <= 2:
		lines = append(lines, "Braid it afresh every day or two.")
	case c.Cords != nil && (worn.Braid.Rows != "" || !c.Cords.Added):
		lines = append(lines, "Redo it every 2–4 weeks.")
	case c.Cords != nil:
		lines = append(lines, "Take it down after 6–8 weeks.")
	case len(c.Guards) > 0 && c.Guards[0].Steps[0].Guard.MM <= 6:
		lines = append(lines, "Clipper work every 2–3 weeks.")
	case worn.Tie.At != "" || c.Falls == "long":
		lines = append(lines, "A trim every 10–12 weeks.")
	case c.Falls == "chin" || c.Falls == "shoulder":
		lines = append(lines, "A cut every 6–8 weeks.")
	default:
		lines = append(lines, "A cut every 4–6 weeks.")
	}
	if c.Feature("fringe").Kind == "full" && c.Falls != "clipped" && c.Falls != "short" {
		lines = append(lines, "A fringe trim every 3–4 weeks.")
	}
	switch {
	case slices.ContainsFunc(shades, hair.Shade.Fashion):
		lines = append(lines, "Fashion colour fades in 3–4 weeks.")
	case present.Level > 0 && target.Shade != present:
		lines = append(lines, "Roots every 4–6 weeks.")
	case len(target.Placed) > 0:
		lines = append(lines, "Refresh the placed colour every 8–12 weeks.")
	}
	if slices.Contains(c.Needs, "a perm") {
		lines = append(lines, "A new perm every 3–6 months.")
	}
	if slices.Contains(c.Needs, "heat") {
		lines = append(lines, "Heat styling after each wash.")
	}
	return lines
}
