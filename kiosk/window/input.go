package window

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"digitalsalon/kiosk"
)

// input hands an app what the client does. Ebitengine reports no touches on Linux,
// and of the mouse only its state at each tick, so both come from XInput2.
type input struct {
	warn     func(error)
	display  *xDisplay // nil without XInput2
	pointers pointers
	keyboard keyboard
	cursor   ebiten.CursorModeType
}

// feed passes on all that has happened since the last tick, on a screen of some size.
func (in *input) feed(app *kiosk.App, size image.Point) {
	if in.pointers.app == nil {
		in.open(app)
	}
	if in.display != nil {
		in.display.read(&in.pointers, size)
	} else {
		in.pollMouse()
	}
	for _, key := range in.keyboard.read(time.Now()) {
		app.Type(key)
	}
	cursor := ebiten.CursorModeVisible
	if in.pointers.touching {
		cursor = ebiten.CursorModeHidden
	}
	if cursor != in.cursor {
		in.cursor = cursor
		ebiten.SetCursorMode(cursor)
	}
}

func (in *input) open(app *kiosk.App) {
	// With a clock of its own for ticks, some frames would take no input.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	in.pointers.app = app
	var err error
	if in.display, err = openDisplay(); err == nil {
		in.pointers.touching = in.display.hasPanel()
	} else if in.warn != nil {
		in.warn(fmt.Errorf("a touch screen will take only one finger, as a mouse: %w", err))
	}
}

// pollMouse stands in for XInput2. It sees at most one click a tick.
func (in *input) pollMouse() {
	const left = ebiten.MouseButtonLeft
	p, at := &in.pointers, image.Pt(ebiten.CursorPosition())
	if inpututil.IsMouseButtonJustPressed(left) {
		p.press(kiosk.Mouse, 0, at)
	}
	p.move(kiosk.Mouse, at)
	if inpututil.MouseButtonPressDuration(left) == 0 {
		p.release(kiosk.Mouse, at)
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		p.app.Wheel(at, notches)
	}
}

func (in *input) close() {
	if in.display != nil {
		in.display.close()
	}
}
