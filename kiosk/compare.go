package kiosk

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

const mostKept = 3

// keyOf tells one look from another.
func keyOf(d visit.Draft) string {
	data, _ := json.Marshal(d.Look) // It has been grown, so it holds no NaN.
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// keptLook is a look that the client has put by.
type keptLook struct {
	visit.Draft
	Key string `json:"key"`
}

func (a *App) isKept() bool {
	return slices.ContainsFunc(a.kept, func(k keptLook) bool { return k.Key == a.state.key })
}

// keep puts the look by, once any change that is under way has been made.
func (a *App) keep() {
	a.after(func() {
		if !a.state.ready || a.isKept() || len(a.kept) == mostKept {
			return
		}
		a.kept = append(a.kept, keptLook{a.state.draft, a.state.key})
		a.tony = fmt.Sprintf("Saved, as look %d of %d. Change it or find another, and then compare them.", len(a.kept), mostKept)
	})
}

// comparison puts the kept looks side by side, in place of the stage.
func (a *App) comparison(p pane) {
	count := float64(max(len(a.kept), 2))
	width := (p.w - gap*(count-1)) / count
	height := min(p.h-60, 1.7*width)
	for i := range int(count) {
		b := box{float64(i) * (width + gap), (p.h - height - 50) / 2, width, height}
		if i >= len(a.kept) {
			p.add(b, 26, Widget{Fill: faint, Ring: p.pixels(3), Icon: "keep", Text: "Save another", Font: Font{Size: bodySize}, Ink: muted, Align: UnderIcon})
			continue
		}
		k, view := a.kept[i], a.pose.view()
		k.Look = a.you.Faced(k.Look)
		p.tile(b, 26, option{on: k.Key == a.state.key, picture: a.picture(k.Key+string(view), func() (visit.Shot, error) {
			// One frame for them all, so that lengths compare.
			return visit.Shot{Look: k.Look, View: view, Frame: render.Frame{Middle: -0.1, Width: 0.34, Height: 0.55}}, nil
		})})
		p.add(box{b.x, b.y + b.h + 12, b.w, 60}, 0, Widget{Text: fmt.Sprintf("Look %d: %s", i+1, k.Look.Recipe.Cut), Font: bold(smallSize), Ink: ink, Align: WrappedCentred})
	}
}

func (a *App) compareScreen(p pane) {
	said := "Here they are side by side. Which feels most like you?"
	if len(a.kept) < 2 {
		said = "Save another look, and I'll put them side by side."
	} else if len(a.kept) == mostKept && !a.isKept() {
		said = "I can save three. Remove one to make room for the look that you have on."
	}
	p.tony(box{0, 0, p.w, 108}, said)
	another, share := a.body(p, 116, func(f *flow) {
		a.poses(f)
		f.heading("Your looks")
		for i, k := range a.kept {
			f.stepper(fmt.Sprint("Look ", i+1), "", option{name: fmt.Sprint("Remove ", i+1), label: "Remove", icon: "clear", tap: func() {
				a.kept = slices.Delete(slices.Clone(a.kept), i, i+1)
			}}, option{name: fmt.Sprint("Wear ", i+1), label: "Wear it", icon: "done", tap: func() {
				if d := a.state.draft; !a.isKept() {
					a.left = &d
				}
				a.wear(k.Draft)
				a.goTo(Style)
			}})
		}
		if !a.isKept() && len(a.kept) < mostKept {
			f.chips(1, option{label: "Save the look that I have on", icon: "keep", tap: a.keep})
		}
	}).halves()
	p.pill(another, "", "Find another", soft, func() { a.goTo(Find) })
	p.pill(share, "share", "Share this look", accent, func() { a.goTo(Share) })
}
