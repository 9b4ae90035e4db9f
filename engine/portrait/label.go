package portrait

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// label writes how a picture was made in its corner, where it stays wherever the picture goes.
func label(picture *image.RGBA, text string) error {
	parsed, err := typeface()
	if err != nil {
		return err
	}
	size := max(picture.Rect.Dy()/52, 11)
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		return err
	}
	pen, corner := font.Drawer{Dst: picture, Src: image.White, Face: face}, picture.Rect.Max
	plate := image.Rect(corner.X-pen.MeasureString(text).Ceil()-3*size/2, corner.Y-9*size/5, corner.X, corner.Y)
	draw.Draw(picture, plate, image.NewUniform(color.RGBA{A: 0x90}), image.Point{}, draw.Over)
	pen.Dot = fixed.P(plate.Min.X+3*size/4, corner.Y-size*11/20)
	pen.DrawString(text)
	return nil
}
