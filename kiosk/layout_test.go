package kiosk

import (
	"image"
	"image/color"
	"math"
	"testing"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/portrait"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// everyView visits each screen, tab and tool.
func (r *rig) everyView(check func(name string)) {
	show := func(name string) {
		r.changed = true
		r.tick()
		check(name)
	}
	for screen, tabs := range map[Screen][]string{
		You: {"Face", "Skin", "Curl type", "Hair", "Colour"}, Style: {"Length", "Fringe", "Colour", "Curl", "More tools"},
		Nearest: {""}, Mine: {""}, Find: {""}, Browse: {""}, Advanced: {""}, Compare: {""}, Portrait: {""}, Share: {""}, Code: {""},
	} {
		for _, tab := range tabs {
			r.screen, r.tab[screen] = screen, tab
			show(string(screen) + " " + tab)
		}
	}
	r.screen, r.salon.Darkroom = Portrait, &portrait.Darkroom{Modes: []portrait.Mode{portrait.Fast, portrait.Quality}}
	for name, ph := range map[string]imagined{"choices": {}, "under way": {cancel: func() {}}, "made": {of: r.state.key, made: taken{picture: image.Black}}} {
		r.imagined = ph
		show("a photo " + name)
	}
	r.screen, r.salon.Photos = Bring, new(visit.Photos)
	for name, b := range map[string]bringing{
		"consent": {selfie: true}, "a code": {cancel: func() {}, link: "https://10.0.0.2/send/A", hasCamera: true},
		"the camera": {cancel: func() {}, stopCamera: func() {}, frame: image.Black}, "work": {cancel: func() {}, working: true},
	} {
		r.bringing = b
		show("bringing a photo: " + name)
	}
	r.bringing, r.own.reference, r.you.Person.Likeness, r.tab[You] = bringing{}, new(image.RGBA), new(head.Likeness), "Face"
	for _, r.screen = range []Screen{You, Find, Share} {
		show(string(r.screen) + " with photos")
	}
	r.own, r.you.Person.Likeness = own{}, nil
	r.screen, r.viewing, r.salon.Darkroom = Style, true, nil
	for _, r.toolbox.open = range tools {
		show(r.toolbox.open.label)
	}
	r.talk()
	show("the keyboard")
	r.typing, r.toolbox.open, r.viewing = nil, nil, false
	r.screen, r.sharing = Code, sharing{cancel: func() {}, code: "CDFHJ", url: "http://10.0.0.2/h/A", shown: r.now}
	show("a code")
	r.screen, r.sharing, r.staff = Staff, sharing{}, staff{}
	show("the PIN pad")
	r.staff = staff{open: true, looks: make([]store.Handoff, 12), phones: make([]store.Phone, 2)}
	for _, r.tab[Staff] = range []string{"Looks", "Phones"} {
		show("staff " + r.tab[Staff])
	}
	r.staff.pairing.link = "https://10.0.0.2/pair/A"
	show("pairing")
}

func TestControlsFitAndNeverOverlapOnAnyScreen(t *testing.T) {
	r := styling(t, "bob")
	r.tap("Save to compare")
	r.salon.WiFi.Name = "Guests"
	r.Close() // Nothing need be drawn at these sizes.
	for _, size := range []image.Point{{1280, 800}, {1920, 1080}, {1080, 1920}, {800, 1280}, {3840, 2160}, {2160, 3840}, {1280, 1024}} {
		for _, low := range []bool{false, true} {
			r.area, r.lowReach = size, low
			r.everyView(func(view string) {
				controls := r.Outline().Controls
				if _, ok := controls["Done"]; !ok || controls["Back"].Empty() {
					t.Errorf("%s at %v has no way out", view, size)
				}
				for name, box := range controls {
					whole := r.named(name).Box
					if !box.In(image.Rectangle{Max: size}) || size.X*size.Y == 1920*1080 && min(whole.Dx(), whole.Dy()) < 81 || low && box.Min.Y < size.Y*3/10 {
						t.Errorf("%s at %v, low %v: %q is at %v", view, size, low, name, whole)
					}
					for other, beside := range controls {
						if name < other && box.Inset(1).Overlaps(beside) {
							t.Errorf("%s at %v: %q overlaps %q", view, size, name, other)
						}
					}
				}
			})
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	brightness := func(c color.RGBA) float64 {
		return 0.05 + float64(geom.SRGB(uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B)).Dot(geom.V(0.2126, 0.7152, 0.0722)))
	}
	for _, pair := range [][2]color.RGBA{{ink, paper}, {ink, soft}, {muted, paper}, {muted, white}, {accent, paper}, {white, accent}, {mist, accent}, {muted, soft}} {
		if ratio := math.Exp(math.Abs(math.Log(brightness(pair[0]) / brightness(pair[1])))); ratio < 4.5 {
			t.Errorf("%v on %v has a contrast of %.1f", pair[0], pair[1], ratio)
		}
	}
}
