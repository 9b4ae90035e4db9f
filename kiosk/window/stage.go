package window

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// stageView shows the engine's pictures. A refined one fades in over the last
// moving one, so that the hair does not jump.
type stageView struct {
	now, before *ebiten.Image
	fadeFrom    time.Time
	dirty       bool
}

const fadeTime = 220 * time.Millisecond

func (s *stageView) receive(picture *image.RGBA, refined bool) {
	s.fadeFrom, s.dirty = time.Time{}, true
	if refined && s.now != nil {
		s.now, s.before, s.fadeFrom = s.before, s.now, time.Now()
	}
	if s.now == nil || s.now.Bounds() != picture.Rect {
		if s.now != nil {
			s.now.Deallocate()
		}
		s.now = ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.now.WritePixels(picture.Pix)
}

func (s *stageView) changing() bool { return s.dirty }

func (s *stageView) draw(target *ebiten.Image) {
	faded := min(float32(time.Since(s.fadeFrom))/float32(fadeTime), 1)
	s.dirty = faded < 1
	if s.now == nil {
		target.Fill(color.RGBA{0xc4, 0xb7, 0xae, 0xff})
		return
	}
	if faded < 1 {
		cover(target, s.before, 1)
	}
	cover(target, s.now, faded)
}

// cover fills the target with a picture, cropping rather than distorting it.
func cover(target, picture *ebiten.Image, opacity float32) {
	area, size := target.Bounds(), picture.Bounds().Size()
	scale := max(float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y))
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(area.Min.X)+(float64(area.Dx())-scale*float64(size.X))/2, float64(area.Min.Y))
	options.ColorScale.ScaleAlpha(opacity)
	if scale != 1 {
		options.Filter = ebiten.FilterLinear
	}
	if opacity == 1 {
		options.Blend = ebiten.BlendCopy
	}
	target.DrawImage(picture, &options)
}
