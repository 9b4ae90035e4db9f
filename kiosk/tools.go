package kiosk

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/engine/words"
)

// toolbox is the tool in hand and the settings of them all.
type toolbox struct {
	studio.Tool
	open  *tool // whose settings are on show
	held  *tool // what a finger does on the stage; nil if it turns the head
	weeks int
}

func newToolbox() toolbox {
	copper, _ := hair.FindColour("copper")
	return toolbox{Tool: studio.Tool{Guard: 6, Curl: 24, Shade: copper.Shade, Growth: look.DefaultGrowth()}}
}

type tool struct {
	label, icon string
	kind        studio.ToolKind
	buttonsOnly bool // a finger on the stage still turns the head
	blade       bool // it follows a line, and is no brush
	hint, done  string
	settings    func(*App, *flow)
}

var hand = &tool{label: "Hold", icon: "hand", hint: "Take hold of some hair and move it. It falls back when you let go."}

var tools = []*tool{
	{label: "Scissors", icon: "scissors", kind: studio.Scissors, blade: true, hint: "Draw a line across the hair. I cut the side that faces you.", done: "Snip."},
	{label: "Clippers", icon: "clippers", kind: studio.Clippers, hint: "Pick a guard, and run your finger over the head.", done: "Clipped.", settings: (*App).guards},
	{label: "Thin", icon: "thin", kind: studio.Thinning, hint: "Stroke the hair where it is too heavy.", done: "That's lighter."},
	{label: "Comb", icon: "comb", kind: studio.Comb, hint: "Stroke the hair the way you want it to go.", done: "Combed.", settings: (*App).finishes},
	hand,
	{label: "Curler", icon: "iron", kind: studio.CurlingIron, hint: "Pick a barrel, and stroke the hair to curl it.", done: "Curled.", settings: (*App).barrels},
	{label: "Straighten", icon: "straightener", kind: studio.Straightener, hint: "Stroke the hair to straighten it.", done: "Straightened."},
	{label: "Wax", icon: "wax", kind: studio.Wax, hint: "Rub wax in, to piece the hair out and hold it.", done: "Waxed."},
	{label: "Parting", icon: "parting", kind: studio.Parting, blade: true, hint: "Draw where the parting goes, or pick one.", done: "Parted.", settings: func(a *App, f *flow) {
		f.chips(3, a.choices("parting", "right:Your right", "centre", "left:Your left", "deep-right:Deep right", "deep-left:Deep left")...)
	}},
	{label: "Tie", icon: "tie", kind: studio.Tie, hint: "Touch where the tie goes, or pick a way to wear it.", done: "Tied.", settings: func(a *App, f *flow) {
		f.chips(3, a.choices("tie", "none:Down", "crown:High tail", "nape:Low tail", "top:Top tail", "back:Mid tail", "pair:Two tails", "bun", "plait", "half:Half up")...)
	}},
	{label: "Paint", icon: "brush", kind: studio.ColourBrush, hint: "Pick a shade, and paint it on.", done: "Painted.", settings: (*App).paints},
	{label: "Beard", icon: "beard", buttonsOnly: true, hint: "Pick a shape. Grow and Erase let you draw your own.", settings: (*App).beards},
	{label: "Grow", icon: "grow", kind: studio.GrowBrush, hint: "Paint on the head or face, and hair grows there.", done: "Grown.", settings: (*App).growth},
	{label: "Erase", icon: "erase", kind: studio.Erase, hint: "Rub out hair that you have grown, or part of a beard.", done: "Rubbed out."},
	{label: "Grow out", icon: "weeks", buttonsOnly: true, hint: "See how it will look as it grows. This changes nothing.", settings: (*App).growOut},
}

func (a *App) toolsTab(f *flow) {
	box := &a.toolbox
	mirror := option{label: "Mirror", icon: "mirror", on: box.Mirror, tap: func() {
		box.Mirror = !box.Mirror
		a.tony = either(box.Mirror, "Whatever you do on one side, I do on the other.", "Now each side is on its own.")
	}}
	if open := box.open; open != nil && open.settings != nil {
		row := []option{{label: "All tools", icon: "back", tap: a.putDown}, {label: open.label, icon: open.icon, on: true, tap: a.putDown}}
		if !open.buttonsOnly {
			row = append(row, mirror)
		}
		f.chips(3, row...)
		open.settings(a, f)
		return
	}
	var options []option
	for _, t := range tools {
		options = append(options, option{label: t.label, icon: t.icon, on: t == box.open, tap: func() { a.pickUp(t) }})
	}
	f.icons(5, options...)
	f.chips(2, mirror, option{label: "Advanced", icon: "advanced", tap: func() { a.goTo(Advanced) }})
}

// pickUp takes a tool, or puts it down if it is in hand.
func (a *App) pickUp(t *tool) {
	again := t == a.toolbox.open
	if a.putDown(); again {
		return
	}
	a.toolbox.open, a.toolbox.Kind, a.tony = t, t.kind, t.hint
	if !t.buttonsOnly {
		a.toolbox.held = t
	}
	if t.settings != nil {
		a.scroll = scroll{}
	}
}

// putDown leaves fingers to turn the head, and drops whatever the tool was in the middle of.
func (a *App) putDown() {
	if a.toolbox.open == nil {
		return
	}
	for _, f := range a.fingers {
		if f.doing == drawing {
			f.doing = spent
		}
	}
	a.toolbox.open, a.toolbox.held, a.toolbox.weeks, a.tony = nil, nil, 0, "Drag to turn the head."
	a.abandon()
}

func (a *App) guards(f *flow) {
	var options []option
	numbers := strings.Fields("Skin 0.5 1 2 3 4 6 8")
	for i, mm := range []float32{0, 1.5, 3, 6, 10, 13, 19, 25} {
		label := fmt.Sprintf("#%s · %g mm", numbers[i], mm)
		if mm == 0 {
			label = numbers[i]
		}
		options = append(options, option{name: "Guard " + numbers[i], label: label, on: mm == a.toolbox.Guard, tap: func() { a.toolbox.Guard = mm }})
	}
	f.chips(4, options...)
	f.heading("Or a whole fade")
	f.chips(4, a.choices("fade", "none:No fade", "taper", "low", "mid", "high", "skin", "drop", "burst")...)
}

func (a *App) finishes(f *flow) {
	f.chips(2, a.choices("volume", "less:Flatter", "more:More body")...)
	f.chips(2, a.choices("tousle", "less:Smoother", "more:More tousled")...)
	tuck := a.choices("tuck", either(a.state.draft.Look.Chosen("tuck") == "none", "both:Tuck behind ears", "none:Over the ears"))
	f.chips(3, slices.Concat(a.choices("comb", "down", "back:Swept back", "up:Spiked up"), a.choices("ends", "under:Ends under", "out:Ends out"), tuck)...)
}

func (a *App) barrels(f *flow) {
	var options []option
	for _, mm := range []float32{10, 16, 24, 38, 60} {
		options = append(options, option{label: fmt.Sprintf("%g mm", mm), on: mm == a.toolbox.Curl, tap: func() { a.toolbox.Curl = mm }})
	}
	f.chips(len(options), options...)
}

func (a *App) paints(f *flow) {
	var options []option
	for _, shade := range hair.Palette() {
		o := a.shadeOption(shade)
		o.on, o.tap = shade.Shade == a.toolbox.Shade, func() { a.toolbox.Shade = shade.Shade }
		options = append(options, o)
	}
	f.swatches(options...)
}

func (a *App) beards(f *flow) {
	var options []option
	for _, name := range look.Beards() {
		label := strings.ReplaceAll(words.Capitalised(name), "-", " ")
		options = append(options, option{
			name: "Beard: " + name, label: label, on: name == a.state.draft.Look.Beard(), tap: a.edit(look.Beard(name), label+"."),
			picture: a.sample("crew", "beard "+name, "front", render.Frame{Middle: -0.06, Width: 0.2, Height: 0.22}, func(l *look.Look) { l.Face, l.Edits = "olive", []look.Edit{look.Beard(name)} }),
		})
	}
	f.tiles(5, 1.1, 38, options...)
}

func (a *App) growth(f *flow) {
	for _, p := range a.toolbox.Growth.List() {
		share := float64((*p.Value - p.Least) / (p.Most - p.Least))
		f.slider(fmt.Sprintf("%s: %.3g", p.Name, *p.Value), p.About, share, func(to float64) { *p.Value = geom.Lerp(p.Least, p.Most, float32(to)) })
	}
}

func (a *App) showWeeks(weeks int) {
	if weeks == a.toolbox.weeks {
		return
	}
	a.toolbox.weeks = weeks
	a.stage.gesticulate(func(g *gesture) {
		g.preview = func(s *studio.Studio) {
			if weeks == 0 || s.Preview(look.Edit{Weeks: weeks}) != nil {
				s.Abandon()
			}
		}
	})
}

func (a *App) growOut(f *flow) {
	const mostWeeks = 52
	f.slider("Weeks from now", fmt.Sprint(a.toolbox.weeks), float64(a.toolbox.weeks)/mostWeeks, func(to float64) { a.showWeeks(int(to*mostWeeks + 0.5)) })
	var options []option
	for _, weeks := range []int{0, 4, 8, 12, 26, 52} {
		label := either(weeks == 0, "Today", fmt.Sprint(weeks, " weeks"))
		options = append(options, option{label: label, on: weeks == a.toolbox.weeks, tap: func() { a.showWeeks(weeks) }})
	}
	f.chips(3, options...)
}
