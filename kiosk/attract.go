package kiosk

import (
	"image"
	"image/color"
	"time"

	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// show is the parade of styles that runs while no client is there.
type show struct {
	count  int // of acts so far
	next   time.Time
	paused bool
}

// acts is what each style does in the parade, and for how long.
var acts = []struct {
	lasts time.Duration
	do    func(*studio.Controls)
}{
	{2 * time.Second, nil}, // It swings in.
	{3 * time.Second, func(c *studio.Controls) { c.Wind, c.Turn = true, c.Turn+0.3 }},
	{2 * time.Second, func(c *studio.Controls) { c.Turn = 0.5 }},
	{4 * time.Second, func(c *studio.Controls) { c.Wind, c.Turn = false, -0.3 }},
}

func (a *App) runShow() {
	s := &a.show
	if a.screen != Attract || s.paused || a.now.Before(s.next) || len(a.showcase) == 0 {
		return
	}
	if s.next.IsZero() { // After a client, it starts on a new style.
		s.count = (s.count + len(acts) - 1) / len(acts) * len(acts)
	}
	act := acts[s.count%len(acts)]
	if act.do != nil {
		a.control(act.do)()
	} else if style, err := a.showcase[a.paraded()].Style(); err == nil { // A salon's file may have gone.
		a.wear(visit.Draft{Look: look.Of(style.Recipe)})
	}
	s.count, s.next = s.count+1, a.now.Add(act.lasts)
}

// paraded returns the place in the showcase of the style that is due. It skips the
// short cut of each page, which hardly moves.
func (a *App) paraded() int {
	turn := a.show.count / len(acts)
	return (turn/2*candidates + turn%2) % len(a.showcase)
}

// start begins a visit, on the style that is on show.
func (a *App) start() {
	a.runShow() // There may not have been a frame since the last client.
	a.goTo(You)
	a.calmTheAir()
	a.faceClient()
}

func (a *App) attractScreen(p, stage pane) {
	stage.add(box{0, 0, stage.w, stage.h}, 0, Widget{Name: "Screen", Tap: a.start})
	if a.state.ready && a.unveiled {
		name := a.state.draft.Look.Recipe.Name
		width := min(textWidth(name, smallSize)+60, stage.w-300)
		stage.add(box{(stage.w - width) / 2, stage.h - 99, width, 60}, 30, Widget{Fill: paper, Text: name, Font: bold(smallSize), Ink: ink})
	}
	pause := option{name: "Pause", icon: "pause"}
	if a.show.paused {
		pause = option{name: "Play", icon: "play"}
	}
	stage.add(box{28, stage.h - 110, touchSize, touchSize}, touchSize/2, Widget{Fill: paper, Icon: pause.icon, Font: Font{Size: bodySize}, Ink: ink, Name: pause.name, Tap: func() {
		a.show.paused = !a.show.paused
		a.calmTheAir()
	}})

	const edge = 80
	width, top := p.w-2*edge, max(p.h/2-290, 130)
	a.masthead(p, box{edge, 32, width, 84})
	p.add(box{edge, top, min(width, 700), 224}, 0, Widget{Text: "See it before the first snip.", Font: bold(84), Ink: white, Align: Wrapped})
	p.text(box{edge, top + 246, min(width, 620), 130}, "Try any cut and colour in 3D, on hair like yours. Then hand it to your stylist.", 31, mist)
	p.add(box{edge, top + 400, 420, 112}, 56, Widget{Fill: paper, Icon: "touch", Text: "Touch to start", Font: bold(34), Ink: accent, Name: "Start", Tap: a.start})
	p.text(box{edge, p.h - 84, width - 90, 40}, "It takes about three minutes, and needs no account.", smallSize, mist)
	if a.moved.from != "" {
		p.add(box{p.w - 50, p.h - 100, 18, 18}, 9, Widget{Fill: color.RGBA{0xff, 0xb3, 0x47, 0xff}})
	}
	p.add(box{p.w - 150, p.h - 110, 122, touchSize}, touchSize/2, Widget{Text: "Staff", Font: bold(smallSize), Ink: mist, Name: "Staff", Tap: a.enterStaff})
}

// samplesAhead returns the pictures and heads that the next client will meet first, once the kiosk has been idle a moment.
// They are the same for everyone and pictures are kept on disk, so only a new unit spends long on them.
func (a *App) samplesAhead() (ahead []sitting) {
	const idle = 4 * time.Second
	if a.screen != Attract || !a.unveiled || a.now.Sub(a.arrived) < idle {
		return nil
	}
	for _, tab := range []string{"Face", "Curl type", "Hair"} {
		a.screen, a.tab[You] = You, tab
		a.arrange()
		ahead = append(ahead, a.wanted...)
	}
	a.screen, a.tab[You], a.scroll, a.wanted = Attract, "", scroll{}, nil
	for _, face := range head.FaceIDs() { // Building one takes longer than a tile does.
		a.drawing("the head of "+face, true, func(_ *render.Renderer, size image.Point, _ func() bool) (*image.RGBA, error) {
			_, err := a.salon.Heads.Head(head.Person{Face: face})
			return image.NewRGBA(image.Rectangle{Max: size}), err
		})(image.Pt(1, 1))
	}
	return append(ahead, a.wanted...)
}
