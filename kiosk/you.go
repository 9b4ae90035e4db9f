package kiosk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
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

// tell returns an option that sets something about the client, or takes it back.
func tell[T comparable](a *App, field *T, value T, o option) option {
	o.on = *field == value
	o.tap = func() {
		var none T
		if *field = value; o.on {
			*field = none
		}
		a.fitClient()
	}
	return o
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
		if err := a.stage.wear(id, d); err != nil {
			return visit.Sentence(err)
		}
		return ""
	})
}

// sample returns the picturer of a style that is the same for every client.
func (a *App) sample(id, key string, view render.View, frame render.Frame, dress func(*look.Look)) picturer {
	return a.picture("sample "+key, func() (visit.Shot, error) {
		style, err := a.salon.Catalog.Find(id)
		l := look.Of(style.Recipe)
		l.Colour, _ = hair.FindColour("dark brown")
		dress(&l)
		return visit.Shot{Look: l, View: view, Frame: frame, Sample: true}, err
	})
}

var faceFrame = render.Frame{Middle: -0.012, Width: 0.2, Height: 0.235}

func (a *App) faces(f *flow) {
	if a.ownFace(f) {
		return
	}
	var faces, shapes []option
	for _, id := range slices.Concat(slices.DeleteFunc(head.FaceIDs(), head.IsMan), slices.DeleteFunc(head.FaceIDs(), func(id string) bool { return !head.IsMan(id) })) {
		style := either(head.IsMan(id), "crew", "chignon")
		faces = append(faces, tell(a, &a.you.Person.Face, id, option{name: "Face: " + id, picture: a.sample(style, id, "front", faceFrame, func(l *look.Look) { l.Face = id })}))
	}
	for _, shape := range head.Shapes() {
		shapes = append(shapes, tell(a, &a.you.Person.Shape, shape, option{label: capitalised(shape), icon: "face-" + shape}))
	}
	f.tiles(either(f.wide(), 6, 4), 0.9, 0, faces...)
	f.heading("Face shape")
	f.icons(7, shapes...)
}

func (a *App) skinTones(f *flow) {
	var tones []option
	for tone := 1; tone <= head.SkinTones; tone++ {
		tones = append(tones, tell(a, &a.you.Person.Skin, tone, option{label: fmt.Sprint("Tone ", tone), picture: a.skinSwatch(tone)}))
	}
	f.tiles(5, 0.8, 40, tones...)
}

func (a *App) curlTypes(f *flow) {
	names := strings.Split("Fine, straight|Straight|Slight bend|Faint waves|Waves|Deep waves|Loose curls|Ringlets|Corkscrews|Small coils|Zigzags|Tight coils", "|")
	var types []option
	for i, texture := range hair.Textures() {
		picture := a.sample("one-length", string(texture), "back", render.Frame{Middle: -0.06, Width: 0.14, Height: 0.05}, func(l *look.Look) {
			l.Colour, _ = hair.FindColour("light brown")
			l.Recipe.Finish.Tousle += 0.07 * float32(min(i, 2))
			*l = l.On(texture)
		})
		types = append(types, tell(a, &a.you.Texture, texture, option{name: string(texture), label: string(texture) + "  " + names[i], picture: picture}))
	}
	if f.wide() {
		f.tiles(6, 1.05, 60, types...)
	} else {
		f.tiles(3, 0.41, 36, types...)
	}
}

func (a *App) hairAndHairline(f *flow) {
	var thicknesses, hairlines []option
	for _, thickness := range look.Thicknesses() {
		thicknesses = append(thicknesses, tell(a, &a.you.Thickness, thickness, option{label: capitalised(thickness)}))
	}
	for _, line := range look.Hairlines() {
		view := either[render.View](line == "thinning-crown", "back", "front")
		picture := a.sample("buzz", "hairline "+line, view, render.Frame{Middle: 0.055, Width: 0.2, Height: 0.14}, func(l *look.Look) { l.Face, l.Hairline = "olive", line })
		label := strings.NewReplacer("-", " ", "Widows", "Widow's").Replace(capitalised(cmp.Or(line, "usual")))
		hairlines = append(hairlines, tell(a, &a.you.Hairline, line, option{label: label, picture: picture}))
	}
	f.chips(len(thicknesses), thicknesses...)
	f.heading("Hairline")
	f.tiles(either(f.wide(), 6, 3), 0.7, 38, hairlines...)
}

func (a *App) presentColour(f *flow) {
	var shades, dyes []option
	for _, shade := range hair.Palette() {
		shades = append(shades, tell(a, &a.you.Colour, shade.Name, a.shadeOption(shade)))
	}
	for _, dye := range card.Dyes() {
		// It changes nothing that shows, and goes to the stylist.
		dyes = append(dyes, option{label: dye, on: a.you.Dye == dye, tap: func() { a.you.Dye = either(a.you.Dye == dye, "", dye) }})
	}
	f.swatches(shades...)
	f.heading("Earlier dye")
	f.chips(3, dyes...)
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
