package main

import (
	"context"
	"image"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"digitalsalon/engine/enginetest"
)

// browser is Chromium, at the size of a phone.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T, webGL bool) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(enginetest.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.IgnoreCertErrors,
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-3d-apis", !webGL))
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(cancel)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := browser{t, ctx}
	b.do(chromedp.EmulateViewport(360, 780, chromedp.EmulateTouch))
	return b
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

// holds waits for a condition, on this page or one that is on its way.
func (b browser) holds(condition string) {
	b.t.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if holds {
			return
		} else if time.Since(start) > time.Minute {
			b.screenshot("failure")
			b.t.Fatalf("%s: %v", condition, err)
		}
	}
}

func (b browser) says(text string) {
	b.t.Helper()
	b.holds("document.readyState === 'complete' && document.body.innerText.includes(`" + text + "`) && document.documentElement.scrollWidth <= innerWidth")
}

func (b browser) screenshot(name string) image.Image {
	b.t.Helper()
	file, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	if err != nil {
		b.t.Fatal(err)
	}
	picture := decode(b.t, file)
	keep(b.t, name, picture)
	return picture
}
