package main

import (
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hairfile"
	"digitalsalon/kiosk"
)

func TestAWholeVisitFromTheWindowToAPhone(t *testing.T) {
	enginetest.RealHeads(t)
	enginetest.NeedVectors(t)
	d := newDisplay(t, laptop)
	base, stop := d.open()

	d.reach(kiosk.Find, "Start", "Find a haircut", "Describe")
	d.tap(strings.Split("long waves", "")...)
	d.reach(kiosk.Style, "Send", "beach-waves", "Style this look")
	chosen, stage := d.atRest(), d.outline().Stage

	d.tap("Wind")
	d.until("hair to blow", func() bool { return d.changed(chosen, d.screenshot()) > 0.04 })
	keep(t, "visit-wind", d.screenshot())
	d.tap("Wind")
	d.until("the hair to settle back into its style", func() bool { return d.changed(chosen, d.screenshot()) < 0.001 })

	d.tap("More tools", "Scissors")
	d.swipe(stroke{image.Pt(30, 400), image.Pt(stage.Dx()-30, 400)})
	d.tap("Colour", "blue", "Undo", "Tell Tony")
	d.tap(strings.Split("make it copper", "")...)
	d.tap("Send")
	d.until("copper hair", func() bool { return share(d.screenshot(), stage, coppery) > 0.03 })
	keep(t, "visit-copper", d.screenshot())

	uncut := d.unit.try("long waves") // Commands work beside the kiosk.
	d.reach(kiosk.Code, "Step: Share", "Get my QR code")
	var link string
	d.find("Finish")
	d.until("the QR code", func() bool {
		link = scan(d.screenshot())
		return link != ""
	})
	if !strings.HasPrefix(link, base+"/h/") {
		t.Fatalf("the screen's code reads %q", link)
	}
	saved, err := hairfile.Open(filepath.Join(d.unit.data, "handoffs", path.Base(link), "handoff.glb"))
	if edits := saved.Look.Edits; err != nil || len(edits) != 2 {
		t.Fatalf("saved %d edits, %v", len(edits), err)
	}
	if !slices.ContainsFunc(card.ZoneNames(), func(zone string) bool { return saved.Card.Zones[zone].Stretched < uncut.Card.Zones[zone].Stretched-50 }) {
		t.Errorf("the scissors left %+v of %+v", saved.Card.Zones, uncut.Card.Zones)
	}
	d.reach(kiosk.Attract, "Done")
	d.until("the code to leave the screen", func() bool { return scan(d.screenshot()) == "" })
	d.tap("Pause") // to leave the processor to the browser

	checkPage(t, link, saved.Card, true)
	_ = stop(syscall.SIGKILL)
	_, stop = d.unit.start("kiosk", "--listen", strings.TrimPrefix(base, "http://"))
	checkPage(t, link, saved.Card, false)
	if err := stop(syscall.SIGTERM); err != nil {
		t.Errorf("the kiosk ended with %v", err)
	}
}
