package kiosk

import (
	"image"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// rig drives an App on a clock of its own.
type rig struct {
	*App
	t     *testing.T
	clock time.Time
	area  image.Point
}

var small = image.Pt(640, 400)

func newRig(t *testing.T, size image.Point) *rig {
	return rigIn(t, size, t.TempDir(), time.Unix(1e9, 0))
}

func rigIn(t *testing.T, size image.Point, data string, clock time.Time) *rig {
	enginetest.NeedVectors(t)
	r := &rig{t: t, clock: clock, area: size, App: NewApp(&visit.Salon{
		Heads: enginetest.Heads(), Catalog: enginetest.Catalog(t), Store: &store.Store{Dir: data}, Backend: kernel.Fastest(),
		BaseURL: func() (string, error) { return "http://salon.example", nil }, Fingerprint: func() (string, error) { return "12 34", nil },
	})}
	t.Cleanup(r.Close)
	r.tick()
	return r
}

func (r *rig) tick() { r.Update(r.clock, r.area) }

func (r *rig) wait(time time.Duration) {
	r.clock = r.clock.Add(time)
	r.tick()
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); r.tick() {
		if time.Sleep(5 * time.Millisecond); time.Since(start) > 2*time.Minute {
			r.t.Fatalf("waited in vain for %s; Tony says %q", what, r.tony)
		}
	}
}

// settle waits for the stage to answer every order.
func (r *rig) settle() {
	r.t.Helper()
	r.restyle(func(*visit.Visit) string { return "" })
	r.until("the stage", func() bool { return r.pending == 0 })
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Size().Div(2)) }

// tap taps controls in turn, scrolling down to any that is out of sight.
func (r *rig) tap(names ...string) {
	r.t.Helper()
	for _, name := range names {
		r.settle()
		box, ok := r.Outline().Controls[name]
		for ; !ok && r.scroll.at < r.scroll.most; box, ok = r.Outline().Controls[name] {
			r.scroll.move(80)
			r.layOut()
		}
		if !ok {
			r.t.Fatalf("no control %q on the %s screen", name, r.screen)
		}
		r.Press(Mouse, middle(box))
		r.Release(Mouse, middle(box))
		r.tick()
	}
	r.settle()
}

// stroke draws across the stage, between two points given as shares of it.
func (r *rig) stroke(x0, y0, x1, y1 float64) {
	at := func(t float64) image.Point {
		return image.Pt(int((x0+t*(x1-x0))*float64(r.stageBox.Dx())), int((y0+t*(y1-y0))*float64(r.stageBox.Dy())))
	}
	r.Press(0, at(0))
	for i := range 10 {
		r.Drag(0, at(float64(i)/10))
	}
	r.Release(0, at(1))
	r.settle()
}

func (r *rig) text() (all string) {
	for _, w := range r.Widgets() {
		all += w.Text + "\n"
	}
	return all
}

func (r *rig) find(wish string) {
	r.t.Helper()
	r.tap("Step: Find", "Describe")
	r.tap(strings.Split(wish, "")...)
	r.tap("Send")
}

// styling returns a rig on the Style screen with the best match for a wish.
func styling(t *testing.T, wish string) *rig {
	r := newRig(t, small)
	r.tap("Start")
	r.find(wish)
	r.tap("Style this look")
	return r
}
