package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"digitalsalon/kiosk"
)

// input hands an app what the client does.
type input struct {
	warn  func(error)
	typed []rune
}

// feed passes on all that has happened since the last tick, on a screen of some size.
func (in *input) feed(app *kiosk.App, _ image.Point) {
	at := image.Pt(ebiten.CursorPosition())
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		app.Press(kiosk.Mouse, at)
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		app.Release(kiosk.Mouse, at)
	}
	app.Drag(kiosk.Mouse, at)

	const repeatAfter, repeatEvery = 24, 3 // ticks
	in.typed = ebiten.AppendInputChars(in.typed[:0])
	if held := inpututil.KeyPressDuration(ebiten.KeyBackspace); inpututil.IsKeyJustPressed(ebiten.KeyBackspace) || held > repeatAfter && held%repeatEvery == 0 {
		in.typed = append(in.typed, kiosk.Backspace)
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter) {
		in.typed = append(in.typed, kiosk.Enter)
	}
	for _, key := range in.typed {
		app.Type(key)
	}
}

func (in *input) close() {}
