package kiosk

import (
	"cmp"
	"fmt"
	"image"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/portrait"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

// pose is how the client sits for pictures.
type pose struct {
	side     render.View
	backdrop render.Backdrop
	seen     bool // the client has had their portrait taken
}

func (p pose) view() render.View { return cmp.Or(p.side, render.Portrait) }

// taken is a finished portrait.
type taken struct {
	key     string // of all that it depends on
	picture image.Image
}

func (a *App) poses(f *flow) {
	var options []option
	for i, view := range []render.View{render.Portrait, "front", "left", "back"} {
		label := []string{"Turned", "Front", "Side", "Behind"}[i]
		options = append(options, option{label: label, on: view == a.pose.view(), tap: func() {
			a.pose.side = view
			a.stage.with(func(v *visit.Visit) { v.Grant(copilot.Wish{Kind: copilot.Turn, View: view}) })
		}})
	}
	f.chips(len(options), options...)
}

// sitter returns the picturer of the look on the stage, before a backdrop. A fine one is the studio render.
func (a *App) sitter(view render.View, backdrop render.Backdrop, fine bool) picturer {
	if !a.state.ready || a.pending > 0 {
		return func(image.Point) image.Image { return nil }
	}
	rest := a.state.rest
	return a.drawing(fmt.Sprint(a.state.key, view, "before", backdrop, fine), fine, func(renderer *render.Renderer, size image.Point, unwanted func() bool) (*image.RGBA, error) {
		if fine {
			return portrait.Render(renderer, rest.Subject, view, backdrop, size, unwanted)
		}
		scene, err := rest.Subject.Portrait(view, size)
		scene.Backdrop = backdrop
		return renderer.Picture(scene), err
	})
}

// chosenPortrait returns a way to the portrait that goes to the stylist, or nil, given the key of the look that is sent.
func (a *App) chosenPortrait() func(look string) *visit.Portrait {
	photo, wantsPhoto, pose, last := a.imagined, a.inImagineTab(), a.pose, a.rendered
	if a.onStockFace() { // Those that are made show the client's own.
		wantsPhoto, last, pose.seen = false, taken{}, pose.seen || photo.made.picture != nil
	}
	return func(look string) *visit.Portrait {
		ready := func(kind hairfile.PortraitKind, t taken) *visit.Portrait {
			return &visit.Portrait{Kind: kind, Key: t.key, Made: true, Draw: func(studio.Rest, *render.Renderer) (image.Image, error) { return t.picture, nil }}
		}
		switch key := fmt.Sprint(look, pose); {
		case wantsPhoto && photo.made.picture != nil && photo.of == look:
			return ready(hairfile.Generated, photo.made)
		case !pose.seen:
			return nil
		case last.key == key:
			return ready(hairfile.Rendered, last)
		default:
			return &visit.Portrait{Kind: hairfile.Rendered, Key: key, Draw: func(rest studio.Rest, renderer *render.Renderer) (image.Image, error) {
				return portrait.Render(renderer, rest.Subject, pose.view(), pose.backdrop, visit.PictureSize, nil)
			}}
		}
	}
}

// mount hangs a picture of a height over its width in a white mount, and returns the place for the picture.
func (p pane) mount(room box, tall float64) box {
	const border = 26
	width := min(room.w-2*border, (room.h-2*border)/tall)
	b := box{room.x + (room.w-width)/2, room.y + (room.h-width*tall)/2, width, width * tall}
	p.add(b.inset(-border), 14, Widget{Fill: white})
	return b
}

// studioPortrait is in place of the stage. A quick picture stands in until the fine one is drawn.
func (a *App) studioPortrait(p pane) {
	quick, fine := a.sitter(a.pose.view(), a.pose.backdrop, false), a.sitter(a.pose.view(), a.pose.backdrop, true)
	p.tile(p.mount(box{0, 0, p.w, p.h}, 1.25), 4, option{picture: func(size image.Point) image.Image {
		first, picture := quick(size), fine(size)
		if picture == nil {
			return first
		}
		a.rendered = taken{fmt.Sprint(a.state.key, a.pose), picture}
		return picture
	}})
}

func (a *App) portraitScreen(p pane) {
	top, said, content := flow{pane: p, y: 116}, "Here is your look in the studio. How shall we pose it?", a.studioChoices
	if a.inImagineTab() {
		said, content = a.imagineAdvice(), a.imagineChoices
	}
	p.tony(box{0, 0, p.w, 108}, said)
	if a.salon.Darkroom != nil {
		top.chips(2, option{label: "AI photo", on: a.inImagineTab(), tap: func() { a.openTab("") }}, option{label: "Studio render", on: !a.inImagineTab(), tap: func() { a.openTab(studioTab) }})
	}
	left, right := a.body(p, top.y, content).split(0.42)
	if a.inImagineTab() {
		a.imagineButtons(p, left, right)
		return
	}
	p.pill(left, "", "Keep styling", soft, func() { a.goTo(Style) })
	p.pill(right, "share", "Share with my stylist", accent, func() { a.goTo(Share) })
}

func (a *App) studioChoices(f *flow) {
	a.pose.seen = true
	a.poses(f)
	f.heading("Backdrop")
	var options []option
	for _, backdrop := range render.Backdrops() {
		options = append(options, option{
			label: words.Capitalised(backdrop.Name()), on: backdrop == a.pose.backdrop,
			picture: a.sitter(render.Portrait, backdrop, false), tap: func() { a.pose.backdrop = backdrop },
		})
	}
	if f.wide() {
		f.tiles(6, 1.15, 40, options...)
	} else {
		f.tiles(3, 0.72, 36, options...)
	}
}
