package kiosk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

var tabHints = map[string]string{
	"Length": "Shorter or longer, all over or part by part.", "Fringe": "Tap a fringe to try it on.", "Colour": "Pick a shade. Then add to it, if you like.",
	"Curl": "Wear it as it grows, or have it set.", "More tools": "Pick a tool, and use your finger on the hair.",
}

func (a *App) styleScreen(p pane) {
	head := flow{pane: p}
	said := head.next(either[float64](a.lowReach, touchSize, 108))
	ways := []option{{icon: "keyboard", label: "Tell Tony", tap: a.talk}}
	if a.canListen() {
		ways = []option{{icon: "microphone", label: "Speak", tap: a.speak}, {icon: "keyboard", label: "Type", name: "Tell Tony", tap: a.talk}}
	}
	width := 144 - 26*float64(len(ways))
	for i, way := range ways {
		p.iconButton(box{p.w - float64(i+1)*(width+8) + 8, said.y, width, min(said.h, 100)}, way, soft)
	}
	p.tony(box{0, said.y, p.w - float64(len(ways))*(width+8), said.h}, a.tony)

	contents := map[string]func(*flow){"Length": a.lengthTab, "Fringe": a.fringeTab, "Colour": a.colourTab, "Curl": a.curlTab, "More tools": a.toolsTab}
	tabs, open := []option{
		{label: "Length", icon: "ruler"}, {label: "Fringe", icon: "fringe"}, {label: "Colour", icon: "colour"},
		{label: "Curl", icon: "curl"}, {label: "More tools", icon: "scissors"},
	}, cmp.Or(a.tab[Style], "Length")
	for i, tab := range tabs {
		tabs[i].on, tabs[i].tap = tab.label == open, func() { a.openTab(tab.label) }
	}
	head.tabs(tabs...)

	keep, onward := a.body(p, head.y, func(f *flow) {
		if a.nextSteps(f); a.state.ready {
			contents[open](f)
		}
	}).split(0.53)
	if a.isKept() || len(a.kept) == mostKept {
		p.pill(keep, "compare", "Compare", soft, func() { a.goTo(Compare) })
	} else {
		p.pill(keep, "keep", "Save to compare", soft, a.keep)
	}
	p.pill(onward, "", "Next: portrait", accent, func() { a.goTo(Portrait) })
}

func (a *App) lengthTab(f *flow) {
	f.chips(2, option{label: "Shorter all over", icon: "less", tap: a.change("length", "shorter", "Shorter all over.")},
		option{label: "Longer all over", icon: "plus", tap: a.change("length", "longer", "Longer all over.")})
	if a.state.draft.Look.Recipe.Braid.Kind != "" {
		a.sizes(f, "Finer", "Thicker")
		return
	}
	a.zones(f, "top", "sides", "back")
	f.heading("Just a trim")
	var trims []option
	amounts, labels := a.trims()
	for i, mm := range amounts {
		possible := mm < float64(max(a.state.worn["top"], a.state.worn["back"]))
		trims = append(trims, option{label: labels[i], tap: onlyIf(possible, func() { a.request(labels[i]) })})
	}
	f.chips(len(trims), trims...)
	if worn := a.state.draft.Look.Worn(); worn.Perimeter.At != "" && worn.Tie.At == "" {
		f.chips(3, slices.Concat(a.choices("layers", "less:Fewer layers", "more:More layers"), a.choices("hem", "straight:Straight across"))...)
	}
}

// sizes offers braids or set curls a step smaller and larger, if the look has any.
func (a *App) sizes(f *flow, smaller, larger string) {
	if a.state.draft.Look.Worn().Sizes() {
		f.chips(2, option{label: smaller, icon: "less", tap: a.change("size", "smaller", smaller+".")}, option{label: larger, icon: "plus", tap: a.change("size", "larger", larger+".")})
	}
}

// zones lays out a stepper for the dry length of each of some zones.
func (a *App) zones(f *flow, zones ...string) {
	for _, zone := range zones {
		key := strings.Replace(zone, "fringe", "fringe-length", 1)
		step := func(to, icon string) option {
			return option{name: words.Capitalised(zone) + " " + to, label: words.Capitalised(to), icon: icon, tap: a.change(key, to, fmt.Sprintf("%s at the %s.", words.Capitalised(to), zone))}
		}
		f.stepper(words.Capitalised(zone), a.roughly(a.state.worn[zone]), step("shorter", "less"), step("longer", "plus"))
	}
}

// choices returns an option for each way to set a key. ways holds each with its label, as "to:Label".
func (a *App) choices(key string, ways ...string) (options []option) {
	now := a.state.draft.Look.Chosen(key)
	for _, way := range ways {
		to, label, _ := strings.Cut(way, ":")
		label = cmp.Or(label, words.Capitalised(to))
		options = append(options, option{name: words.Capitalised(key) + ": " + to, label: label, on: to == now, tap: a.change(key, to, label+" it is. Undo takes it back.")})
	}
	return options
}

// illustrated gives choices pictures of the client's cut, before their edits, with each one made.
func (a *App) illustrated(key string, view render.View, frame render.Frame, options []option) []option {
	l := a.state.draft.Look
	l.Colour, l.Edits = l.Shade(), nil
	for i, o := range options {
		_, to, _ := strings.Cut(o.name, ": ")
		options[i].picture = a.picture(fmt.Sprint(o.name, l.Recipe.ID, l.Recipe.Texture, l.Person(), l.Colour), func() (visit.Shot, error) {
			return visit.Shot{Look: l.With(look.Edit{Change: &look.Change{Key: key, To: to}}), View: view, Frame: frame}, nil
		})
	}
	return options
}

func (a *App) fringeTab(f *flow) {
	fringes := a.choices("fringe", "none:No fringe", "blunt", "wispy", "curtain", "side-swept", "choppy", "micro")
	f.tiles(either(f.wide(), 7, 4), 0.92, 38, a.illustrated("fringe", "front", render.Frame{Middle: 0.02, Width: 0.25, Height: 0.23}, fringes)...)
	if a.state.draft.Look.Chosen("fringe") != "none" {
		a.zones(f, "fringe")
	}
}

func (a *App) curlTab(f *flow) {
	sets := a.choices("set", "natural:As it grows", "straight", "waves", "curls", "coils")
	f.tiles(either(f.wide(), 5, 3), either(a.state.draft.Look.Worn().Sizes() && !f.wide(), 0.76, 0.95), 38, a.illustrated("set", render.Portrait, render.Frame{}, sets)...)
	if a.state.draft.Look.Recipe.Braid.Kind == "" {
		a.sizes(f, "Tighter", "Looser")
	}
	if needs := a.state.needs; needs != "" {
		f.note(fmt.Sprintf("On %s hair this needs %s.", a.state.draft.Look.Recipe.Texture, needs))
	}
}

func (a *App) colourTab(f *flow) {
	now := a.state.draft.Look.Shade()
	var shades, techniques []option
	for _, shade := range hair.Palette() {
		o := a.shadeOption(shade)
		o.on, o.tap = shade.Name == now.Name, func() { a.grant(copilot.Recolour(shade.Shade)) }
		shades = append(shades, o)
	}
	for _, technique := range []hair.Technique{hair.Balayage, hair.Highlights, hair.Ombre, hair.Roots, hair.MoneyPiece, hair.Lowlights} {
		is := func(p hair.Placement) bool { return p.Technique == technique }
		o := option{label: words.Capitalised(string(technique)), on: slices.ContainsFunc(now.Placed, is)}
		o.tap = func() {
			a.grant(copilot.Wish{Kind: copilot.Colour, Order: hair.Order{Placed: []hair.Placement{{Technique: technique}}}})
		}
		if o.on {
			without := now
			without.Placed = slices.DeleteFunc(slices.Clone(now.Placed), is)
			o.tap = a.edit(look.Edit{Colour: &without}, copilot.Coloured(without))
		}
		techniques = append(techniques, o)
	}
	f.swatches(shades...)
	f.chips(3, techniques...)
}
