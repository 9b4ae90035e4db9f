package main

import (
	"context"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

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

func TestTheStandalonePageWorksOffline(t *testing.T) {
	enginetest.Program(t, browsers...)
	u := newUnit(t)
	result := u.try("a copper pixie")
	checkPage(t, "file://"+filepath.Join(u.out, "handoff.html"), result.Card, true)
}

var browsers = []string{"chromium", "chromium-browser", "google-chrome"}

// checkPage opens a copper look's page in Chromium, at the size of a phone.
func checkPage(t *testing.T, link string, want card.Card, webGL bool) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(enginetest.Program(t, browsers...)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-3d-apis", !webGL))
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(360, 780), chromedp.Navigate(link)); err != nil {
		t.Fatal(err)
	}
	holds := func(condition string) {
		t.Helper()
		if _, err := chromedp.Run(ctx, chromedp.Poll[bool](condition, chromedp.WithPollingTimeout(time.Minute))); err != nil {
			t.Fatalf("%s: %v", condition, err)
		}
	}
	holds(`[...document.querySelectorAll('.views img')].filter((picture) => picture.naturalWidth > 0).length === 4`)
	holds(`document.documentElement.scrollWidth <= innerWidth && getComputedStyle(document.body).margin === '0px'`)
	for _, zone := range card.ZoneNames() {
		holds(`document.getElementById('` + zone + `').innerText.includes('` + card.Metric(want.Zones[zone].Stretched) + `')`)
	}
	name := "page-without-webgl"
	if holds(`document.body.innerText.toLowerCase().includes('copper')`); webGL {
		holds(`!viewer.hidden && viewer.dataset.turn < 0`)
		if err := chromedp.Do(ctx, chromedp.MouseEvent("mousePressed", 100, 300, chromedp.ButtonLeft),
			chromedp.MouseEvent("mouseMoved", 170, 300, chromedp.ButtonLeft), chromedp.MouseEvent("mouseReleased", 170, 300, chromedp.ButtonLeft)); err != nil {
			t.Fatal(err)
		}
		holds(`viewer.dataset.turn > 0.3`)
		name = "page-" + link[:4]
	}
	file, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
	if err != nil {
		t.Fatal(err)
	}
	picture := decode(t, file)
	keep(t, name, picture)
	if share(picture, image.Rect(20, 150, 340, 420), coppery) < 0.04 {
		t.Error("the page shows no copper hair")
	}
}
