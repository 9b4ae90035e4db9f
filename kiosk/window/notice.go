package window

import (
	"context"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"digitalsalon/kiosk"
)

// Notice fills the screen with why the kiosk cannot start, until the context ends. A program may call this or Run, once.
func Notice(ctx context.Context, text string) error {
	paint, err := newPainter(nil)
	if err != nil {
		return err
	}
	ebiten.SetFullscreen(true)
	return ebiten.RunGame(&notice{ctx, paint, text})
}

type notice struct {
	ctx     context.Context
	painter *painter
	text    string
}

func (n *notice) Layout(width, height int) (int, int) { return width, height }

func (n *notice) Update() error {
	if n.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

func (n *notice) Draw(screen *ebiten.Image) {
	size := screen.Bounds().Size()
	screen.Fill(color.Gray{Y: 0x22})
	n.painter.paint(screen, &kiosk.Widget{
		Box: image.Rect(size.X/8, size.Y/3, size.X*7/8, size.Y), Text: "This kiosk is resting. Please tell the staff: " + n.text,
		Font: kiosk.Font{Size: float64(min(size.X, size.Y)) / 28}, Ink: color.RGBA{0xff, 0xff, 0xff, 0xff}, Align: kiosk.WrappedCentred,
	})
}
