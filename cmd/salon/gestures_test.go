package main

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"syscall"
	"testing"
	"time"

	"digitalsalon/kiosk"
	"digitalsalon/store"
)

// Each way of typing must leave the panel looking as a real keyboard does.
func TestNoTapIsLost(t *testing.T) {
	const text = "pack my box with five dozen jugs"
	d := newDisplay(t, laptop)
	d.open()
	d.reach(kiosk.Find, "Start", "Find a haircut", "Describe")
	keys, panel := d.outline().Controls, image.Rect(d.outline().Stage.Max.X, 0, d.size.X, d.size.Y)
	key := func(i int) image.Point { return middle(keys[text[i:i+1]]) }
	empty := d.steady(panel, 500*time.Millisecond)
	d.run("xdotool", "type", text)
	d.tap("123", "abc") // The keys are in by the time that these show.
	typed := d.steady(panel, 500*time.Millisecond)
	if bytes.Equal(typed.Pix, empty.Pix) {
		t.Fatal("the keyboard typed nothing")
	}

	for way, typeIt := range map[string]func(){
		"taps of no length": func() {
			for i := range text {
				d.panel.down(1, key(i))
				d.panel.up(1, key(i))
			}
		},
		"clicks of no length": func() {
			script := ""
			for i := range text {
				script += fmt.Sprintf("mousemove %d %d mousedown 1 mouseup 1 ", key(i).X, key(i).Y)
			}
			d.xdotool("%s", script)
		},
		"two fingers on two keys": func() {
			for i := 0; i < len(text); i += 2 {
				d.panel.down(1, key(i))
				d.panel.down(2, key(i+1))
				d.untilFingers(key(i), key(i+1))
				d.panel.up(1, key(i))
				d.panel.up(2, key(i+1))
			}
		},
	} {
		d.xdotool("key Escape")
		d.tap("Describe")
		typeIt()
		d.until("the text, from "+way, func() bool { return bytes.Equal(d.look(panel).Pix, typed.Pix) })
	}
}

func TestFingersMouseAndKeysWorkTheStage(t *testing.T) {
	t.Parallel()
	d := newDisplay(t, laptop)
	_, stop := d.open()
	d.reachStyle("pixie")
	before, centre := d.outline().View, middle(d.outline().Stage).Sub(image.Pt(0, 60))
	at := func(x, y int) image.Point { return centre.Add(image.Pt(x, y)) }
	expect := func(what string, holds func(now kiosk.View) bool) {
		t.Helper()
		d.until(what, func() bool { return holds(d.outline().View) })
		for range 2 { // Once the stage has answered these, it has taken in the whole gesture.
			d.tap("Wind")
			d.until("the stage to answer", func() bool { return d.outline().Awaited == 0 })
		}
		before = d.outline().View
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.05 }

	picture := d.screenshot()
	d.swipe(stroke{at(-60, 0), at(60, 0)})
	expect("one finger to turn the head", func(v kiosk.View) bool { return v.Turn > before.Turn+0.5 && v.Zoom == before.Zoom })
	d.until("the picture to follow", func() bool { return d.changed(picture, d.screenshot()) > 0.03 })

	d.swipe(stroke{at(-50, 0), at(-100, 0)}, stroke{at(50, 0), at(100, 0)})
	expect("a pinch to zoom, and no more", func(v kiosk.View) bool { return v.Zoom > before.Zoom+0.3 && near(v.Turn, before.Turn) })

	d.swipe(stroke{at(-80, 0), at(-20, -60)}, stroke{at(80, 0), at(140, -60)})
	expect("two fingers to move the head, and no more", func(v kiosk.View) bool {
		return v.Across > before.Across && v.Up > before.Up && near(v.Zoom, before.Zoom) && near(v.Turn, before.Turn)
	})

	d.xdotool("mousemove %d %d click --repeat 3 --delay 1 5", centre.X, centre.Y)
	expect("the wheel to zoom out", func(v kiosk.View) bool { return v.Zoom < before.Zoom-0.1 })
	d.xdotool("mousemove %d %d mousedown 1 mousemove_relative -- -120 0 mouseup 1", centre.X, centre.Y)
	expect("the mouse to turn the head", func(v kiosk.View) bool { return v.Turn < before.Turn-0.5 })

	// Each press of an arrow is an eighth of a circle.
	d.xdotool("keydown Right")
	d.until("a held arrow to repeat", func() bool { return math.Abs(float64(d.outline().View.Turn-before.Turn)) > 2 })
	d.xdotool("keyup Right")

	switchOn := d.switchOff() // The visit goes on with no monitor.
	d.tap("1 cm off")
	d.find("Undo")
	switchOn()
	for _, step := range [][2]string{{"ctrl+z", "Redo"}, {"ctrl+y", "Undo"}, {"ctrl+z", "Redo"}, {"ctrl+shift+z", "Undo"}} {
		d.xdotool("key %s", step[0])
		d.find(step[1])
	}

	last := d.outline().Controls["Next: portrait"]
	plain := d.steady(last, 200*time.Millisecond)
	d.xdotool("key shift+Tab")
	d.until("a ring on the last control", func() bool { return !bytes.Equal(d.look(last).Pix, plain.Pix) })
	d.xdotool("key Return")
	d.reach(kiosk.Portrait)

	d.until("the trim to be on disk", func() bool { return bytes.Contains((&store.Store{Dir: d.unit.data}).Visit(), []byte(`"trim_mm"`)) })
	_ = stop(syscall.SIGKILL)
	if err := os.Remove(d.controls); err != nil {
		t.Fatal(err)
	}
	d.open()
	d.reach(kiosk.Style, "Carry on")
	d.find("Undo")
}
