package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/enginetest"
	"digitalsalon/kiosk"
)

var screenSize = image.Pt(1280, 800)

// display is a virtual X server with a kiosk on it.
type display struct {
	*unit
	frameBuffer, controls string
}

func newDisplay(u *unit) *display {
	t := u.t
	enginetest.Program(t, "xdotool")
	dir := t.TempDir()
	server := exec.CommandContext(t.Context(), enginetest.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-screen", "0", fmt.Sprintf("%dx%dx24", screenSize.X, screenSize.Y), "-fbdir", dir)
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	pipe, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(pipe).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number))
	return &display{u, filepath.Join(dir, "Xvfb_screen0"), filepath.Join(dir, "controls")}
}

// screenshot reads the server's frame buffer, whose file ends with the pixels as BGRX.
func (d *display) screenshot() image.Image {
	file := read(d.t, d.frameBuffer)
	pixels, picture := file[len(file)-4*screenSize.X*screenSize.Y:], image.NewRGBA(image.Rectangle{Max: screenSize})
	for i := 0; i < len(pixels); i += 4 {
		picture.SetRGBA(i/4%screenSize.X, i/4/screenSize.X, color.RGBA{pixels[i+2], pixels[i+1], pixels[i], 0xff})
	}
	return picture
}

// keep saves a picture in the folder that SALON_SCREENSHOTS names, if any.
func keep(t *testing.T, name string, picture image.Image) {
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
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > 90*time.Second {
			keep(d.t, "failure", d.screenshot())
			d.t.Fatalf("waited in vain for %s, on %+v", what, d.outline())
		}
	}
}

func (d *display) xdotool(format string, args ...any) {
	cmd := exec.CommandContext(d.t.Context(), "xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	cmd.Env = d.command().Env
	if output, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool: %v: %s", err, output)
	}
}

// tap presses a control until the kiosk shows that, and then lets go.
func (d *display) tap(names ...string) {
	d.t.Helper()
	for _, name := range names {
		var box image.Rectangle
		d.until("the control "+name, func() bool {
			box = d.outline().Controls[name]
			return !box.Empty()
		})
		d.xdotool("mousemove %d %d mousedown 1", (box.Min.X+box.Max.X)/2, (box.Min.Y+box.Max.Y)/2)
		d.until("the press on "+name, func() bool { return d.outline().Pressed })
		d.xdotool("mouseup 1")
		d.until("the release of "+name, func() bool { return !d.outline().Pressed })
	}
}

func (d *display) swipe(from, to image.Point) {
	d.xdotool("mousemove %d %d mousedown 1", from.X, from.Y)
	d.until("the finger on the stage", func() bool { return d.outline().Pressed })
	for step := range 6 {
		at := from.Add(to.Sub(from).Mul(step + 1).Div(6))
		d.xdotool("mousemove %d %d sleep 0.05", at.X, at.Y)
	}
	d.xdotool("mouseup 1")
	d.until("the finger to lift", func() bool { return !d.outline().Pressed })
}

// changed returns the share of the stage that differs plainly between two pictures.
func (d *display) changed(a, b image.Image) float64 {
	stage, count := d.outline().Stage, 0
	for y := stage.Min.Y; y < stage.Max.Y; y++ {
		for x := stage.Min.X; x < stage.Max.X; x++ {
			before, _, _, _ := a.At(x, y).RGBA()
			if after, _, _, _ := b.At(x, y).RGBA(); max(before, after)-min(before, after) > 40<<8 {
				count++
			}
		}
	}
	return float64(count) / float64(stage.Dx()*stage.Dy())
}

// atRest waits until the screen has stopped changing, and returns it.
func (d *display) atRest(name string) (picture image.Image) {
	d.t.Helper()
	d.until("the screen to rest", func() bool {
		before := read(d.t, d.frameBuffer)
		time.Sleep(1500 * time.Millisecond)
		return bytes.Equal(before, read(d.t, d.frameBuffer))
	})
	picture = d.screenshot()
	keep(d.t, name, picture)
	return picture
}
