package kiosk

import (
	"image"
	"image/color"
	"math"
)

// Widget is one thing on the screen. The window draws a list of them in order,
// over the stage; any of its parts may be missing.
type Widget struct {
	Box    image.Rectangle // pixels
	Clip   image.Rectangle // if not empty, all that may show of it
	Fill   color.RGBA
	Radius int
	Ring   int // if not 0, only this much of its edge is filled

	Picture image.Image // centred at its own size, with the box's corners
	Icon    string      // a name among those that the window knows
	Text    string
	Font    Font
	Ink     color.RGBA
	Align   Align

	// Name identifies a control, and never holds a client's words.
	Name   string
	Tap    func()
	Slide  func(share float64) // along its width, as a finger goes down or moves
	Share  float64             // where a slider is
	Shield bool                // nothing under it can be touched
}

func (w Widget) active() bool { return w.Tap != nil || w.Slide != nil }

func (w Widget) shown() image.Rectangle {
	if w.Clip.Empty() {
		return w.Box
	}
	return w.Box.Intersect(w.Clip)
}

// slideTo leaves room at each end for the knob.
func (w Widget) slideTo(at image.Point) {
	if end := w.Box.Dy() / 3; w.Slide != nil {
		w.Slide(min(max(float64(at.X-w.Box.Min.X-end)/float64(max(w.Box.Dx()-2*end, 1)), 0), 1))
	}
}

// Font is a size in pixels and a weight.
type Font struct {
	Size float64
	Bold bool
}

func bold(size float64) Font { return Font{Size: size, Bold: true} }

// Align is where text sits in its box.
type Align int

const (
	Centred        Align = iota // after any icon
	Wrapped                     // from the top left, on as many lines as fit
	WrappedCentred              // the same, with each line in the middle
	WrappedMiddle               // and with the lines halfway down
	Left
	Typed // on the left with a caret, scrolled to show its end
	UnderIcon
)

// Theme colours. Each pair that is used together has a contrast of 4.5 or more.
var (
	paper    = color.RGBA{0xfa, 0xf6, 0xf0, 0xff}
	soft     = color.RGBA{0xef, 0xe7, 0xdc, 0xff}
	white    = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ink      = color.RGBA{0x26, 0x21, 0x1e, 0xff}
	muted    = color.RGBA{0x67, 0x5d, 0x56, 0xff}
	faint    = color.RGBA{0xb0, 0xa6, 0x9c, 0xff} // controls that are switched off
	marker   = color.RGBA{0xb5, 0x5a, 0x1e, 0xff} // the ring of a keyboard
	backdrop = color.RGBA{0xc4, 0xb7, 0xae, 0xff} // the stage, until it has a picture
	mist     = color.RGBA{0xcf, 0xe2, 0xdc, 0xff} // quiet text on the accent
	accent   = color.RGBA{0x1f, 0x56, 0x50, 0xff}
)

// Type sizes, in layout units.
const (
	titleSize = 40
	bodySize  = 27
	smallSize = 22
)

// touchSize is 20 mm on a 21.5-inch panel.
const touchSize = 82

// box is a rectangle in layout units, 1080 of which span the panel's height.
type box struct{ x, y, w, h float64 }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// halves returns its left and right halves, with a gap between.
func (b box) halves() (left, right box) { return b.split(0.5) }

func (b box) split(share float64) (left, right box) {
	width := (b.w - gap) * share
	return box{b.x, b.y, width, b.h}, box{b.x + width + gap, b.y, b.w - width - gap, b.h}
}

// pane lays widgets out in one part of the screen.
type pane struct {
	widgets *[]Widget
	x, y    float64 // of its corner on the screen
	w, h    float64
	unit    float64 // pixels
	clip    image.Rectangle
}

func (p pane) pixels(length float64) int { return int(math.Floor(length*p.unit + 0.5)) }

func (p pane) within(b box) pane {
	p.x, p.y, p.w, p.h = p.x+b.x, p.y+b.y, b.w, b.h
	return p
}

func (p pane) rectangle(b box) image.Rectangle {
	corner := image.Pt(p.pixels(p.x+b.x), p.pixels(p.y+b.y))
	return image.Rectangle{corner, corner.Add(image.Pt(p.pixels(b.w), p.pixels(b.h)))}
}

// inSight reports whether any of a box would show.
func (p pane) inSight(b box) bool { return p.clip.Empty() || p.rectangle(b).Overlaps(p.clip) }

func (p pane) add(b box, radius float64, w Widget) {
	if p.inSight(b) {
		w.Box, w.Clip, w.Radius, w.Font.Size = p.rectangle(b), p.clip, p.pixels(radius), w.Font.Size*p.unit
		*p.widgets = append(*p.widgets, w)
	}
}

func (p pane) title(b box, text string) {
	p.add(b, 0, Widget{Text: text, Font: bold(titleSize), Ink: ink, Align: Wrapped})
}

func (p pane) text(b box, text string, size float64, colour color.RGBA) {
	p.add(b, 0, Widget{Text: text, Font: Font{Size: size}, Ink: colour, Align: Wrapped})
}

// pill is a button that is as round as its height allows.
func (p pane) pill(b box, icon, label string, fill color.RGBA, tap func()) {
	p.add(b, b.h/2, Widget{Fill: fill, Icon: icon, Text: label, Font: bold(bodySize), Ink: inkOn(fill, tap), Name: label, Tap: tap})
}

func inkOn(fill color.RGBA, tap func()) color.RGBA {
	switch {
	case tap == nil:
		return faint
	case fill == accent:
		return white
	}
	return ink
}

// tony is what the copilot last said.
func (p pane) tony(b box, text string) {
	p.add(box{b.x, b.y + 4, 60, 60}, 30, Widget{Fill: accent, Icon: "scissors", Font: Font{Size: smallSize}, Ink: white})
	p.add(box{b.x + 80, b.y, b.w - 80, 30}, 0, Widget{Text: "Tony Sensei", Font: bold(smallSize), Ink: accent, Align: Wrapped})
	p.text(box{b.x + 80, b.y + 30, b.w - 80, b.h - 30}, text, bodySize, ink)
}

// dialogue dims the screen behind a card, low enough for anyone to reach. It returns the place for its buttons.
func (p pane) dialogue(title, text string) box {
	p.add(box{0, 0, p.w, p.h}, 0, Widget{Fill: color.RGBA{A: 0x99}, Name: "Shield", Shield: true})
	card := box{p.w/2 - 400, p.h - 640, 800, 380}
	p.add(card, 36, Widget{Fill: paper})
	card = card.inset(48)
	p.title(box{card.x, card.y, card.w, 60}, title)
	p.text(box{card.x, card.y + 70, card.w, 90}, text, bodySize, muted)
	return box{card.x, card.y + card.h - 92, card.w, 92}
}

// either chooses between two values, both of which are worked out first.
func either[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}
