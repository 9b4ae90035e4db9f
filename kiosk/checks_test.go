package kiosk

import (
	"context"
	"image"
	"strings"
	"testing"
	"time"

	"digitalsalon/kiosk/visit"
)

func TestStaffSeeTheChecksAndTestTheTouch(t *testing.T) {
	r := newRig(t, small)
	r.salon.Checks = func(context.Context) []visit.Check {
		return []visit.Check{{Name: "disk", Detail: "9 GB free", OK: true}, {Name: "touch", Detail: "plug it in"}}
	}
	r.unlock()
	r.tap("Checks")
	if r.says("Needs attention · Touch"); strings.Index(r.text(), "plug it in") > strings.Index(r.text(), "9 GB") {
		t.Error("a failure is not first")
	}
	r.tap("Touch test", "Target 1", "Target 2", "Target 3", "Target 4")
	if strings.Contains(r.text(), "Touch works") {
		t.Error("it passes with a target left")
	}
	r.tap("Target 5")
	r.says("Touch works")
}

func TestStaffAreToldOnceOfANewAddress(t *testing.T) {
	r := newRig(t, small)
	if err := r.salon.Store.NoteAddress("http://192.0.2.9:8642", false); err != nil {
		t.Fatal(err)
	}
	r.wait(time.Minute)
	r.unlock()
	r.says("It was http://192.0.2.9:8642")
	r.tap("I understand")
	base, _ := r.salon.BaseURL()
	r.until("the change to be stored", func() bool { return r.salon.Store.FormerAddress(base) == "" })
}

func TestASalonsNameLogoAndUnitsShow(t *testing.T) {
	r := newRig(t, small)
	r.salon.Brand = visit.Brand{Name: "Côté", Logo: image.NewRGBA(image.Rect(0, 0, 4000, 3)), Inches: true}
	r.changed = true
	if r.says("C Ô T É"); r.Outline().Pictures != 1 {
		t.Error("there is no logo")
	}
	r.tap("Start")
	r.find("long layers")
	r.tap("Style this look", "2 inches off")
	if r.says(" in"); strings.Contains(r.text(), "cm off") {
		t.Errorf("it says %q", r.text())
	}
}

func TestAStuckStageIsNotAlive(t *testing.T) {
	r := newRig(t, small)
	r.until("a pulse", r.Alive)
	stuck, free := make(chan bool), make(chan bool)
	defer close(free)
	r.stage.orders.add(func() { close(stuck); <-free })
	<-stuck
	r.stage.pulse.at.Store(new(time.Now().Add(-time.Minute)))
	if r.tick(); r.Alive() {
		t.Error("it is alive")
	}
}
