package kiosk

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/draw"

	"digitalsalon/kiosk/visit"
)

// UseAccent gives every kiosk of this program a salon's colour. Call it before NewApp.
func UseAccent(c colorful.Color) {
	solid := func(c colorful.Color) color.RGBA { return color.RGBAModel.Convert(c).(color.RGBA) }
	accent, mist = solid(c), solid(c.BlendRgb(colorful.Color{R: 1, G: 1, B: 1}, 0.92))
}

// masthead shows the salon's logo on a white plate, and its name.
func (a *App) masthead(p pane, b box) {
	brand := a.salon.Brand
	if brand.Logo != nil {
		const pad = 12
		size := brand.Logo.Bounds().Size()
		scale := min((b.h-2*pad)/float64(size.Y), 300/float64(size.X))
		plate := box{b.x, b.y, float64(size.X)*scale + 2*pad, b.h}
		if want := image.Pt(max(p.pixels(float64(size.X)*scale), 1), max(p.pixels(float64(size.Y)*scale), 1)); a.logo == nil || a.logo.Rect.Max != want {
			a.logo = image.NewRGBA(image.Rectangle{Max: want})
			draw.Draw(a.logo, a.logo.Rect, image.White, image.Point{}, draw.Src)
			draw.CatmullRom.Scale(a.logo, a.logo.Rect, brand.Logo, brand.Logo.Bounds(), draw.Over, nil)
		}
		p.add(plate, 16, Widget{Fill: white})
		p.add(plate, 0, Widget{Picture: a.logo})
		b.x, b.w = b.x+plate.w+24, b.w-plate.w-24
	}
	name := strings.ToUpper(cmp.Or(brand.Name, visit.ProductName))
	if spaced := strings.Join(strings.Split(name, ""), " "); textWidth(spaced, smallSize) < b.w {
		name = spaced
	}
	p.add(b, 0, Widget{Text: name, Font: bold(smallSize), Ink: mist, Align: Left})
}

// roughly gives some millimetres in the salon's units, no more exactly than a client could tell.
func (a *App) roughly(mm float32) string {
	switch inches := float64(mm) / 25.4; {
	case a.salon.Brand.Inches && mm < 30:
		return fmt.Sprintf("%.1f in", inches)
	case a.salon.Brand.Inches:
		return fmt.Sprintf("%g in", math.Round(2*inches)/2)
	case mm < 30:
		return fmt.Sprintf("%.0f mm", mm)
	}
	return fmt.Sprintf("%g cm", math.Round(float64(mm)/5)/2)
}

// trims returns the usual amounts to take off, in millimetres and in words.
func (a *App) trims() ([]float64, []string) {
	if a.salon.Brand.Inches {
		return []float64{12.7, 25.4, 50.8}, []string{"½ inch off", "1 inch off", "2 inches off"}
	}
	return []float64{10, 20, 50}, []string{"1 cm off", "2 cm off", "5 cm off"}
}
