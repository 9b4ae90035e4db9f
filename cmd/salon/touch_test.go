package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"
)

// touchCorners holds a finger in each corner of a window at once.
func (d *display) touchCorners(size image.Point) {
	d.t.Helper()
	corners := []image.Point{{1, 1}, {size.X - 2, 1}, {size.X - 2, size.Y - 2}, {1, size.Y - 2}}
	for finger, at := range corners {
		d.panel.down(finger, at.Add(d.origin))
	}
	d.untilFingers(corners...)
	for finger, at := range corners {
		d.panel.up(finger, at.Add(d.origin))
	}
	d.untilFingers()
}

// untilFingers waits until just these are down, to within a pixel.
func (d *display) untilFingers(want ...image.Point) {
	d.t.Helper()
	d.until(fmt.Sprint("fingers at ", want), func() bool {
		return slices.EqualFunc(d.outline().Fingers, want, func(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-1, -1, 2, 2)) })
	})
}

func TestTouchesLandWhereTheyShould(t *testing.T) {
	t.Parallel()
	t.Run("landscape", func(t *testing.T) {
		d := newDisplay(t, landscape)
		d.open()
		d.touchCorners(landscape)
	})
	t.Run("portrait, on a panel hung sideways", func(t *testing.T) {
		d := newDisplay(t, upright)
		d.run("xinput", "set-prop", panelName, "Coordinate Transformation Matrix", "0", "-1", "1", "1", "0", "0", "0", "0", "1")
		d.panel.sideways = true
		d.open()
		d.touchCorners(upright)
	})
	t.Run("a window at a scale of 1.5, moved and resized", func(t *testing.T) {
		d := newDisplay(t, landscape)
		const resources = "Xft.dpi: 144\n"
		if err := xproto.ChangePropertyChecked(d.connection, xproto.PropModeReplace, d.root, xproto.AtomResourceManager, xproto.AtomString,
			8, uint32(len(resources)), []byte(resources)).Check(); err != nil {
			t.Fatal(err)
		}
		d.open("--window", "800x600")
		for _, place := range []image.Rectangle{image.Rect(100, 50, 1300, 950), image.Rect(400, 200, 1810, 1010)} {
			before := d.outline().Stage
			if d.origin != (image.Point{}) {
				d.xdotool("search --name ^Digital.Salon$ windowsize %d %d", place.Dx(), place.Dy())
				d.until("the new size", func() bool { return d.outline().Stage != before })
			}
			d.origin = place.Min
			d.xdotool("search --name ^Digital.Salon$ windowmove %d %d", place.Min.X, place.Min.Y)
			d.touchCorners(place.Size())
		}
	})
}

func TestAPanelMayComeAndGo(t *testing.T) {
	t.Parallel()
	d := newDisplay(t, laptop)
	d.run("xinput", "disable", panelName)
	_, stop := d.open()
	if !d.pointerShows() {
		t.Error("there is no pointer, and no panel")
	}
	d.run("xinput", "enable", panelName)
	d.panel = connectPanel(t, d.panel.socket.RemoteAddr().String(), d.size)
	one, two, mouse := image.Pt(100, 300), image.Pt(200, 400), image.Pt(300, 500)
	d.xdotool("mousemove %d %d mousedown 1", mouse.X, mouse.Y)
	d.untilFingers(mouse)
	d.panel.down(1, one)
	d.panel.down(2, two)
	d.untilFingers(mouse, one, two)
	d.until("the pointer to hide", func() bool { return !d.pointerShows() })
	d.run("xinput", "disable", panelName)
	d.untilFingers(mouse)
	d.xdotool("mousemove 310 500 mouseup 1")
	d.untilFingers()
	d.until("the pointer to show", d.pointerShows)
	if err := stop(syscall.SIGTERM); err != nil {
		t.Errorf("the kiosk ended with %v", err)
	}
}

func TestTheMouseWorksWithoutLibXi(t *testing.T) {
	t.Parallel()
	d, libraries := newDisplay(t, laptop), t.TempDir()
	for _, name := range []string{"libXi.so", "libXi.so.6"} {
		if err := os.WriteFile(filepath.Join(libraries, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d.unit.env = append(d.unit.env, "LD_LIBRARY_PATH="+libraries)
	_, stop := d.open()
	d.xdotool("mousemove 100 300 mousedown 1")
	d.untilFingers(image.Pt(100, 300))
	d.xdotool("mouseup 1")
	d.untilFingers()
	d.panel.down(1, image.Pt(200, 400))
	d.untilFingers(image.Pt(200, 400))
	if err := stop(syscall.SIGTERM); err != nil || strings.Count(d.unit.said.String(), "libXi") != 1 {
		t.Errorf("the kiosk ended with %v, and said %q", err, &d.unit.said)
	}
}
