package main

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"digitalsalon/assets"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
)

// bareViewer is the 3D view in Chromium, on a page with only what it needs.
type bareViewer struct{ browser }

const bareViewerPage = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
<script>thrown = []; addEventListener('error', (e) => thrown.push(e)); addEventListener('unhandledrejection', (e) => thrown.push(e));
console.warn = () => { window.warned = true; }</script>
<canvas id="viewer" hidden style="width: 200px; height: 250px"></canvas>
<div id="controls" hidden><button data-step="1"></button><button data-zoom="1"></button></div>
<a id="front" href="#still" data-turn="0"></a><a id="model" href="model"></a><script type="module">%s</script>`

// openBareViewer shows a file, or with nil one that cannot be fetched.
func openBareViewer(t *testing.T, file []byte) bareViewer {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/":
			fmt.Fprintf(w, bareViewerPage, assets.Viewer)
		case r.URL.Path == "/model" && file != nil:
			_, _ = w.Write(file)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	v := bareViewer{newBrowser(t, true)}
	v.do(chromedp.EmulateViewport(360, 600, chromedp.EmulateTouch), chromedp.Navigate(server.URL))
	return v
}

// after runs a script once, and waits for a condition.
func (v bareViewer) after(script, condition string) {
	v.t.Helper()
	if _, err := chromedp.Run(v.ctx, chromedp.Evaluate[bool](script+"; true")); err != nil {
		v.t.Fatal(err)
	}
	v.holds(condition)
}

// touch drags a finger along each of some strokes at once, given as x, y, x, y.
func (v bareViewer) touch(at time.Time, strokes ...[4]float64) {
	v.t.Helper()
	const steps = 4
	for step := range steps + 2 {
		event := input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{}, Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000)}
		for i, s := range strokes {
			share := float64(step) / steps
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: s[0] + share*(s[2]-s[0]), Y: s[1] + share*(s[3]-s[1]), ID: new(float64(i))})
		}
		if step == 0 {
			event.Type = "touchStart"
		} else if step > steps {
			event.Type, event.TouchPoints = "touchEnd", event.TouchPoints[:0]
		}
		if _, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, event); err != nil {
			v.t.Fatal(err)
		}
	}
}

func TestTheViewerDrawsWhatTheKioskDoes(t *testing.T) {
	file, subject := bakeFile(t, enginetest.Look(t, "wavy-lob"))
	v := openBareViewer(t, file)
	v.holds(`!viewer.hidden && !controls.hidden`)
	v.after(`front.click()`, `viewer.dataset.turn === '0' && viewer.dataset.quality === 'fine' && !location.hash`)
	shot, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	got, want := decode(t, shot), render.NewRenderer(kernel.SIMD).Picture(render.AtRest(subject, 0, image.Pt(200, 250)))
	mean := 0.0
	for i := range 200 * 250 {
		r, g, b, _ := got.At(i%200, i/200).RGBA()
		for channel, value := range []uint32{r >> 8, g >> 8, b >> 8} {
			wanted := uint32(want.Pix[4*i+channel])
			mean += float64(max(value, wanted)-min(value, wanted)) / (3 * 200 * 250)
		}
	}
	if t.Logf("the mean difference is %.1f of 255", mean); mean > 4 {
		t.Error("the pictures differ")
	}
	v.after(`draws = 0; WebGL2RenderingContext.prototype.drawArrays = () => draws++; setTimeout(() => { window.waited = true; }, 500)`, `window.waited && draws === 0`)
}

// The file of version 1 is tiny, so frames are quick.
func TestTheViewerFollowsFingersAndKeysAndSurvivesALostContext(t *testing.T) {
	v := openBareViewer(t, read(t, "../../engine/hairfile/testdata/v1.glb"))
	v.holds(`viewer.dataset.turn < 0 && viewer.dataset.zoom === '1'`)
	v.touch(time.Now(), [4]float64{50, 100, 150, 100})
	v.holds(`viewer.dataset.turn > 1 && viewer.dataset.zoom === '1'`)
	v.touch(time.Now(), [4]float64{100, 100, 100, 75}, [4]float64{100, 150, 100, 175})
	v.holds(`Math.abs(viewer.dataset.zoom - 2) < 0.1 && scrollY === 0`)
	now := time.Now()
	v.touch(now, [4]float64{90, 90, 90, 90})
	v.touch(now.Add(100*time.Millisecond), [4]float64{90, 90, 90, 90})
	v.holds(`viewer.dataset.turn < 0 && viewer.dataset.zoom === '1'`)

	v.after(`front.click(); for (const button of controls.children) button.click(); viewer.focus()`, `viewer.dataset.turn == Math.PI / 4 && viewer.dataset.zoom == 1.5`)
	v.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft + "--"))
	v.holds(`viewer.dataset.turn == 0 && viewer.dataset.zoom == 1`)
	v.after(`for (let i = 0; i < 20; i++) viewer.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY: -100 }))`, `viewer.dataset.zoom == 4`)
	v.touch(time.Now(), [4]float64{100, 200, 100, 100})
	v.holds(`scrollY > 20 && viewer.dataset.turn == 0`)

	v.after(`viewer.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()`, `viewer.hidden && controls.hidden`)
	v.after(`front.click()`, `location.hash === '#still' && thrown.length === 0`)
}

func TestTheViewerLeavesTheStillWithoutAModel(t *testing.T) {
	for _, file := range [][]byte{nil, read(t, "../../engine/hairfile/testdata/v1.glb")[:500]} {
		openBareViewer(t, file).holds(`window.warned && viewer.hidden && controls.hidden && thrown.length === 0`)
	}
}
