package kiosk

import (
	"cmp"
	"slices"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/kiosk/visit"
)

func (a *App) youScreen(p pane) {
	tabs := []struct {
		option
		prompt  string
		content func(*flow)
	}{
		{option{label: "Face", icon: "face"}, "Who looks most like you? All of this is optional.", a.faces},
		{option{label: "Skin", icon: "skin"}, "Which tone is nearest to your skin?", a.skinTones},
		{option{label: "Curl type", icon: "curl"}, "How does your hair dry when you leave it alone?", a.curlTypes},
		{option{label: "Hair", icon: "comb"}, "How thick is each hair, and where does it grow?", a.hairAndHairline},
		{option{label: "Colour", icon: "colour"}, "What colour is it now, and has it been dyed?", a.presentColour},
	}
	if a.you.Person.Likeness != nil {
		tabs[0].prompt = "That's you! Every style and tool now works on your own face."
	}
	top, open := flow{pane: p, y: 116}, tabs[0]
	var options []option
	for _, tab := range tabs {
		if tab.on = tab.label == cmp.Or(a.tab[You], open.label); tab.on {
			open = tab
		}
		tab.tap = func() { a.openTab(tab.label) }
		options = append(options, tab.option)
	}
	if a.lowReach {
		top.y = 0
	} else {
		p.tony(box{0, 0, p.w, 108}, open.prompt)
	}
	top.tabs(options...)

	own, onward := a.body(p, top.y, open.content).split(0.53)
	p.pill(own, "", "Start from my hair", soft, func() { a.goTo(Nearest) })
	p.pill(onward, "", "Find a haircut", accent, func() { a.goTo(Find) })
}

// fitClient puts the look on the client as they now say that they are. Until they
// have picked a style, it is a plain one that shows their hair.
func (a *App) fitClient() {
	you, plain := a.you, ""
	if !a.chosen {
		plain = either(head.IsMan(you.Person.Face), "french-crop", "wavy-lob")
		if you.Person.Face == "" || you.Person.Likeness != nil {
			plain = cmp.Or(a.plain, plain)
		}
		a.trying = plain
	}
	if a.wish == "" && you.Seen == nil && you.Person.Face != "" { // Cuts that are shown on someone like them come first.
		unlike := func(e catalog.Match) int {
			return either(head.IsMan(e.Traits.Face) == head.IsMan(you.Person.Face), 0, 1)
		}
		a.first, a.matches = 0, unranked(a.showcase)
		slices.SortStableFunc(a.matches, func(x, y catalog.Match) int { return unlike(x) - unlike(y) })
	}
	id, turn := a.id, a.stage.fittings.Add(1)
	a.restyle(func(v *visit.Visit) string {
		if a.stage.fittings.Load() != turn {
			return "" // They have said more since.
		}
		d := v.Draft()
		if style, err := a.salon.Catalog.Find(cmp.Or(plain, d.Look.Recipe.ID)); err == nil && len(d.Look.Edits) == 0 {
			d.Look = you.Trying(style, strings.Join(d.Words(), " "), true)
		} else {
			d.Look = you.Wearing(d.Look)
		}
		return complaint(a.stage.wear(id, d))
	})
}

// mineScreen fits the nearest cut to the client's own.
func (a *App) mineScreen(p pane) {
	p.tony(box{0, 0, p.w, 108}, a.tony)
	p.pill(a.body(p, 116, func(f *flow) { a.zones(f, "top", "sides", "back") }), "done", "That's my hair now", accent, onlyIf(a.pending == 0 && a.state.ready, func() {
		present := a.state.draft.Look
		a.you.Hair = &present
		a.goTo(Style)
		a.tony = "Now, what shall we change? A trim is under Length."
	}))
}
