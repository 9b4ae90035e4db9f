package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"digitalsalon/kiosk"
)

var (
	laptop    = image.Pt(1280, 800)
	landscape = image.Pt(1920, 1080)
	upright   = image.Pt(1080, 1920)
)

// display is an X server with a kiosk on it.
type display struct {
	*xorg
	unit     *unit
	controls string
	origin   image.Point // of the window on the screen
}

func newDisplay(t testing.TB, size image.Point) *display {
	d := &display{xorg: startXorg(t, size), unit: newUnit(t), controls: filepath.Join(t.TempDir(), "controls")}
	d.unit.env = append(d.unit.env, "DISPLAY="+d.name)
	return d
}

// open starts the kiosk, and waits for its first screen.
func (d *display) open(flags ...string) (base string, stop func(syscall.Signal) error) {
	d.t.Helper()
	base, stop = d.unit.start(append([]string{"kiosk", "--listen", "127.0.0.1:0", "--controls", d.controls}, flags...)...)
	d.until("the first screen", func() bool { return d.outline().Screen != "" })
	return base, stop
}

// keep saves a picture in the folder that SALON_SCREENSHOTS names, if any.
func keep(t testing.TB, name string, picture image.Image) {
	if dir := os.Getenv("SALON_SCREENSHOTS"); dir != "" {
		var file bytes.Buffer
		_ = png.Encode(&file, picture)
		if err := os.WriteFile(filepath.Join(dir, name+".png"), file.Bytes(), 0o600); err != nil {
			t.Error(err)
		}
	}
}

func (d *display) outline() (last kiosk.Outline) {
	file, _ := os.ReadFile(d.controls)
	if lines := bytes.Split(file, []byte("\n")); len(lines) > 1 {
		_ = json.Unmarshal(lines[len(lines)-2], &last)
	}
	return last
}

func (d *display) until(what string, done func() bool) {
	d.t.Helper()
	// It asks less often as time passes, to leave the processor to the kiosk.
	for start := time.Now(); !done(); time.Sleep(min(5*time.Millisecond+time.Since(start)/8, 200*time.Millisecond)) {
		if time.Since(start) > 90*time.Second {
			keep(d.t, "failure", d.screenshot())
			d.t.Fatalf("waited in vain for %s, on %+v", what, d.outline())
		}
	}
}

// find waits for a control, and returns its middle on the screen.
func (d *display) find(name string) image.Point {
	d.t.Helper()
	var box image.Rectangle
	d.until("the control "+name, func() bool {
		box = d.outline().Controls[name]
		return !box.Empty()
	})
	return middle(box).Add(d.origin)
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

func (d *display) untilPressed(pressed bool) {
	d.t.Helper()
	d.until(fmt.Sprint("pressed to be ", pressed), func() bool { return d.outline().Pressed == pressed })
}

// tap holds a finger on each control until the kiosk shows that.
func (d *display) tap(names ...string) {
	d.t.Helper()
	for _, name := range names {
		at := d.find(name)
		d.panel.down(1, at)
		d.untilPressed(true)
		d.panel.up(1, at)
		d.untilPressed(false)
	}
}

// stroke is where a finger comes down, and where it lifts.
type stroke struct{ from, to image.Point }

// swipe moves some fingers at once.
func (d *display) swipe(strokes ...stroke) {
	d.t.Helper()
	const steps = 8
	for finger, p := range strokes {
		d.panel.down(finger+1, p.from)
	}
	d.untilPressed(true)
	for step := range steps {
		for finger, p := range strokes {
			d.panel.move(finger+1, p.from.Add(p.to.Sub(p.from).Mul(step+1).Div(steps)))
		}
		time.Sleep(20 * time.Millisecond)
	}
	for finger, p := range strokes {
		d.panel.up(finger+1, p.to)
	}
	d.untilPressed(false)
}

// changed returns the share of the stage that differs plainly between two pictures.
func (d *display) changed(a, b *image.RGBA) float64 {
	stage, count := d.outline().Stage, 0
	for y := stage.Min.Y; y < stage.Max.Y; y++ {
		for x := stage.Min.X; x < stage.Max.X; x++ {
			if before, after := a.RGBAAt(x, y).R, b.RGBAAt(x, y).R; max(before, after)-min(before, after) > 40 {
				count++
			}
		}
	}
	return float64(count) / float64(stage.Dx()*stage.Dy())
}

// steady waits until a part of the screen has stopped changing, and returns it.
func (d *display) steady(area image.Rectangle, pause time.Duration) *image.RGBA {
	d.t.Helper()
	picture, since := d.look(area), time.Now()
	d.until("the screen to rest", func() bool {
		time.Sleep(100 * time.Millisecond)
		if now := d.look(area); d.outline().Awaited > 0 || !bytes.Equal(now.Pix, picture.Pix) {
			picture, since = now, time.Now()
		}
		return time.Since(since) > pause
	})
	return picture
}

// atRest returns the screen once it has had time to draw its still.
func (d *display) atRest() *image.RGBA {
	d.t.Helper()
	return d.steady(image.Rectangle{Max: d.size}, 1500*time.Millisecond)
}

// reach taps some controls, which must lead to a screen.
func (d *display) reach(screen kiosk.Screen, names ...string) {
	d.t.Helper()
	d.tap(names...)
	d.until("the screen "+string(screen), func() bool { return d.outline().Screen == screen })
}

// reachStyle goes to the Style screen with the cut that some words find.
func (d *display) reachStyle(wish string) {
	d.t.Helper()
	d.reach(kiosk.Find, "Start", "Find a haircut", "Describe")
	d.run("xdotool", "type", wish)
	d.run("xdotool", "key", "Return") // A touch could overtake the keys.
	d.reach(kiosk.Style, "Style this look")
	d.until("the style to grow", func() bool { return d.outline().Awaited == 0 })
}
