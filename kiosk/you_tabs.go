package kiosk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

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
	women := slices.DeleteFunc(head.FaceIDs(), head.IsMan)
	men := slices.DeleteFunc(head.FaceIDs(), func(id string) bool { return !head.IsMan(id) })
	for _, id := range slices.Concat(women, men) {
		style := either(head.IsMan(id), "crew", "chignon")
		faces = append(faces, tell(a, &a.you.Person.Face, id, option{name: "Face: " + id, picture: a.sample(style, id, "front", faceFrame, func(l *look.Look) { l.Face = id })}))
	}
	for _, shape := range head.Shapes() {
		shapes = append(shapes, tell(a, &a.you.Person.Shape, shape, option{label: words.Capitalised(shape), icon: "face-" + shape}))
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
		thicknesses = append(thicknesses, tell(a, &a.you.Thickness, thickness, option{label: words.Capitalised(thickness)}))
	}
	for _, line := range look.Hairlines() {
		view := either[render.View](line == "thinning-crown", "back", "front")
		picture := a.sample("buzz", "hairline "+line, view, render.Frame{Middle: 0.055, Width: 0.2, Height: 0.14}, func(l *look.Look) { l.Face, l.Hairline = "olive", line })
		label := strings.NewReplacer("-", " ", "Widows", "Widow's").Replace(words.Capitalised(cmp.Or(line, "usual")))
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
