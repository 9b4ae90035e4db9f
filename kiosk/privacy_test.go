package kiosk

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/hairfile"
	"digitalsalon/store"
)

func (r *rig) code() string {
	r.t.Helper()
	r.tap("Step: Share", "Get my QR code")
	r.until("the code", func() bool { return r.sharing.url+r.sharing.failed != "" })
	return r.sharing.url
}

func (r *rig) onDisk() {
	r.wait(time.Second)
	r.until("the record", func() bool {
		saved := readRecord(r.salon.Store.Visit())
		return saved != nil && keyOf(saved.Draft) == r.state.key && saved.LastTouch.Equal(r.lastTouch)
	})
}

func TestTheNextClientSeesNothingOfTheLast(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"done": func(r *rig) {
			done := middle(r.Outline().Controls["Done"])
			r.Press(0, done)
			r.Release(0, done)
		},
		"idle": func(r *rig) {
			if r.wait(idleWarning); !strings.Contains(r.text(), "still there?") || r.screen != Code {
				r.t.Error("no warning")
			}
			r.tap("I'm still here")
			if r.wait(idleWipe - time.Second); r.screen != Code {
				r.t.Error("the visit was not extended")
			}
			r.wait(time.Second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := styling(t, "secret bob")
			r.tap("Colour", "violet", "Save to compare", "Step: Share", "Name", "z", "e", "d", "OK")
			r.code()
			r.onDisk()
			leave(r)
			r.layOut()
			if left := fmt.Sprintf("%+v", r.client); r.screen != Attract || r.unveiled || r.Outline().Pictures > 0 || len(r.kept) > 0 ||
				strings.Contains(left, "Zed") || strings.Contains(left, "secret") || strings.Contains(left, "violet") || strings.Contains(left, "http") {
				t.Errorf("left behind %s", left)
			}
			r.ShowStage(func(*image.RGBA, bool) {
				if name == "done" {
					t.Error("the stage shows the last client")
				}
			})
			r.until("the record to go", func() bool { return r.salon.Store.Visit() == nil })
			if r.tap("Start", "Step: Style"); r.state.canUndo || r.state.canRedo {
				t.Error("their edits can still be reached")
			}
		})
	}
}

func TestAVisitIsOfferedAfterACrashOnlyWithinTheIdleTime(t *testing.T) {
	r := styling(t, "bob")
	r.tap("Colour", "violet", "Save to compare")
	r.onDisk()
	r.Close()
	data, record := r.salon.Store.Dir, r.salon.Store.Visit()

	soon := rigIn(t, small, data, r.clock.Add(time.Minute))
	if soon.settle(); soon.state.draft.Look.Shade().Name == "violet" {
		t.Error("the look is shown before anyone has claimed it")
	}
	if soon.tap("Carry on"); soon.state.key != r.state.key || len(soon.kept) != 1 || !soon.state.canUndo {
		t.Errorf("carried on with %s", soon.state.draft.Look.Shade().Name)
	}
	soon.Close()

	for name, c := range map[string]struct {
		record       []byte
		start, later time.Duration
	}{"late": {record, idleWipe, 0}, "ignored": {record, 0, idleWipe}, "clock set back": {record, -time.Hour, 0}, "torn": {record[:len(record)/2], 0, 0}} {
		if err := r.salon.Store.SaveVisit(c.record); err != nil {
			t.Fatal(err)
		}
		again := rigIn(t, small, data, r.clock.Add(c.start))
		if again.wait(c.later); !again.Outline().Controls["Carry on"].Empty() {
			t.Errorf("%s: the visit is offered", name)
		}
		again.until("the record to go", func() bool { return again.salon.Store.Visit() == nil })
		again.Close()
	}
}

func TestTheCodeHidesAndTheHandoffHasWhatTheClientSaid(t *testing.T) {
	r := styling(t, "bob")
	r.tap("Step: You", "Colour", "Henna", "Step: Share", "The fringe", "Name", "a", "n", "OK")
	first := r.code()
	if r.wait(codeTime - time.Second); r.Outline().Pictures != 1 {
		t.Error("the code is not shown")
	}
	if r.wait(time.Second); r.Outline().Pictures != 0 {
		t.Error("the code is still shown")
	}
	if r.tap("Show it again"); r.Outline().Pictures != 1 {
		t.Error("the code is not shown again")
	}
	files, _ := filepath.Glob(filepath.Join(r.salon.Store.Dir, "handoffs", "*", store.ModelFile))
	if saved, err := hairfile.Open(files[0]); err != nil || !reflect.DeepEqual(saved.Client, hairfile.Client{Name: "An", Keep: "The fringe", Dye: "Henna"}) {
		t.Errorf("saved %+v, %v", saved.Client, err)
	}
	again := r.code()
	if r.tap("Step: Style", "Colour", "pink"); again != first || r.code() == first {
		t.Error("the link should last until the look changes")
	}
}

func TestNoCodeIsShownUnlessTheHandoffIsSavedAndReachable(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := rigIn(t, small, filepath.Join(blocked, "salon"), time.Unix(1e9, 0))
	if r.tap("Start"); r.code() != "" || r.Outline().Pictures != 0 || !strings.Contains(r.text(), "data folder") {
		t.Errorf("shows %q", r.text())
	}
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	base := r.salon.BaseURL
	r.salon.BaseURL = func() (string, error) { return "http://localhost", errors.New("no network") }
	r.tap("Try again")
	if r.until("the short code", func() bool { return r.sharing.code != "" }); r.Outline().Pictures != 0 || !strings.Contains(r.text(), r.sharing.code) {
		t.Errorf("with no network it should give the short code alone, and shows %q", r.text())
	}
	r.salon.BaseURL = base
	r.tap("Back", "Get my QR code")
	r.until("the code", func() bool { return r.Outline().Pictures == 1 })
}

func TestCancellingAShareStoresNothing(t *testing.T) {
	r := styling(t, "bob")
	r.tap("Step: Share")
	renderer := <-r.gallery.stills // The work waits for this.
	r.tap("Get my QR code", "Cancel")
	r.gallery.stills <- renderer
	r.tap("Step: Portrait")
	r.until("the work after it", func() bool { return r.Outline().Pictures > 0 })
	if saved, _ := os.ReadDir(filepath.Join(r.salon.Store.Dir, "handoffs")); len(saved) > 0 {
		t.Errorf("stored %v", saved)
	}
}
