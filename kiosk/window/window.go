// Package window puts a kiosk.App on a display through Ebitengine, and feeds it
// fingers, the mouse and the keyboard. It draws only when something has changed.
// Start at Run.
package window

import (
	"context"
	"image"
	"image/color"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"digitalsalon/kiosk"
)

const title = "Digital Salon"

// Options says how to open the window.
type Options struct {
	Size     image.Point // zero for the whole screen
	Typeface fs.FS       // Manrope's files; nil for Go's own font
	// Drawn, if set, is called once a new list of widgets is on the screen.
	Drawn func()
	// Warn is told of what will not work on this display.
	Warn func(error)
}

// Run shows an app until the window is closed or the context ends. Call it from
// the main goroutine.
func Run(ctx context.Context, app *kiosk.App, options Options) error {
	paint, err := newPainter(options.Typeface)
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle(title)
	ebiten.SetScreenClearedEveryFrame(false)
	if options.Size == (image.Point{}) {
		ebiten.SetFullscreen(true)
	} else {
		ebiten.SetWindowSize(options.Size.X, options.Size.Y)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	}
	in := &input{warn: options.Warn}
	defer in.close()
	return ebiten.RunGame(&window{ctx: ctx, app: app, input: in, painter: paint, drawn: options.Drawn})
}

type window struct {
	ctx     context.Context
	app     *kiosk.App
	painter *painter
	drawn   func()
	size    image.Point
	input   *input

	repaint      bool // the widgets have changed
	strokePoints int
	stage        stageView
}

func (w *window) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(max(int(float64(width)*scale), 1), max(int(float64(height)*scale), 1))
	return w.size.X, w.size.Y
}

func (w *window) Update() error {
	if w.ctx.Err() != nil {
		return ebiten.Termination
	}
	w.input.feed(w.app, w.size)
	w.repaint = w.app.Update(time.Now(), w.size) || w.repaint
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	w.app.ShowStage(w.stage.receive)
	stroke, brush := w.app.Stroke()
	if !w.repaint && !w.stage.changing() && len(stroke) == w.strokePoints {
		return
	}
	// A new picture of the stage leaves the panel as it is.
	area := w.app.StageBox()
	if w.repaint {
		area = screen.Bounds()
	}
	target := screen.SubImage(area).(*ebiten.Image)
	w.stage.draw(screen.SubImage(w.app.StageBox()).(*ebiten.Image))
	drawStroke(screen.SubImage(w.app.StageBox()).(*ebiten.Image), stroke, brush, float32(min(w.size.X, w.size.Y))/360)
	for i := range w.app.Widgets() {
		if widget := &w.app.Widgets()[i]; widget.Box.Overlaps(area) {
			w.painter.paint(target, widget)
		}
	}
	if w.repaint {
		w.painter.forgetUnused()
		if w.drawn != nil {
			w.drawn()
		}
	}
	w.repaint, w.strokePoints = false, len(stroke)
}

// drawStroke draws the line of a blade, or the tip of a brush, in two tones, to show on any hair.
func drawStroke(target *ebiten.Image, stroke []image.Point, brush bool, width float32) {
	for pass, tone := range [...]color.Gray{{Y: 0x26}, {Y: 0xff}} {
		if brush {
			tip := stroke[len(stroke)-1]
			vector.StrokeCircle(target, float32(tip.X), float32(tip.Y), 16*width, width*float32(2-pass), tone, false)
			continue
		}
		for i := 1; i < len(stroke); i++ {
			from, to := stroke[i-1], stroke[i]
			vector.StrokeLine(target, float32(from.X), float32(from.Y), float32(to.X), float32(to.Y), width*float32(2-pass), tone, false)
		}
	}
}
