// Package kiosk is the touch screens, as state with no window: App takes touches
// and keys, and gives a list of widgets and a picture of the stage. Package window
// puts them on a display. Start at App and layOut, then read a screen such as find.go.
package kiosk

import (
	"context"
	"image"
	"sync"
	"sync/atomic"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// Screen names what the panel shows.
type Screen string

const (
	Attract  Screen = "attract"
	You      Screen = "you"
	Nearest  Screen = "nearest" // the cut most like the client's own
	Mine     Screen = "mine"
	Bring    Screen = "bring" // a photo
	Find     Screen = "find"
	Browse   Screen = "browse"
	Style    Screen = "style"
	Advanced Screen = "advanced"
	Compare  Screen = "compare"
	Portrait Screen = "portrait"
	Share    Screen = "share"
	Code     Screen = "code"
	Staff    Screen = "staff"
)

// App is the kiosk. All its methods are for one goroutine, and none of them waits
// for slow work.
type App struct {
	salon    *visit.Salon
	stage    *stage
	gallery  *gallery
	records  *queue[[]byte] // of the visit, for the disk; nil ends it
	showcase []catalog.Entry
	events   chan func()     // what other goroutines ask this one to do
	life     context.Context // ends when the kiosk does
	cancel   func()
	running  sync.WaitGroup
	free     atomic.Bool // no one is using the kiosk

	now         time.Time
	size        image.Point
	unit        float64 // pixels
	swatches    map[swatchKey]image.Image
	widgets     []Widget
	stageBox    image.Rectangle
	changed     bool
	redraw      time.Time // when the screen next changes by itself; zero for never
	fingers     []*finger
	show        show
	offer       *record     // a visit that a crash cut short
	logo        *image.RGBA // at the screen's size
	moved       moved
	addressSeen time.Time
	pulse       pulse
	client
}

// NewApp starts a kiosk. Close stops it.
func NewApp(salon *visit.Salon) *App {
	ctx, cancel := context.WithCancel(context.Background())
	// Stills need large buffers, so the stage and the gallery take turns with one renderer.
	stills := make(chan *render.Renderer, 1)
	stills <- render.NewRenderer(salon.Backend)
	a := &App{
		salon: salon, events: make(chan func(), 256), life: ctx, cancel: cancel, records: newQueue[[]byte](),
		stage: newStage(salon, stills), gallery: newGallery(stills),
		swatches: map[swatchKey]image.Image{}, showcase: showcase(salon.Catalog.Cuts()),
	}
	a.greet()
	if a.offer = readRecord(salon.Store.Visit()); a.offer == nil {
		a.records.add(nil)
	}
	for _, run := range []func(context.Context){a.stage.run, a.gallery.run, a.keepRecords, a.answerSummonses, salon.Catalog.Settle} {
		a.running.Go(func() { run(ctx) })
	}
	return a
}

// Close stops the kiosk, once any handoff that it is saving is on disk.
func (a *App) Close() {
	a.stopPairing()
	a.cancel()
	a.running.Wait()
}

// post has the screens' goroutine make a change.
func (a *App) post(change func()) {
	select {
	case a.events <- change:
	case <-a.life.Done():
	}
}

// reply returns a way for another goroutine to change the screens. It does nothing
// once the present client has gone.
func (a *App) reply() func(change func()) {
	id := a.id
	return func(change func()) {
		a.post(func() {
			if a.id == id {
				change()
			}
		})
	}
}

// replyUntil is reply, for work that a context ends.
func (a *App) replyUntil(ctx context.Context) func(change func()) {
	reply := a.reply()
	return func(change func()) {
		reply(func() {
			if ctx.Err() == nil {
				change()
			}
		})
	}
}

// Update takes in what has happened by now, for a screen of a size in pixels. It
// reports whether Widgets has changed.
func (a *App) Update(now time.Time, size image.Point) bool {
	elapsed := min(now.Sub(a.now), 100*time.Millisecond)
	a.now = now
	for len(a.events) > 0 {
		(<-a.events)()
		a.changed = true
	}
	a.watchIdle()
	a.watchPairing()
	a.watchShutter()
	a.watchAddress()
	a.pulse.beat()
	a.free.Store(a.screen == Attract && a.offer == nil)
	a.runShow()
	a.record()
	a.changed = a.scroll.coast(elapsed.Seconds()) || a.changed
	if view := a.stage.report().view; view != a.view && len(a.fingers) == 0 {
		a.view, a.changed = view, true
	}
	changed := a.changed || size != a.size || !a.redraw.IsZero() && !now.Before(a.redraw)
	if changed {
		a.size, a.changed, a.redraw = size, false, time.Time{}
		a.layOut()
	}
	return changed
}

// redrawAt asks for the screen to be laid out again by some time.
func (a *App) redrawAt(when time.Time) {
	if a.redraw.IsZero() || when.Before(a.redraw) {
		a.redraw = when
	}
}

// Outline is a screen without its words or pictures, for scripts that drive it.
type Outline struct {
	Screen   Screen                     `json:"screen"`
	Stage    image.Rectangle            `json:"stage"`
	Controls map[string]image.Rectangle `json:"controls"` // those that are switched on and in sight
	Pictures int                        `json:"pictures"` // that have been drawn
	Awaited  int                        `json:"awaited"`  // pictures and changes that are on their way
	Pressed  bool                       `json:"pressed"`  // a finger is down
	Fingers  []image.Point              `json:"fingers"`
	View     View                       `json:"view"`
}

// View is where the client on the stage is being turned and moved to.
type View struct {
	Turn   float32 `json:"turn"`
	Zoom   float32 `json:"zoom"`
	Across float32 `json:"across"`
	Up     float32 `json:"up"`
}

// Outline returns the outline of the present screen.
func (a *App) Outline() Outline {
	o := Outline{
		Screen: a.screen, Stage: a.stageBox, Controls: map[string]image.Rectangle{}, Awaited: len(a.wanted) + a.pending,
		Pressed: len(a.fingers) > 0, Fingers: []image.Point{}, View: a.view,
	}
	for _, w := range a.widgets {
		if w.Shield {
			clear(o.Controls)
		}
		if w.active() && w.Box.Dy() < 2*w.shown().Dy() {
			o.Controls[w.Name] = w.shown()
		}
		if w.Picture != nil {
			o.Pictures++
		}
	}
	for _, f := range a.fingers {
		if a.screen != Staff { // Where they fall would give the PIN away.
			o.Fingers = append(o.Fingers, f.last)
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
func (a *App) ShowStage(show func(picture *image.RGBA, refined bool)) {
	if a.stage.take(a.id, show) && !a.unveiled {
		a.unveiled, a.changed = true, true
	}
}
