package window

import (
	"bytes"
	"image"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"

	"digitalsalon/kiosk"
)

type fonts struct {
	regular, bold *text.GoTextFaceSource
	faces         map[kiosk.Font]text.Face
}

func loadFonts(typeface fs.FS) (f *fonts, err error) {
	f = &fonts{faces: map[kiosk.Font]text.Face{}}
	if f.regular, err = loadFont(typeface, "Manrope-Medium.ttf", goregular.TTF); err != nil {
		return nil, err
	}
	f.bold, err = loadFont(typeface, "Manrope-Bold.ttf", gomedium.TTF)
	return f, err
}

// loadFont falls back on a built-in font if there is no typeface.
func loadFont(typeface fs.FS, name string, builtIn []byte) (*text.GoTextFaceSource, error) {
	if typeface == nil {
		return text.NewGoTextFaceSource(bytes.NewReader(builtIn))
	}
	data, err := fs.ReadFile(typeface, name)
	if err != nil {
		return nil, err
	}
	return text.NewGoTextFaceSource(bytes.NewReader(data))
}

func (f *fonts) face(font kiosk.Font) text.Face {
	if f.faces[font] == nil {
		source := f.regular
		if font.Bold {
			source = f.bold
		}
		f.faces[font] = &text.GoTextFace{Source: source, Size: font.Size}
	}
	return f.faces[font]
}

// label draws a widget's text and icon.
func (p *painter) label(target *ebiten.Image, w *kiosk.Widget) {
	font := p.fitted(w)
	face, size := p.fonts.face(font), font.Size
	width := text.AdvanceAt(w.Text, len(w.Text), face)
	left, middle := float64(w.Box.Min.X), float64(w.Box.Min.Y+w.Box.Max.Y)/2
	write := func(target *ebiten.Image, line string, x, y float64) {
		options := text.DrawOptions{LayoutOptions: text.LayoutOptions{SecondaryAlign: text.AlignCenter}}
		options.GeoM.Translate(float64(int(x)), float64(int(y)))
		options.ColorScale.ScaleWithColor(w.Ink)
		text.Draw(target, line, face, &options)
	}
	icon := func(x, y, side float64) {
		p.stamp(target, textureKey{size: image.Pt(int(side), int(side)), icon: w.Icon}, image.Pt(int(x), int(y-side/2)), w.Ink)
	}
	switch room := float64(w.Box.Dx()); w.Align {
	case kiosk.Centred:
		var lead float64
		if w.Icon != "" {
			if lead = 1.35 * size; w.Text != "" {
				lead += 0.35 * size
			}
			icon(left+(room-width-lead)/2, middle, 1.35*size)
		}
		write(target, w.Text, left+(room-width+lead)/2, middle)
	case kiosk.UnderIcon:
		icon(left+room/2-0.95*w.Font.Size, middle-0.7*w.Font.Size, 1.9*w.Font.Size)
		write(target, w.Text, left+(room-width)/2, middle+1.1*w.Font.Size)
	case kiosk.Left:
		write(target.SubImage(w.Box).(*ebiten.Image), w.Text, left, middle)
	case kiosk.Typed:
		end := left + min(width, room)
		write(target.SubImage(w.Box).(*ebiten.Image), w.Text, end-width, middle)
		caret := image.Rect(int(end+0.1*size), int(middle-0.7*size), int(end+0.17*size+1), int(middle+0.7*size))
		target.SubImage(caret).(*ebiten.Image).Fill(w.Ink)
	case kiosk.Wrapped, kiosk.WrappedCentred, kiosk.WrappedMiddle:
		lines, top := wrap(w.Text, face, room), float64(w.Box.Min.Y)
		if w.Align == kiosk.WrappedMiddle {
			top = middle - float64(len(lines))*lineSpacing*size/2
		}
		for i, line := range lines {
			indent := 0.0
			if w.Align != kiosk.Wrapped {
				indent = (room - text.AdvanceAt(line, len(line), face)) / 2
			}
			write(target, line, left+indent, top+(float64(i)+0.5)*lineSpacing*size)
		}
	}
}

const lineSpacing = 1.3

// fitted returns a widget's font, made smaller if its text would overflow.
func (p *painter) fitted(w *kiosk.Widget) kiosk.Font {
	overflows := func(font kiosk.Font) bool {
		face, room := p.fonts.face(font), float64(w.Box.Dx())
		switch w.Align {
		case kiosk.Wrapped, kiosk.WrappedCentred, kiosk.WrappedMiddle:
			return float64(len(wrap(w.Text, face, room)))*lineSpacing*font.Size > float64(w.Box.Dy()+1)
		case kiosk.Centred:
			if w.Icon != "" {
				room -= 1.7 * font.Size
			}
		case kiosk.Left, kiosk.Typed:
			return false
		case kiosk.UnderIcon:
		}
		return w.Text != "" && text.AdvanceAt(w.Text, len(w.Text), face) > room-min(0.6*font.Size, float64(w.Radius))
	}
	font := w.Font
	for font.Size > 0.6*w.Font.Size && overflows(font) {
		font.Size *= 0.95
	}
	return font
}

func wrap(paragraph string, face text.Face, width float64) []string {
	var lines []string
	for word := range strings.SplitSeq(paragraph, " ") {
		if last := len(lines) - 1; last >= 0 {
			if longer := lines[last] + " " + word; text.AdvanceAt(longer, len(longer), face) <= width {
				lines[last] = longer
				continue
			}
		}
		lines = append(lines, word)
	}
	return lines
}
