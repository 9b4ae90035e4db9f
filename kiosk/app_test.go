package kiosk

import (
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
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

func newRig(t *testing.T, size image.Point) *rig {
	enginetest.NeedVectors(t)
	r := &rig{t: t, clock: time.Unix(1e9, 0), area: size, App: NewApp(&visit.Salon{
		Heads: enginetest.Heads(), Catalog: enginetest.Catalog(t), Store: &store.Store{Dir: t.TempDir()}, Backend: kernel.Fastest(),
		BaseURL: func() (string, error) { return "http://salon.example", nil },
	})}
	t.Cleanup(r.Close)
	r.tick()
	return r
}

func (r *rig) tick() { r.Update(r.clock, r.area) }

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); r.tick() {
		if time.Sleep(5 * time.Millisecond); time.Since(start) > time.Minute {
			r.t.Fatalf("waited in vain for %s; Tony says %q", what, r.tony)
		}
	}
}

func (r *rig) tap(names ...string) {
	r.t.Helper()
	for _, name := range names {
		box, ok := r.Outline().Controls[name]
		if !ok {
			r.t.Fatalf("no control %q on the %s screen", name, r.screen)
		}
		middle := box.Min.Add(box.Size().Div(2))
		r.Press(Mouse, middle)
		r.Release(Mouse, middle)
		r.tick()
	}
}

func (r *rig) text() (all string) {
	for _, w := range r.Widgets() {
		all += w.Text + "\n"
	}
	return all
}

func (r *rig) find(wish string) {
	r.tap(strings.Split(wish, "")...)
	r.tap("Find")
}

func TestFindAnswersEveryRequest(t *testing.T) {
	r := newRig(t, image.Pt(640, 400))
	r.tap("Find")
	if !strings.Contains(r.text(), "Type a few words") {
		t.Errorf("an empty request shows %q", r.tony)
	}
	r.find("zzz")
	if !strings.Contains(r.text(), "short or long") {
		t.Errorf("nonsense shows %q", r.tony)
	}
	for range 10_000 {
		r.Type('é')
	}
	if r.Type(Backspace); len([]rune(r.typed)) != 499 {
		t.Errorf("the field holds %d characters", len([]rune(r.typed)))
	}
	r.tick()
	r.tap("Clear")
	r.find("pink pixie")
	r.until("three pictures", func() bool { return r.Outline().Pictures == 3 })
	if r.tap("pixie"); r.screen != Style || r.shade.Name != "pink" {
		t.Errorf("on %s in %s", r.screen, r.shade.Name)
	}
}

func TestEitherKeyboardTakesAChangeOrANewWish(t *testing.T) {
	r := newRig(t, image.Pt(640, 400))
	r.find("make it copper")
	r.until("copper", func() bool { return r.screen == Style && r.shade.Name == "copper" })
	for _, key := range "a pixie instead\n" {
		r.Type(key)
	}
	if r.tick(); r.screen != Find || r.matches[0].ID != "pixie" {
		t.Errorf("on %s, offering %s", r.screen, r.matches[0].ID)
	}
	if r.tap("Back to my look"); r.shade.Name != "copper" || !r.canUndo {
		t.Error("looking at other styles lost the look")
	}
}

func TestTheNextClientSeesNothingOfTheLast(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"done": func(r *rig) { r.tap("Done") },
		"idle": func(r *rig) {
			r.clock = r.clock.Add(idleWarning)
			if r.tick(); !strings.Contains(r.text(), "Still there?") || r.screen != Share {
				r.t.Error("no warning")
			}
			r.clock = r.clock.Add(idleWipe - idleWarning)
			r.tick()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, image.Pt(640, 400))
			r.find("secret bob")
			r.tap("blunt-bob", "violet", "Share with my stylist")
			leave(r)
			r.until("the save", func() bool {
				saved, _ := os.ReadDir(r.salon.Store.Dir + "/handoffs")
				return len(saved) == 1
			})
			r.tap("Style this look")
			r.grant(noWish)
			r.until("the stage", func() bool { return r.tony == noWish.Reply })
			if r.sharing.url != "" || r.wish != "" || r.canUndo || r.shade.Name == "violet" || strings.Contains(r.text(), "secret") {
				t.Errorf("left behind %+v", r.client)
			}
		})
	}
}

func TestNoCodeIsShownUnlessTheHandoffIsSavedAndReachable(t *testing.T) {
	r := newRig(t, image.Pt(640, 400))
	r.until("the tiles, which use the store", func() bool { return r.Outline().Pictures == 3 })
	r.salon.Store.Dir = os.DevNull + "/salon"
	r.tap("Style this look", "Share with my stylist")
	r.until("the failure", func() bool { return r.sharing.failed })
	if r.Outline().Pictures != 0 || !strings.Contains(r.text(), "data folder") {
		t.Errorf("shows %q", r.text())
	}
	r.salon.Store.Dir = t.TempDir()
	base := r.salon.BaseURL
	r.salon.BaseURL = func() (string, error) { return "http://localhost", errors.New("no network") }
	r.tap("Try again")
	if r.until("the failure", func() bool { return r.sharing.failed }); r.Outline().Pictures != 0 {
		t.Error("a code that no phone could open is shown")
	}
	r.salon.BaseURL = base
	r.tap("Try again")
	r.until("the code", func() bool { return r.Outline().Pictures == 1 })
}

func TestSharingAgainKeepsTheLinkUntilTheLookChanges(t *testing.T) {
	r := newRig(t, image.Pt(640, 400))
	link := func(taps ...string) string {
		r.tap(append(taps, "Share with my stylist")...)
		r.until("the code", func() bool { return r.sharing.url != "" })
		return r.sharing.url
	}
	if first, again, changed := link("Style this look"), link("Back", "Wind"), link("Back", "pink"); first != again || changed == first {
		t.Errorf("got %s, %s and %s", first, again, changed)
	}
}

func TestControlsFitAndNeverOverlapOnAnyScreen(t *testing.T) {
	r := newRig(t, image.Pt(64, 40))
	r.touched()
	for _, size := range []image.Point{{1280, 800}, {1920, 1080}, {1080, 1920}, {800, 1280}, {3840, 2160}, {1280, 1024}} {
		for _, screen := range []Screen{Find, Style, Ask, Share} {
			r.area, r.screen, r.changed = size, screen, true
			r.tick()
			controls := r.Outline().Controls
			for name, box := range controls {
				if !box.In(image.Rectangle{Max: size}) || size == image.Pt(1920, 1080) && min(box.Dx(), box.Dy()) < 81 {
					t.Errorf("%s at %v: %q is at %v", screen, size, name, box)
				}
				for other, beside := range controls {
					if name < other && box.Inset(1).Overlaps(beside) {
						t.Errorf("%s at %v: %q overlaps %q", screen, size, name, other)
					}
				}
			}
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	brightness := func(c color.RGBA) float64 {
		return 0.05 + float64(geom.SRGB(uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B)).Dot(geom.V(0.2126, 0.7152, 0.0722)))
	}
	for _, pair := range [][2]color.RGBA{{ink, paper}, {ink, soft}, {muted, paper}, {muted, white}, {accent, paper}, {white, accent}} {
		if ratio := math.Exp(math.Abs(math.Log(brightness(pair[0]) / brightness(pair[1])))); ratio < 4.5 {
			t.Errorf("%v on %v has a contrast of %.1f", pair[0], pair[1], ratio)
		}
	}
}

func TestRandomTouchesNeverLeaveADeadScreen(t *testing.T) {
	r := newRig(t, image.Pt(480, 300))
	random := rand.New(rand.NewPCG(7, 7))
	anywhere := func() image.Point { return image.Pt(random.IntN(r.area.X), random.IntN(r.area.Y)) }
	var seen []Screen
	for range 600 {
		at := anywhere()
		r.Press(Mouse, at)
		for range random.IntN(6) - 3 {
			at = anywhere()
			r.Drag(Mouse, at)
		}
		r.Release(Mouse, at)
		if r.tick(); !slices.Contains(seen, r.screen) {
			seen = append(seen, r.screen)
		}
		if len(r.Outline().Controls) == 0 {
			t.Fatalf("nothing to tap on %s", r.screen)
		}
	}
	r.grant(noWish)
	r.until("the stage", func() bool { return r.tony == noWish.Reply })
	r.until("a picture at rest", func() (refined bool) {
		r.grant(copilot.Wind(false))
		time.Sleep(time.Second)
		r.ShowStage(func(_ *image.RGBA, still bool) { refined = still })
		return refined
	})
	if len(seen) != 4 {
		t.Errorf("reached only %v", seen)
	}
}

var noWish = copilot.Wish{Kind: copilot.Leave, Reply: "Still here."}
