package kiosk

import (
	"cmp"
	"image/color"
	"math"
	"unicode/utf8"
)

// flow lays controls out one under another.
type flow struct {
	pane
	y float64
}

// option is one of some things to choose from.
type option struct {
	label, detail string
	name          string // of its control, if that is not its label
	icon          string
	picture       picturer
	on            bool
	quiet         bool // it is a suggestion, and no setting
	tap           func()
}

func (o option) control() Widget { return Widget{Name: cmp.Or(o.name, o.label), Tap: o.tap} }

// next takes some height from the flow.
func (f *flow) next(height float64) box {
	f.y += height + gap
	return box{0, f.y - height - gap, f.w, height}
}

// textWidth estimates the width of a line, on the generous side.
func textWidth(text string, size float64) float64 {
	return 0.55 * size * float64(utf8.RuneCountInString(text))
}

func textHeight(text string, size, width float64) float64 {
	return 1.3*size*math.Ceil(textWidth(text, size)/width) + 2
}

// wide reports whether six tiles fit across.
func (f *flow) wide() bool { return f.w > 6*150 }

func (f *flow) heading(text string) {
	b := f.next(36)
	f.add(box{b.x, b.y + 6, b.w, b.h}, 0, Widget{Text: text, Font: bold(smallSize), Ink: muted, Align: Wrapped})
}

func (f *flow) note(text string) {
	f.text(f.next(textHeight(text, smallSize, f.w)), text, smallSize, muted)
}

// grid lays options out in columns, and calls place for those in sight.
func (f *flow) grid(options []option, columns int, height float64, place func(box, option)) {
	var row box
	width := (f.w - gap*float64(columns-1)) / float64(columns)
	for i, o := range options {
		if i%columns == 0 {
			row = f.next(height)
		}
		if b := (box{float64(i%columns) * (width + gap), row.y, width, height}); f.inSight(b) {
			place(b, o)
		}
	}
}

func (o option) fill(off color.RGBA) color.RGBA {
	if o.on {
		return accent
	}
	return off
}

// chips are words to choose from.
func (f *flow) chips(columns int, options ...option) {
	f.grid(options, columns, touchSize, func(b box, o option) {
		w := o.control()
		w.Fill, w.Icon, w.Text, w.Font = o.fill(soft), o.icon, o.label, bold(24)
		w.Ink = inkOn(w.Fill, o.tap)
		if o.quiet {
			w.Fill, w.Ring, w.Ink = accent, max(f.pixels(2), 1), accent
			f.add(b, b.h/2, w)
			return
		}
		f.add(b, 22, w)
	})
}

// tabs are the parts of a screen, in one bar.
func (f *flow) tabs(options ...option) {
	bar := f.next(100)
	f.add(bar, 26, Widget{Fill: white})
	f.add(bar, 26, Widget{Fill: soft, Ring: max(f.pixels(2), 1)})
	for i, o := range options {
		width := f.w / float64(len(options))
		f.iconButton(box{float64(i) * width, bar.y, width, bar.h}, o, color.RGBA{})
	}
}

// icons are tools or shapes to choose from.
func (f *flow) icons(columns int, options ...option) {
	f.grid(options, columns, 100, func(b box, o option) { f.iconButton(b, o, soft) })
}

func (p pane) iconButton(b box, o option, off color.RGBA) {
	w := o.control()
	w.Fill, w.Icon, w.Text, w.Font, w.Align = o.fill(off), o.icon, o.label, Font{Size: smallSize}, UnderIcon
	w.Ink = inkOn(w.Fill, o.tap)
	p.add(b, 24, w)
}

// tiles are pictures to choose from, of a height over their width, with some room for words beneath.
func (f *flow) tiles(columns int, tall, caption float64, options ...option) {
	width := (f.w - gap*float64(columns-1)) / float64(columns)
	f.grid(options, columns, width*tall+caption, func(b box, o option) {
		f.tile(box{b.x, b.y, b.w, b.h - caption}, 22, o)
		if caption > 0 {
			words := box{b.x, b.y + b.h - caption + 6, b.w, caption - 6}
			if o.detail != "" {
				words.h = 30
				f.add(box{b.x, words.y + 30, b.w, caption - 36}, 0, Widget{Text: o.detail, Font: Font{Size: 19}, Ink: muted, Align: WrappedCentred})
			}
			f.add(words, 0, Widget{Text: o.label, Font: bold(smallSize), Ink: either(o.on, accent, ink), Align: WrappedCentred})
		}
		f.add(b, 22, o.control())
	})
}

// tile is a picture, ringed if it is chosen.
func (p pane) tile(b box, radius float64, o option) {
	w := Widget{Fill: soft}
	if o.picture != nil {
		w.Picture = o.picture(p.rectangle(b).Size())
	}
	if w.Picture == nil {
		w.Icon, w.Font, w.Ink = cmp.Or(o.icon, "waiting"), Font{Size: 32}, faint
	}
	p.add(b, radius, w)
	if o.on {
		p.add(b.inset(-5), radius+5, Widget{Fill: accent, Ring: p.pixels(5)})
	}
}

// swatches are round samples of colour to choose from.
func (f *flow) swatches(options ...option) {
	f.grid(options, int(f.w/122), 102, func(b box, o option) {
		f.tile(box{b.x + b.w/2 - 35, b.y + 3, 70, 70}, 35, o)
		f.add(box{b.x - 5, b.y + 77, b.w + 10, 28}, 0, Widget{Text: o.label, Font: Font{Size: 20, Bold: o.on}, Ink: muted})
		f.add(b, 18, o.control())
	})
}

// stepper is a value with a button on each side of it.
func (f *flow) stepper(label, value string, less, more option) {
	const width = 170
	b := f.next(touchSize)
	f.add(box{b.x, b.y, 200, b.h}, 0, Widget{Text: label, Font: bold(bodySize), Ink: ink, Align: Left})
	f.add(box{b.w - 2*width - 190, b.y, 190 + 2*width, b.h}, 0, Widget{Text: value, Font: Font{Size: bodySize}, Ink: ink})
	for i, o := range []option{less, more} {
		w := o.control()
		w.Fill, w.Icon, w.Text, w.Font, w.Ink = soft, o.icon, o.label, bold(smallSize), inkOn(soft, o.tap)
		f.add(box{b.w - width - float64(1-i)*(width+190), b.y, width, b.h}, b.h/2, w)
	}
}

// slider is a share from 0 to 1, which a drag or a tap sets.
func (f *flow) slider(label, value string, share float64, slide func(float64)) {
	const words, knob = 270, 44
	b := f.next(touchSize)
	f.add(box{b.x, b.y + 8, words - gap, 32}, 0, Widget{Text: label, Font: bold(smallSize), Ink: ink, Align: Wrapped})
	f.text(box{b.x, b.y + 40, words - gap, 42}, value, 19, muted)
	track := box{words + b.h/3, b.y + b.h/2 - 4, b.w - words - 2*b.h/3, 8}
	f.add(track, 4, Widget{Fill: faint})
	f.add(box{track.x, track.y, track.w * share, track.h}, 4, Widget{Fill: accent})
	f.add(box{track.x + track.w*share - knob/2, b.y + (b.h-knob)/2, knob, knob}, knob/2, Widget{Fill: accent})
	f.add(box{words, b.y, b.w - words, b.h}, 22, Widget{Name: label, Slide: slide, Share: share})
}

// field shows some text, and opens the keyboard to change it.
func (p pane) field(b box, name, text, placeholder string, tap func()) {
	p.add(b, b.h/2, Widget{Fill: white})
	p.add(b, b.h/2, Widget{Fill: accent, Ring: max(p.pixels(2), 1), Name: name, Tap: tap})
	p.add(box{b.x + 16, b.y, 60, b.h}, 0, Widget{Icon: "keyboard", Font: Font{Size: bodySize}, Ink: accent})
	w := Widget{Text: text, Font: Font{Size: bodySize}, Ink: ink, Align: Left}
	if text == "" {
		w.Text, w.Ink = placeholder, muted
	}
	p.add(box{b.x + 84, b.y, b.w - 110, b.h}, 0, w)
}
