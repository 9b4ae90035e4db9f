package main

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// BenchmarkTouchToPicture times from a touch's entering the X server until the
// pixels on its screen differ. Give it a count, as in -benchtime 30x.
func BenchmarkTouchToPicture(b *testing.B) {
	for name, size := range map[string]image.Point{"1280x800": laptop, "1920x1080": landscape} {
		b.Run(name, func(b *testing.B) {
			d := newDisplay(b, size)
			d.open()
			d.reachStyle("blunt bob")
			button, face := d.find("Next: portrait"), middle(d.outline().Stage)
			var presses, turns []time.Duration
			for step := 20; b.Loop(); step = -step {
				d.atRest()
				presses = append(presses, d.timeUntilChange(button, func() { d.panel.down(1, button) }))
				d.panel.move(1, face) // Lifting elsewhere does not tap it.
				d.panel.up(1, face)
				d.untilPressed(false)

				d.panel.down(1, face)
				d.atRest()
				to := face.Add(image.Pt(step, 0))
				turns = append(turns, d.timeUntilChange(face, func() { d.panel.move(1, to) }))
				d.panel.up(1, to)
			}
			for name, times := range map[string][]time.Duration{"press": presses, "turn": turns} {
				slices.Sort(times)
				b.ReportMetric(1000*times[len(times)/2].Seconds(), name+"-median-ms")
				b.ReportMetric(1000*slices.Max(times).Seconds(), name+"-worst-ms")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func (d *display) timeUntilChange(at image.Point, touch func()) time.Duration {
	patch := image.Rectangle{at, at}.Inset(-12)
	before := d.look(patch).Pix
	time.Sleep(rand.N(time.Second / 60)) // to meet the frames at any phase
	start := time.Now()
	for touch(); bytes.Equal(before, d.look(patch).Pix); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			d.t.Fatal("the touch changed nothing")
		}
	}
	return time.Since(start)
}
