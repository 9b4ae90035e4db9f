package kiosk

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// Mouse is the number of the mouse among fingers.
const Mouse = -1

// finger is a finger or the mouse while it is down.
type finger struct {
	id          int
	start, last image.Point
	doing       doing
	control     string        // the name of the control that it went down on
	stroke      []image.Point // of a tool
}

// doing is what a finger is about.
type doing int

const (
	pressing doing = iota
	sliding
	scrolling
	dragging // the head, or hair in the hand
	drawing
	pinching
	spent // nothing, until it lifts
)

const mostStrokePoints, mostFingers = 600, 10

func (a *App) controlAt(at image.Point) Widget {
	for _, w := range slices.Backward(a.widgets) {
		if w.Name != "" && at.In(w.shown()) {
			return w
		}
	}
	return Widget{}
}

func (a *App) named(name string) Widget {
	for _, w := range slices.Backward(a.widgets) {
		if w.Name == name {
			return w
		}
	}
	return Widget{}
}

func (a *App) fingerWith(test func(*finger) bool) *finger {
	if i := slices.IndexFunc(a.fingers, test); i >= 0 {
		return a.fingers[i]
	}
	return nil
}

func (a *App) fingerNumbered(id int) *finger {
	return a.fingerWith(func(f *finger) bool { return f.id == id })
}

func (a *App) fingerDoing(anyOf ...doing) *finger {
	return a.fingerWith(func(f *finger) bool { return slices.Contains(anyOf, f.doing) })
}

// Press starts a touch.
func (a *App) Press(id int, at image.Point) {
	a.catchUp()
	if a.fingerNumbered(id) != nil || len(a.fingers) == mostFingers {
		return
	}
	control := a.controlAt(at)
	f := &finger{id: id, start: at, last: at, control: control.Name}
	if !a.warned || control.Name != "Done" { // That one must still be there when the finger lifts.
		a.touched()
	}
	switch {
	case at.In(a.scroll.area) && a.scroll.stop():
		f.doing = scrolling
	case control.Slide != nil:
		f.doing = sliding
		control.slideTo(at)
	case control.Name == "" && at.In(a.stageBox):
		a.touchStage(f)
	}
	a.fingers, a.focus, a.changed = append(a.fingers, f), "", true
}

// catchUp lays the screen out if it has changed, so that a second touch within
// one frame meets what the first has left.
func (a *App) catchUp() {
	if a.changed && a.size != (image.Point{}) {
		a.layOut()
	}
}

func (a *App) touchStage(f *finger) {
	other := a.fingerDoing(dragging, drawing)
	switch {
	case a.fingerDoing(pinching) != nil:
		f.doing = spent
	case other != nil:
		if other.doing == drawing || a.toolbox.held == hand {
			a.abandon()
		}
		other.doing, other.stroke, f.doing = pinching, nil, pinching
	case a.toolbox.held == nil:
		f.doing = dragging
	case a.toolbox.held == hand:
		f.doing = dragging
		a.stage.grab(f.last)
	default:
		f.doing, f.stroke = drawing, []image.Point{f.last}
		a.stage.sketch(a.toolbox.Tool, f.stroke)
	}
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// Drag moves a touch.
func (a *App) Drag(id int, to image.Point) {
	f := a.fingerNumbered(id)
	if f == nil || to == f.last {
		return
	}
	if !a.warned {
		a.touched()
	}
	const slop, radiansPerScreen = 14, 5.5
	moved, height := to.Sub(f.last), float32(max(a.stageBox.Dy(), 1))
	switch f.doing {
	case pressing:
		if f.start.In(a.scroll.area) && a.scroll.most > 0 && math.Abs(float64(to.Y-f.start.Y)) > slop*a.unit && !a.warned {
			f.doing, a.changed = scrolling, true
		}
	case scrolling:
		a.scroll.drag(-float64(moved.Y)/a.unit, a.now)
		a.changed = true
	case sliding:
		a.named(f.control).slideTo(to)
		a.changed = true
	case dragging:
		a.stage.drag(to, float32(moved.X)*radiansPerScreen/height, 0.4*float32(moved.Y)*radiansPerScreen/height)
	case drawing:
		if distance(to, f.stroke[len(f.stroke)-1]) >= 7*a.unit && len(f.stroke) < mostStrokePoints {
			f.stroke = append(slices.Clip(f.stroke), to)
			a.stage.sketch(a.toolbox.Tool, f.stroke)
		}
	case pinching:
		other, near := a.fingerWith(func(o *finger) bool { return o != f && o.doing == pinching }), 20*a.unit
		factor := max(distance(to, other.last), near) / max(distance(f.last, other.last), near)
		a.stage.pinch(float32(factor), float32(moved.X)/2/height, -float32(moved.Y)/2/height)
	case spent:
	}
	f.last = to
}

// Release ends a touch. A control acts only if the touch also began on it.
func (a *App) Release(id int, at image.Point) {
	a.Drag(id, at)
	f := a.fingerNumbered(id)
	if f == nil {
		return
	}
	a.catchUp()
	a.fingers, a.changed = slices.DeleteFunc(a.fingers, func(o *finger) bool { return o == f }), true
	switch control := a.controlAt(at); f.doing {
	case pressing:
		if control.Name == f.control && control.Tap != nil {
			control.Tap()
		}
	case scrolling:
		a.scroll.fling(a.now)
	case dragging:
		a.stage.release()
	case drawing:
		a.lift(f.stroke)
	case pinching:
		a.fingerDoing(pinching).doing = spent
		a.stage.release()
	case sliding, spent:
	}
}

// Wheel takes some notches of a mouse wheel, positive away from the user.
func (a *App) Wheel(at image.Point, notches float64) {
	if a.screen == Attract {
		return
	}
	if a.touched(); at.In(a.stageBox) {
		a.stage.pinch(float32(math.Exp(0.12*notches)), 0, 0)
	} else {
		a.scroll.glide(-130 * notches)
	}
}

// Stroke returns the line that a tool has drawn so far, and whether the tool is a brush.
func (a *App) Stroke() (line []image.Point, brush bool) {
	if f := a.fingerDoing(drawing); f != nil {
		return f.stroke, !a.toolbox.held.blade
	}
	return nil, false
}

// showTouches darkens the controls under fingers, and rings the one that a keyboard is on.
func (a *App) showTouches() {
	for _, w := range a.widgets {
		if w.Tap != nil && w.Name != "Screen" && a.fingerWith(func(f *finger) bool { return f.doing == pressing && f.control == w.Name }) != nil {
			a.widgets = append(a.widgets, Widget{Box: w.Box, Clip: w.Clip, Radius: w.Radius, Fill: color.RGBA{A: 0x24}})
		}
		if w.active() && w.Name == a.focus {
			a.widgets = append(a.widgets, Widget{Box: w.Box, Clip: w.Clip, Radius: w.Radius, Fill: marker, Ring: int(5*a.unit + 1)})
		}
	}
}
