package kiosk

import (
	"cmp"
	"fmt"
	"image"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// pose is how the client sits for pictures.
type pose struct {
	side     render.View
	backdrop render.Backdrop
	seen     bool // the client has had their portrait taken
}

func (p pose) view() render.View { return cmp.Or(p.side, render.Portrait) }

func (a *App) poses(f *flow) {
	var options []option
	for i, view := range []render.View{render.Portrait, "front", "left", "back"} {
		label := []string{"Turned", "Front", "Side", "Behind"}[i]
		options = append(options, option{label: label, on: view == a.pose.view(), tap: func() { a.pose.side = view }})
	}
	f.chips(len(options), options...)
}

// sitter returns the picturer of the look on the stage, before a backdrop.
func (a *App) sitter(view render.View, backdrop render.Backdrop) picturer {
	if !a.state.ready || a.pending > 0 {
		return nil
	}
	l := a.state.draft.Look
	return a.picture(fmt.Sprint(a.state.key, view, "before", backdrop), func() (visit.Shot, error) {
		return visit.Shot{Look: l, View: view, Backdrop: backdrop}, nil
	})
}

// chosenPortrait returns the portrait that goes to the stylist, or nil.
func (a *App) chosenPortrait() *visit.Portrait {
	pose := a.pose
	if !pose.seen {
		return nil
	}
	return &visit.Portrait{Kind: hairfile.Rendered, Key: fmt.Sprint(pose), Draw: func(rest studio.Rest, renderer *render.Renderer) (image.Image, error) {
		scene, err := rest.Subject.Shot(pose.view(), visit.PictureSize)
		scene.Backdrop = pose.backdrop
		return renderer.Picture(scene), err
	}}
}

// portrait hangs the look in a white mount, in place of the stage.
func (a *App) portrait(p pane) {
	const mount = 26
	height := min(p.h, p.w*1.25)
	b := box{(p.w - height/1.25) / 2, (p.h - height) / 2, height / 1.25, height}
	p.add(b, 14, Widget{Fill: white})
	p.tile(b.inset(mount), 4, option{picture: a.sitter(a.pose.view(), a.pose.backdrop)})
}

func (a *App) portraitScreen(p pane) {
	p.tony(box{0, 0, p.w, 108}, "Here is your look in the studio. How shall we pose it?")
	back, onward := a.body(p, 116, func(f *flow) {
		a.poses(f)
		f.heading("Backdrop")
		var options []option
		for _, backdrop := range render.Backdrops() {
			options = append(options, option{
				label: capitalised(cmp.Or(string(backdrop), "stone")), on: backdrop == a.pose.backdrop,
				picture: a.sitter(render.Portrait, backdrop), tap: func() { a.pose.backdrop = backdrop },
			})
		}
		f.tiles(len(options), 1.15, 40, options...)
	}).split(0.42)
	p.pill(back, "", "Keep styling", soft, func() { a.goTo(Style) })
	p.pill(onward, "share", "Share with my stylist", accent, func() { a.goTo(Share) })
}
