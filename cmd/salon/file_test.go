package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"digitalsalon/assets"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// bakeFile returns a look's .glb, and the subject that it was made from.
func bakeFile(t *testing.T, l look.Look) ([]byte, *render.Subject) {
	t.Helper()
	enginetest.NeedVectors(t)
	rest, err := studio.Grow(enginetest.Heads(), l)
	if err != nil {
		t.Fatal(err)
	}
	file, err := hairfile.Encode(hairfile.Handoff{Look: l}, render.NewRenderer(kernel.SIMD).Bake(rest.Subject, hairfile.PointsFor(l)))
	if err != nil {
		t.Fatal(err)
	}
	return file, rest.Subject
}

func TestKhronosValidatorFindsNothing(t *testing.T) {
	const tools = "../../.ci/web"
	node := enginetest.Program(t, "node")
	if _, err := os.Stat(tools + "/node_modules/gltf-validator"); err != nil {
		enginetest.Missing(t, "gltf-validator")
	}
	findings := func(file []byte) string {
		path := filepath.Join(t.TempDir(), "handoff.glb")
		if err := os.WriteFile(path, file, 0o644); err != nil {
			t.Fatal(err)
		}
		output, err := exec.CommandContext(t.Context(), node, tools+"/validate.js", path).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	var everywhere look.Cut
	for cell := range 6400 {
		everywhere = append(everywhere, look.CutCell{Cell: cell})
	}
	var file []byte
	for name, l := range map[string]look.Look{
		"heavy":    enginetest.Look(t, "knotless-braids").With(look.Beard("full")),
		"shaved":   enginetest.Look(t, "shaved-head"),
		"beard":    enginetest.Look(t, "skin-fade").With(look.Beard("long")),
		"beads":    enginetest.Look(t, "fulani-braids"),
		"no hair":  enginetest.Look(t, "afro").With(look.Edit{Cut: everywhere}),
		"half cut": enginetest.Look(t, "blunt-bob").With(look.Edit{Cut: everywhere[:3200]}),
	} {
		file, _ = bakeFile(t, l)
		if found := findings(file); found != "" {
			t.Errorf("%s:\n%s", name, found)
		}
	}
	if findings(bytes.Replace(file, []byte(`"mode":4`), []byte(`"mode":9`), 1)) == "" {
		t.Error("the validator passed a damaged file")
	}
}

// bareViewer is the 3D view in Chromium, on a page with only what it needs.
type bareViewer struct {
	t   *testing.T
	tab context.Context
}

const bareViewerPage = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
<script>thrown = []; addEventListener('error', (e) => thrown.push(e)); addEventListener('unhandledrejection', (e) => thrown.push(e));
console.warn = () => { window.warned = true; }</script>
<canvas id="viewer" hidden style="width: 200px; height: 250px"></canvas>
<div id="controls" hidden><button data-step="1"></button><button data-zoom="1"></button></div>
<a id="front" href="#still" data-turn="0"></a><a id="model" href="model"></a><script type="module">%s</script>`

// openBareViewer shows a file, or with nil one that cannot be fetched.
func openBareViewer(t *testing.T, file []byte) bareViewer {
	t.Helper()
	program := enginetest.Program(t, "chromium", "chromium-browser", "google-chrome")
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
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	v := bareViewer{t, ctx}
	v.do(chromedp.EmulateViewport(360, 600, chromedp.EmulateTouch), chromedp.Navigate(server.URL))
	return v
}

func (v bareViewer) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	if err := chromedp.Do(v.tab, steps...); err != nil {
		v.t.Fatal(err)
	}
}

// after runs a script once, and waits for a condition.
func (v bareViewer) after(script, condition string) {
	v.t.Helper()
	_, err := chromedp.Run(v.tab, chromedp.Evaluate[bool](script+"; true"))
	if err == nil {
		_, err = chromedp.Run(v.tab, chromedp.Poll[bool](condition, chromedp.WithPollingTimeout(90*time.Second)))
	}
	if err != nil {
		v.t.Fatalf("%s: %v", condition, err)
	}
}

func (v bareViewer) until(condition string) {
	v.t.Helper()
	v.after("", condition)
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
		if _, err := chromedp.Call(v.tab, input.DispatchTouchEvent, event); err != nil {
			v.t.Fatal(err)
		}
	}
}

func TestTheViewerDrawsWhatTheKioskDoes(t *testing.T) {
	file, subject := bakeFile(t, enginetest.Look(t, "wavy-lob"))
	v := openBareViewer(t, file)
	v.until(`!viewer.hidden && !controls.hidden`)
	v.after(`front.click()`, `viewer.dataset.turn === '0' && viewer.dataset.quality === 'fine' && !location.hash`)
	shot, err := chromedp.Run(v.tab, chromedp.CaptureScreenshot())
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
	v.until(`viewer.dataset.turn < 0 && viewer.dataset.zoom === '1'`)
	v.touch(time.Now(), [4]float64{50, 100, 150, 100})
	v.until(`viewer.dataset.turn > 1 && viewer.dataset.zoom === '1'`)
	v.touch(time.Now(), [4]float64{100, 100, 100, 75}, [4]float64{100, 150, 100, 175})
	v.until(`Math.abs(viewer.dataset.zoom - 2) < 0.1 && scrollY === 0`)
	now := time.Now()
	v.touch(now, [4]float64{90, 90, 90, 90})
	v.touch(now.Add(100*time.Millisecond), [4]float64{90, 90, 90, 90})
	v.until(`viewer.dataset.turn < 0 && viewer.dataset.zoom === '1'`)

	v.after(`front.click(); for (const button of controls.children) button.click(); viewer.focus()`, `viewer.dataset.turn == Math.PI / 4 && viewer.dataset.zoom == 1.5`)
	v.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft + "--"))
	v.until(`viewer.dataset.turn == 0 && viewer.dataset.zoom == 1`)
	v.after(`for (let i = 0; i < 20; i++) viewer.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY: -100 }))`, `viewer.dataset.zoom == 4`)
	v.touch(time.Now(), [4]float64{100, 200, 100, 100})
	v.until(`scrollY > 20 && viewer.dataset.turn == 0`)

	v.after(`viewer.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()`, `viewer.hidden && controls.hidden`)
	v.after(`front.click()`, `location.hash === '#still' && thrown.length === 0`)
}

func TestTheViewerLeavesTheStillWithoutAModel(t *testing.T) {
	for _, file := range [][]byte{nil, read(t, "../../engine/hairfile/testdata/v1.glb")[:500]} {
		openBareViewer(t, file).until(`window.warned && viewer.hidden && controls.hidden && thrown.length === 0`)
	}
}
