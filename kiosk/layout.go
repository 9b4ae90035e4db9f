package kiosk

import (
	"image"
	"image/color"
	"slices"
	"time"

	"digitalsalon/engine/words"
)

const (
	margin = 40
	gap    = 12
	// A panel is this wide when it has a keyboard or large pictures, and else narrow.
	wide, narrow = 1000, 820
	leastStage   = 720
)

// layOut makes the widgets, and asks for the pictures that they lack.
func (a *App) layOut() {
	ahead := a.samplesAhead()
	a.arrange()
	a.stage.resize(a.stageBox.Size())
	a.orderPictures(ahead)
}

// arrange puts the panel beside the stage, or under it on a tall screen. For a low
// reach it keeps every control in the lower part.
func (a *App) arrange() {
	w, h := float64(a.size.X), float64(a.size.Y)
	a.unit = min(h/1080, w/(wide+leastStage))
	if w < h {
		a.unit = min(w/1080, h/1860)
	}
	a.widgets, a.wanted, a.scroll.area = a.widgets[:0], nil, image.Rectangle{}
	whole := pane{widgets: &a.widgets, unit: a.unit, w: w / a.unit, h: h / a.unit}

	panel, stage := box{0, 0, whole.w, whole.h}, box{0, 0, whole.w, whole.h}
	if w < h {
		panel.h = either[float64](a.lowReach || a.screen == Attract, 760, 1040)
		panel.y, stage.h = whole.h-panel.h, whole.h-panel.h
	} else {
		panel.w = narrow
		if a.typing != nil || slices.Contains([]Screen{Find, Browse, Nearest}, a.screen) {
			panel.w = wide
		}
		panel.x, stage.w = whole.w-panel.w, whole.w-panel.w
	}
	a.stageBox = whole.rectangle(stage)
	if !a.unveiled {
		whole.add(stage, 0, Widget{Fill: backdrop})
	}
	sheet := paper
	if a.screen == Attract {
		sheet = accent
	}
	whole.add(panel, 0, Widget{Fill: sheet})
	if w >= h && a.lowReach {
		panel.y, panel.h = whole.h-760, 760
	}

	if a.screen == Attract {
		a.attractScreen(whole.within(panel), whole.within(stage))
	} else {
		a.visitScreen(whole.within(panel), whole.within(stage), w < h || a.lowReach)
	}
	if a.screen == Staff && a.staff.checkup.touched != nil {
		a.touchTest(whole)
	}
	if a.offer != nil {
		a.offerNotice(whole)
	} else if a.warned {
		a.idleNotice(whole)
	}
	a.showTouches()
}

// visitScreen lays out the way through a visit, and the screen that it has reached.
func (a *App) visitScreen(panel, stage pane, low bool) {
	var over func(pane)
	switch {
	case a.screen == Compare:
		over = a.comparison
	case a.screen == Portrait && !a.inImagineTab():
		over = a.studioPortrait
	case a.screen == Portrait && a.hasImagined():
		over = a.imaginedPortrait
	case a.screen == Portrait && a.imagined.cancel != nil:
		a.imagineProgress(stage)
	case a.screen == Find && a.own.reference != nil:
		a.referenceNote(stage)
	}
	if over != nil {
		stage.add(box{0, 0, stage.w, stage.h}, 0, Widget{Fill: soft, Name: "Stage"})
		over(stage.within(box{28, either[float64](low, 28, 138), stage.w - 56, stage.h - 166}))
	}
	a.stageBar(stage, low, over == nil)

	p := panel.within(box{margin, 24, panel.w - 2*margin, panel.h - 24 - 28})
	if a.typing != nil {
		a.keyboard(p)
	} else if a.screen == Staff {
		a.staffScreen(p.within(box{0, 12, p.w, p.h - 12}))
	} else {
		a.steps(p)
		p = p.within(box{0, touchSize + 22, p.w, p.h - touchSize - 22})
		map[Screen]func(pane){
			You: a.youScreen, Nearest: a.browseScreen, Mine: a.mineScreen, Find: a.findScreen, Browse: a.browseScreen,
			Style: a.styleScreen, Advanced: a.advancedScreen, Compare: a.compareScreen, Portrait: a.portraitScreen,
			Share: a.shareScreen, Code: a.codeScreen, Bring: a.bringScreen,
		}[a.screen](p)
	}

	// A new screen fades in.
	const fade = 150 * time.Millisecond
	if left := 1 - float64(a.now.Sub(a.arrived))/float64(fade); left > 0 && left <= 1 {
		veil := func(c uint8) uint8 { return uint8(float64(c) * 0.8 * left * left) }
		p.add(box{-4, 0, p.w + 8, p.h}, 0, Widget{Fill: color.RGBA{veil(paper.R), veil(paper.G), veil(paper.B), veil(0xff)}})
		a.redrawAt(a.now)
	}
}

// steps shows the five parts of a visit. Each can be reached from any other.
func (a *App) steps(p pane) {
	here := map[Screen]Screen{Nearest: You, Mine: You, Browse: Find, Advanced: Style, Compare: Style, Code: Share, Bring: Find}[a.screen]
	if a.bringing.selfie {
		here = You
	}
	steps := []Screen{You, Find, Style, Portrait, Share}
	width := p.w / float64(len(steps))
	p.add(box{0, touchSize - 2, p.w, 2}, 0, Widget{Fill: soft})
	for i, step := range steps {
		b, name := box{float64(i) * width, 0, width, touchSize}, words.Capitalised(string(step))
		w := Widget{Text: name, Font: Font{Size: bodySize}, Ink: muted, Name: "Step: " + name, Tap: func() { a.goTo(step) }}
		if step == a.screen || step == here {
			w.Font.Bold, w.Ink = true, accent
			p.add(box{b.x + 16, touchSize - 5, width - 32, 5}, 2, Widget{Fill: accent})
		}
		p.add(b, 14, w)
	}
}

// goTo shows a screen. Coming round to one again shortens the way back.
func (a *App) goTo(screen Screen) {
	if i := slices.Index(a.trail, screen); i >= 0 {
		a.trail = a.trail[:i]
	} else if screen != a.screen && a.screen != Attract && a.screen != Bring {
		a.trail = append(a.trail, a.screen)
	}
	a.leave()
	a.screen, a.arrived, a.scroll, a.typing, a.viewing, a.focus = screen, a.now, scroll{}, nil, false, ""
	switch screen {
	case Style, Mine:
		a.chosen, a.tony = true, "Drag to turn the head. Then make it yours."
	case Find:
		a.scroll.toEnd = true
	}
}

// leave stops whatever only the present screen has a button to stop.
func (a *App) leave() {
	a.putDown()
	a.stopSharing()
	a.stopListening()
	a.stopBringing()
	a.next = nil
	if a.state.wind || a.state.humid {
		a.calmTheAir()
	}
}

// back closes what is open, or else returns to the last screen. From the first, it ends the visit.
func (a *App) back() {
	switch {
	case a.typing != nil:
		a.stopListening()
		a.typing = nil
	case a.staff.pairing.link != "":
		a.stopPairing()
	case a.viewing:
		a.viewing = false
	case len(a.trail) > 0:
		a.goTo(a.trail[len(a.trail)-1])
	case a.screen != Attract:
		a.wipe()
	}
}

// openTab shows one part of the present screen.
func (a *App) openTab(name string) {
	a.putDown()
	a.tab[a.screen], a.scroll = name, scroll{}
	if hint, ok := tabHints[name]; ok && a.screen == Style {
		a.tony = hint
	}
	a.next = nil
}
