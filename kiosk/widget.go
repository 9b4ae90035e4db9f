package kiosk

import (
	"image"
	"image/color"
)

// Widget is one thing on the screen. The window draws a list of them in order,
// over the stage; any of its parts may be missing.
type Widget struct {
	Box    image.Rectangle // pixels
	Fill   color.RGBA
	Radius int

	Picture image.Image // centred at its own size, with the box's corners
	Icon    string      // a name among those that the window knows
	Text    string
	Font    Font
	Ink     color.RGBA
	Align   Align

	// Name identifies a control, and never holds a client's words.
	Name string
	Tap  func()
}

// Font is a size in pixels and a weight.
type Font struct {
	Size float64
	Bold bool
}

// Align is where text sits in its box.
type Align int

const (
	Centred Align = iota // after any icon
	Wrapped              // from the top left, on as many lines as fit
	Left
	Typed // on the left with a caret, scrolled to show its end
	UnderIcon
)

// Theme colours. Each pair that is used together has a contrast of 4.5 or more.
var (
	paper  = color.RGBA{0xfa, 0xf6, 0xf0, 0xff}
	soft   = color.RGBA{0xef, 0xe7, 0xdc, 0xff}
	white  = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ink    = color.RGBA{0x26, 0x21, 0x1e, 0xff}
	muted  = color.RGBA{0x67, 0x5d, 0x56, 0xff}
	faint  = color.RGBA{0xb0, 0xa6, 0x9c, 0xff} // controls that are switched off
	accent = color.RGBA{0x1f, 0x56, 0x50, 0xff}
)

// Type sizes, in layout units.
const (
	titleSize = 46
	bodySize  = 27
	smallSize = 22
)

// touchSize is 20 mm on a 21.5-inch panel.
const touchSize = 82

// box is a rectangle in layout units, 1080 of which span the panel's height.
type box struct{ x, y, w, h float64 }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// pane lays widgets out in one part of the screen.
type pane struct {
	widgets *[]Widget
	origin  image.Point
	unit    float64 // pixels
	w, h    float64
}

func (p pane) pixels(length float64) int { return int(length*p.unit + 0.5) }

func (p pane) add(b box, radius float64, w Widget) {
	corner := p.origin.Add(image.Pt(p.pixels(b.x), p.pixels(b.y)))
	w.Box = image.Rectangle{corner, corner.Add(image.Pt(p.pixels(b.w), p.pixels(b.h)))}
	w.Radius, w.Font.Size = p.pixels(radius), w.Font.Size*p.unit
	*p.widgets = append(*p.widgets, w)
}

func (p pane) title(b box, text string) {
	p.add(b, 0, Widget{Text: text, Font: Font{titleSize, true}, Ink: ink, Align: Wrapped})
}

func (p pane) text(b box, text string, size float64, colour color.RGBA) {
	p.add(b, 0, Widget{Text: text, Font: Font{Size: size}, Ink: colour, Align: Wrapped})
}

// pill is a button that is as round as its height allows.
func (p pane) pill(b box, icon, label string, fill color.RGBA, tap func()) {
	p.add(b, b.h/2, Widget{Fill: fill, Icon: icon, Text: label, Font: Font{bodySize, true}, Ink: inkOn(fill, tap), Name: label, Tap: tap})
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
	p.add(box{b.x + 80, b.y, b.w - 80, 30}, 0, Widget{Text: "Tony Sensei", Font: Font{smallSize, true}, Ink: accent, Align: Wrapped})
	p.text(box{b.x + 80, b.y + 30, b.w - 80, b.h - 30}, text, bodySize, ink)
}
