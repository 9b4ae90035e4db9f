package kiosk

import (
	"image"
	"image/color"
	"slices"
	"unicode"
	"unicode/utf8"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

// pointer is the finger or mouse while it is down.
type pointer struct {
	last    image.Point
	control string // the name of the control that it went down on
	onStage bool
	stroke  []image.Point // of the scissors
}

const mostStrokePoints = 400

func (a *App) controlAt(at image.Point) Widget {
	for _, w := range slices.Backward(a.widgets) {
		if w.Name != "" && at.In(w.Box) {
			return w
		}
	}
	return Widget{}
}

// touched notes that a client is there.
func (a *App) touched() {
	a.changed = a.changed || a.warned || a.lastTouch.IsZero()
	a.lastTouch, a.warned = a.now, false
}

// Press starts a touch.
func (a *App) Press(finger int, at image.Point) {
	a.touched()
	name := a.controlAt(at).Name
	a.pointer = pointer{last: at, control: name, onStage: name == "" && at.In(a.stageBox)}
	if a.pointer.onStage && a.tool == scissors {
		a.pointer.stroke = []image.Point{at}
	} else if a.pointer.onStage && a.tool == hand {
		a.stage.grab(at)
	}
	a.changed = true
}

// Drag moves a touch: it turns the client, moves the hair in hand, or draws the line of the scissors.
func (a *App) Drag(finger int, to image.Point) {
	p := &a.pointer
	if !p.onStage || to == p.last {
		return
	}
	a.touched()
	moved := to.Sub(p.last)
	if p.stroke == nil {
		const radiansPerScreen = 5.5
		scale := radiansPerScreen / float32(a.stageBox.Dy())
		a.stage.drag(to, float32(moved.X)*scale, 0.4*float32(moved.Y)*scale)
	} else if moved.X*moved.X+moved.Y*moved.Y < 64 || len(p.stroke) == mostStrokePoints {
		return
	} else {
		p.stroke = append(p.stroke, to)
	}
	p.last = to
}

// Release ends a touch. A control acts only if the touch also began on it.
func (a *App) Release(finger int, at image.Point) {
	a.Drag(finger, at)
	p := a.pointer
	a.pointer = pointer{}
	switch control := a.controlAt(at); {
	case p.stroke != nil:
		a.cut(p.stroke)
	case p.onStage:
		a.stage.release()
	case control.Name == p.control && control.Tap != nil:
		control.Tap()
	}
	a.changed = true
}

// Wheel takes some notches of a mouse wheel, positive away from the user.
func (a *App) Wheel(at image.Point, notches float64) {}

// Stroke returns the line that the scissors have drawn so far.
func (a *App) Stroke() []image.Point { return a.pointer.stroke }

// showPress darkens the control under the finger.
func (a *App) showPress() {
	for _, w := range a.widgets {
		if w.Tap != nil && w.Name == a.pointer.control {
			a.widgets = append(a.widgets, Widget{Box: w.Box, Radius: w.Radius, Fill: color.RGBA{A: 0x24}})
		}
	}
}

// Mouse is the number of the mouse among fingers.
const Mouse = -1

// Special keys for Type.
const (
	Backspace  = '\b'
	Enter      = '\n'
	Tab        = '\t'
	Escape     = '\x1b'
	BackTab    = '\x0e'
	ArrowLeft  = '\x11'
	ArrowRight = '\x12'
	ArrowUp    = '\x13'
	ArrowDown  = '\x14'
	UndoKey    = '\x1a'
	RedoKey    = '\x19'
)

// Type takes one key, from either keyboard.
func (a *App) Type(key rune) {
	if a.screen == Style && unicode.IsLetter(key) {
		a.goTo(Ask)
	}
	if a.screen != Find && a.screen != Ask {
		return
	}
	a.touched()
	a.changed = true
	switch {
	case key == Enter && a.screen == Find:
		a.search()
	case key == Enter:
		a.say(a.typed)
	case key == Backspace:
		_, size := utf8.DecodeLastRuneInString(a.typed)
		a.typed = a.typed[:len(a.typed)-size]
	case utf8.RuneCountInString(a.typed) >= words.MaxLength:
		a.tony = "That's as much as I can take in at once."
	case unicode.IsPrint(key):
		a.typed += string(key)
	}
}

// turnBy turns the client to the next eighth of a circle.
func (a *App) turnBy(eighths float32) {
	const eighth = geom.Pi / 4
	a.stage.with(func(v *visit.Visit) {
		turn := &v.Studio.Controls.Turn
		*turn = (geom.Floor(*turn/eighth+0.5) + eighths) * eighth
	})
}
