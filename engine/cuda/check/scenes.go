package check

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"

	"digitalsalon/engine/cuda"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
	"digitalsalon/engine/studio"
)

// size is not a whole number of tiles.
var size = image.Pt(232, 290)

const points = 90_000

type frame struct {
	name    string
	picture *image.RGBA
}

// act goes through all that moves state to or from a card, and draws each stage.
func act(heads *head.Source, backend kernel.Backend, l look.Look) (frames []frame, err error) {
	live, err := studio.New(heads, backend, l)
	if err != nil {
		return nil, err
	}
	renderer := render.NewRenderer(backend)
	after := func(steps int, name string, q render.Quality) {
		for range steps {
			live.Advance(sim.StepSeconds)
		}
		scene, kept := live.Scene(size), new(image.RGBA)
		scene.Backdrop = "garden"
		render.Copy(kept, renderer.Draw(&scene, q))
		frames = append(frames, frame{name, kept})
	}
	live.Controls.Turn, live.Controls.Wind = 2.4, true
	after(16, "wind", render.Moving(points))
	if !live.Grab(size.Div(2), size) {
		return nil, errors.New("the hand found no hair")
	}
	live.Pull(image.Pt(size.X, size.Y/2), size)
	after(6, "hand", render.Moving(points))
	live.LetGo()
	after(3, "let-go", render.Moving(points))
	err = live.Apply(look.Edit{Trim: 60})
	after(8, "offcuts", render.Moving(points))
	live.Face(0.3)
	after(0, "still", render.Quality{Points: points, FineMesh: true, Supersample: true, ShadowCell: 0.004})
	return frames, err
}

// steadiness checks that a moving frame sends little but arguments and fetches
// little but its picture, and that the order of threads does not show.
func steadiness(card *cuda.Card, heads *head.Source, l look.Look, report io.Writer) error {
	const mostUp, mostBeside = 64 << 10, 16 << 10
	live, err := studio.New(heads, kernel.CUDA, l)
	if err != nil {
		return err
	}
	renderer := render.NewRenderer(kernel.CUDA)
	live.Controls.Wind = true
	var before cuda.Traffic
	var picture *image.RGBA
	for range 4 { // Buffers grow at first.
		before = card.Traffic()
		live.Advance(sim.StepSeconds)
		scene := live.Scene(size)
		picture = renderer.Draw(&scene, render.Moving(points))
	}
	now := card.Traffic()
	up, beside := now.Up-before.Up, now.Down-before.Down-len(picture.Pix)
	fmt.Fprintf(report, "traffic a moving frame is %d launches, %d bytes up, and %d down beside the picture\n", now.Launches-before.Launches, up, beside)
	if up > mostUp || beside > mostBeside {
		return errors.New("state does not stay on the card")
	}
	scene, q := live.Scene(size), render.Quality{Points: points, ShadowCell: 0.0055}
	if first := bytes.Clone(renderer.Draw(&scene, q).Pix); !bytes.Equal(first, renderer.Draw(&scene, q).Pix) {
		return errors.New("two pictures of one scene differ")
	}
	return card.Fault()
}
