// Package kiosk is the touch screens, as state with no window: App takes touches
// and keys, and gives a list of widgets and a picture of the stage. Package window
// puts them on a display. Start at App, then read a screen such as find.go.
package kiosk

import (
	"context"
	"image"
	"math/rand/v2"
	"sync"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// Screen names what the panel shows.
type Screen string

const (
	Find  Screen = "find"
	Style Screen = "style"
	Ask   Screen = "ask"
	Share Screen = "share"
)

const (
	idleWarning = 90 * time.Second
	idleWipe    = 120 * time.Second
)

// App is the kiosk. All its methods are for one goroutine, and none of them waits
// for slow work.
type App struct {
	salon    *visit.Salon
	stage    *stage
	backlog  *backlog
	showcase []catalog.Entry
	events   chan func() // what other goroutines ask this one to do
	done     <-chan struct{}
	stop     func()

	size      image.Point
	swatches  map[swatchKey]image.Image
	widgets   []Widget
	stageBox  image.Rectangle
	changed   bool
	pointer   pointer
	now       time.Time
	lastTouch time.Time // zero while no client is there
	warned    bool
	client
}

// client is all that the screens know of one client. Wiping it ends the visit.
type client struct {
	id      int // tells answers to an earlier client from those to this one
	screen  Screen
	tony    string
	typed   string
	digits  bool // the keyboard shows them
	wish    string
	matches []catalog.Entry
	first   int // of matches, on show
	tiles   map[string]image.Image

	style   catalog.Style
	chosen  bool
	shade   hair.Colour
	canUndo bool
	wind    bool
	tool    tool
	sharing sharing
}

// NewApp starts a kiosk. Close stops it.
func NewApp(salon *visit.Salon) *App {
	ctx, cancel := context.WithCancel(context.Background())
	// Stills need large buffers, so the stage and the backlog take turns with one renderer.
	stills := make(chan *render.Renderer, 1)
	stills <- render.NewRenderer(salon.Backend)
	a := &App{salon: salon, events: make(chan func(), 256), done: ctx.Done(), stage: newStage(salon, stills), backlog: newBacklog(salon, stills)}
	a.swatches, a.showcase = map[swatchKey]image.Image{}, showcase(salon.Catalog.Cuts())
	var running sync.WaitGroup
	running.Go(func() { a.stage.run(ctx) })
	running.Go(func() { a.backlog.run(ctx) })
	running.Go(func() { salon.Catalog.Settle(ctx) })
	a.stop = func() {
		cancel()
		running.Wait()
	}
	a.wipe()
	return a
}

// Close stops the kiosk, once any handoff that it is saving is on disk.
func (a *App) Close() { a.stop() }

// wipe forgets the client and greets the next.
func (a *App) wipe() {
	a.client = client{id: a.id + 1, screen: Find, tony: greeting, matches: a.showcase, tiles: map[string]image.Image{}}
	a.lastTouch, a.warned, a.pointer, a.changed = time.Time{}, false, pointer{}, true
	for _, entry := range a.matches[rand.IntN(min(candidates, len(a.matches))):] {
		if style, err := entry.Style(); err == nil { // A salon's file may have gone.
			a.open(style, "")
			return
		}
	}
}

// reply returns a way for another goroutine to change the screens. It does nothing
// once the present client has gone.
func (a *App) reply() func(change func()) {
	id := a.id
	return func(change func()) {
		select {
		case a.events <- func() {
			if a.id == id {
				change()
			}
		}:
		case <-a.done:
		}
	}
}

// Update takes in what has happened by now, for a screen of a size in pixels. It
// reports whether Widgets has changed.
func (a *App) Update(now time.Time, size image.Point) bool {
	a.now = now
	for len(a.events) > 0 {
		(<-a.events)()
		a.changed = true
	}
	if idle := now.Sub(a.lastTouch); !a.lastTouch.IsZero() && idle >= idleWipe {
		a.wipe()
	} else if !a.lastTouch.IsZero() && idle >= idleWarning && !a.warned {
		a.warned, a.changed = true, true
	}
	changed := a.changed || size != a.size
	if changed {
		a.size, a.changed = size, false
		a.layOut()
	}
	return changed
}

// Outline is a screen without its words or pictures, for scripts that drive it.
type Outline struct {
	Screen   Screen                     `json:"screen"`
	Stage    image.Rectangle            `json:"stage"`
	Controls map[string]image.Rectangle `json:"controls"` // those that are switched on
	Pictures int                        `json:"pictures"` // that have been drawn
	Pressed  bool                       `json:"pressed"`  // a finger is down on a control or the stage
}

// Outline returns the outline of the present screen.
func (a *App) Outline() Outline {
	o := Outline{Screen: a.screen, Stage: a.stageBox, Controls: map[string]image.Rectangle{}}
	o.Pressed = a.pointer.control != "" || a.pointer.onStage
	for _, w := range a.widgets {
		if w.Tap != nil {
			o.Controls[w.Name] = w.Box
		}
		if w.Picture != nil {
			o.Pictures++
		}
	}
	return o
}

// Widgets returns what to draw over the stage.
func (a *App) Widgets() []Widget { return a.widgets }

// StageBox returns where the stage's picture goes, stretched to fit.
func (a *App) StageBox() image.Rectangle { return a.stageBox }

// ShowStage calls show with the stage's picture if there is a new one. The picture
// is good only during the call.
func (a *App) ShowStage(show func(picture *image.RGBA, refined bool)) { a.stage.take(show) }

// layOut puts the panel beside the stage, or under it on a tall screen.
func (a *App) layOut() {
	const panelHeight, wide, narrow, leastStage = 1080, 1010, 660, 700
	width := float64(wide)
	if a.screen == Style || a.screen == Share {
		width = narrow
	}
	screen := image.Rectangle{Max: a.size}
	w, h := float64(a.size.X), float64(a.size.Y)
	a.widgets, a.stageBox = a.widgets[:0], screen
	panel := pane{widgets: &a.widgets, w: width, h: panelHeight}
	sheet := screen
	if w >= h {
		panel.unit = min(h/panelHeight, w/(wide+leastStage))
		sheet.Min.X = a.size.X - panel.pixels(width)
		a.stageBox.Max.X = sheet.Min.X
	} else {
		panel.unit, panel.w = min(w/wide, 0.52*h/panelHeight), wide
		sheet.Min.Y = a.size.Y - panel.pixels(panelHeight)
		a.stageBox.Max.Y = sheet.Min.Y
	}
	panel.origin = sheet.Min.Add(sheet.Size().Sub(image.Pt(panel.pixels(panel.w), panel.pixels(panel.h))).Div(2))
	stage := pane{widgets: &a.widgets, unit: panel.unit, w: float64(a.stageBox.Dx()) / panel.unit, h: float64(a.stageBox.Dy()) / panel.unit}
	a.stage.resize(a.stageBox.Size())

	a.widgets = append(a.widgets, Widget{Box: sheet, Fill: paper})
	a.header(stage)
	switch a.screen {
	case Find:
		a.findScreen(panel, stage)
	case Style:
		a.styleScreen(panel, stage)
	case Ask:
		a.askScreen(panel)
	case Share:
		a.shareScreen(panel)
	}
	if a.warned {
		notice := box{stage.w/2 - 320, stage.h/2 - 60, 640, 120}
		stage.pill(notice, "", "Still there? Touch to keep your look.", accent, func() {})
	}
	a.showPress()
}

func (a *App) header(stage pane) {
	back := map[Screen]Screen{Style: Find, Ask: Style, Share: Style}[a.screen]
	if back == "" {
		stage.add(box{44, 52, 360, 40}, 0, Widget{Text: "D I G I T A L   S A L O N", Font: Font{smallSize, true}, Ink: accent, Align: Wrapped})
	} else {
		stage.pill(box{28, 28, 170, touchSize}, "back", "Back", paper, func() { a.goTo(back) })
	}
	if !a.lastTouch.IsZero() && (a.screen != Share || a.sharing.url == "") { // That screen has its own.
		stage.pill(box{stage.w - 198, 28, 170, touchSize}, "done", "Done", paper, a.wipe)
	}
}

func (a *App) goTo(screen Screen) {
	a.screen, a.typed, a.digits, a.tool = screen, "", false, turning
	if screen == Find {
		a.tony = "Pick another, or describe something new."
		a.stillTheAir()
	}
}
