package window

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"digitalsalon/kiosk"
)

// diary writes down what an app is told, and complains of a finger out of turn.
type diary struct {
	t     rapid.TB
	down  map[int]bool
	lines []string
}

func (d *diary) note(what string, finger int, at image.Point, before, after bool) {
	if d.down[finger] != before {
		d.t.Errorf("%s of finger %d after %q", what, finger, d.lines)
	}
	d.down[finger], d.lines = after, append(d.lines, fmt.Sprint(what, " ", finger, at))
}

func (d *diary) Press(finger int, at image.Point)   { d.note("press", finger, at, false, true) }
func (d *diary) Drag(finger int, at image.Point)    { d.note("drag", finger, at, true, true) }
func (d *diary) Release(finger int, at image.Point) { d.note("release", finger, at, true, false) }
func (d *diary) Wheel(at image.Point, notches float64) {
	d.lines = append(d.lines, fmt.Sprint("wheel ", notches, at))
}

const mouse, panel, touchpad = 4, 6, 7

func newDiary(t rapid.TB) (*diary, *pointers, *xDisplay) {
	d := &diary{t: t, down: map[int]bool{}}
	return d, &pointers{app: d},
		&xDisplay{size: image.Pt(200, 100), touchModes: map[int32]int32{mouse: 0, panel: xiDirectTouch, touchpad: 2}}
}

func TestEventsReachTheAppOnceAndInOrder(t *testing.T) {
	d, p, display := newDiary(t)
	for _, event := range []xiDeviceEvent{
		{what: xiMotion, source: mouse, x: 2},
		{what: xiTouchBegin, source: panel, detail: 9, x: 10, y: 20},
		{what: xiButtonPress, source: panel, detail: 1, flags: xiPointerEmulated},
		{what: xiTouchBegin, source: touchpad, detail: 10},
		{what: xiButtonPress, source: mouse, detail: 3},
		{what: xiButtonPress, source: mouse, detail: 1, x: 4},
		{what: xiMotion, source: panel, x: 50, flags: xiPointerEmulated},
		{what: xiTouchUpdate, source: panel, detail: 9, x: 30, y: 20},
		{what: xiTouchEnd, source: touchpad, detail: 10},
		{what: xiButtonRelease, source: mouse, detail: 1, x: 6},
		{what: xiButtonPress, source: touchpad, detail: 5, flags: xiPointerEmulated},
		{what: xiButtonPress, source: mouse, detail: 4},
	} {
		display.pass(&event, p, image.Pt(100, 50))
	}
	delete(display.touchModes, panel)
	p.abandon(display.gone)
	want := []string{"press 9 (5,10)", "press -1 (2,0)", "drag 9 (15,10)", "release -1 (3,0)", "wheel -1 (0,0)", "wheel 1 (0,0)", "release 9 (15,10)"}
	if !slices.Equal(d.lines, want) {
		t.Errorf("got %q, want %q", d.lines, want)
	}
}

func TestNoRunOfEventsLeavesAFingerDown(t *testing.T) {
	kinds := rapid.SampledFrom([]int32{xiButtonPress, xiButtonRelease, xiMotion, xiTouchBegin, xiTouchUpdate, xiTouchEnd})
	rapid.Check(t, func(t *rapid.T) {
		d, p, display := newDiary(t)
		for _, what := range rapid.SliceOfN(kinds, 0, 60).Draw(t, "events") {
			display.pass(&xiDeviceEvent{
				what: what, source: rapid.Int32Range(mouse, touchpad).Draw(t, "device"),
				detail: rapid.Int32Range(-1, 4).Draw(t, "detail"), x: rapid.Float64Range(-50, 250).Draw(t, "x"),
			}, p, display.size)
		}
		p.abandon(func(int32) bool { return true })
		for finger, down := range d.down {
			if down || finger < kiosk.Mouse {
				t.Errorf("finger %d is left after %q", finger, d.lines)
			}
		}
	})
}

// The figures are what C's offsetof and sizeof give for Xlib.h and XInput2.h.
func TestStructsAreLaidOutAsInC(t *testing.T) {
	if unsafe.Sizeof(0) != 8 {
		t.Skip("the figures are for 64 bits")
	}
	var e xiDeviceEvent
	var info xiDeviceInfo
	got := []uintptr{
		unsafe.Sizeof(xEvent{}), unsafe.Offsetof(xConfigureEvent{}.width), unsafe.Offsetof(xCookie{}.what), unsafe.Offsetof(xCookie{}.data),
		unsafe.Offsetof(e.what), unsafe.Offsetof(e.source), unsafe.Offsetof(e.detail), unsafe.Offsetof(e.x), unsafe.Offsetof(e.flags),
		unsafe.Offsetof(xiEventMask{}.mask), unsafe.Offsetof(xiClassInfo{}.mode),
		unsafe.Sizeof(info), unsafe.Offsetof(info.use), unsafe.Offsetof(info.enabled), unsafe.Offsetof(info.classCount), unsafe.Offsetof(info.classes),
	}
	if want := []uintptr{192, 56, 36, 48, 36, 52, 56, 104, 120, 8, 8, 40, 16, 24, 28, 32}; !slices.Equal(got, want) {
		t.Errorf("got %d, want %d", got, want)
	}
}
