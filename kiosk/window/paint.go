package window

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"digitalsalon/kiosk"
)

// painter draws widgets. Shapes, pictures and icons become textures, which are
// kept while they stay on the screen.
type painter struct {
	fonts    *fonts
	textures map[textureKey]*texture
}

type textureKey struct {
	size         image.Point
	radius, ring int
	picture      image.Image
	icon         string
}

type texture struct {
	image *ebiten.Image
	used  bool
}

func newPainter(typeface fs.FS) (*painter, error) {
	loaded, err := loadFonts(typeface)
	return &painter{loaded, map[textureKey]*texture{}}, err
}

func (p *painter) paint(target *ebiten.Image, w *kiosk.Widget) {
	if !w.Clip.Empty() {
		target = target.SubImage(w.Clip).(*ebiten.Image)
	}
	switch {
	case w.Fill.A == 0xff && w.Radius == 0:
		target.SubImage(w.Box).(*ebiten.Image).Fill(w.Fill)
	case w.Fill.A > 0 && w.Radius == 0:
		vector.FillRect(target, float32(w.Box.Min.X), float32(w.Box.Min.Y), float32(w.Box.Dx()), float32(w.Box.Dy()), w.Fill, false)
	case w.Fill.A > 0:
		p.stamp(target, textureKey{size: w.Box.Size(), radius: w.Radius, ring: w.Ring}, w.Box.Min, w.Fill)
	}
	if w.Picture != nil {
		size := w.Picture.Bounds().Size()
		p.stamp(target, textureKey{size: size, radius: w.Radius, picture: w.Picture}, w.Box.Min.Add(w.Box.Size().Sub(size).Div(2)), color.RGBA{0xff, 0xff, 0xff, 0xff})
	}
	if w.Text != "" || w.Icon != "" {
		p.label(target, w)
	}
}

func (p *painter) stamp(target *ebiten.Image, key textureKey, at image.Point, tint color.RGBA) {
	if key.size.X <= 0 || key.size.Y <= 0 {
		return
	}
	t := p.textures[key]
	if t == nil {
		t = &texture{image: ebiten.NewImageFromImage(key.draw())}
		p.textures[key] = t
	}
	t.used = true
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(at.X), float64(at.Y))
	options.ColorScale.ScaleWithColor(tint)
	target.DrawImage(t.image, &options)
}

// forgetUnused frees the textures that were not drawn since the last call.
func (p *painter) forgetUnused() {
	for key, t := range p.textures {
		if !t.used {
			t.image.Deallocate()
			delete(p.textures, key)
		}
		t.used = false
	}
}

func (k textureKey) draw() *image.RGBA {
	drawn := image.NewRGBA(image.Rectangle{Max: k.size})
	switch {
	case k.icon != "":
		drawIcon(drawn, k.icon)
	case k.picture != nil:
		draw.DrawMask(drawn, drawn.Rect, k.picture, image.Point{}, roundedMask(k.size, k.radius), image.Point{}, draw.Src)
	default:
		mask := roundedMask(k.size, k.radius)
		if hole := mask.Rect.Inset(k.ring); k.ring > 0 {
			inner := roundedMask(hole.Size(), k.radius-k.ring)
			for i, cover := range inner.Pix {
				at := &mask.Pix[mask.PixOffset(hole.Min.X+i%inner.Stride, hole.Min.Y+i/inner.Stride)]
				*at -= min(cover, *at)
			}
		}
		draw.DrawMask(drawn, drawn.Rect, image.White, image.Point{}, mask, image.Point{}, draw.Over)
	}
	return drawn
}

func roundedMask(size image.Point, radius int) *image.Alpha {
	mask := image.NewAlpha(image.Rectangle{Max: size})
	draw.Draw(mask, mask.Rect, image.Opaque, image.Point{}, draw.Src)
	radius = min(radius, size.X/2, size.Y/2)
	for y := range radius {
		for x := range radius {
			inside := float64(radius) + 0.5 - math.Hypot(float64(radius-x)-0.5, float64(radius-y)-0.5)
			cover := color.Alpha{uint8(255 * min(max(inside, 0), 1))}
			for _, corner := range [...]image.Point{{x, y}, {size.X - 1 - x, y}, {x, size.Y - 1 - y}, {size.X - 1 - x, size.Y - 1 - y}} {
				mask.SetAlpha(corner.X, corner.Y, cover)
			}
		}
	}
	return mask
}
