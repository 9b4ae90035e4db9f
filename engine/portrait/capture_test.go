package portrait

import (
	"image"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

func TestTheHemOfAnyColourShowsInTheEdges(t *testing.T) {
	enginetest.NeedVectors(t)
	renderer, size := render.NewRenderer(kernel.SIMD), image.Pt(512, 512)
	rest, err := studio.Grow(enginetest.RealHeads(t), enginetest.Look(t, "one-length"))
	if err != nil {
		t.Fatal(err)
	}
	for _, view := range []render.View{"front", "back"} {
		scene, _ := rest.Subject.Portrait(view, size)
		camera := scene.Frame.Camera(size)
		// hem is the lowest end in each column of the picture.
		hem := map[int]int{}
		for i := range rest.Hair.Locks {
			lock := &rest.Hair.Locks[i]
			if tip := scene.Head.Apply(lock.At(lock.Length())); tip.Z > 0.03 {
				at := camera.Project(tip)
				hem[int(at.X)/4] = max(hem[int(at.X)/4], int(at.Y))
			}
		}
		for _, name := range []string{"black", "chocolate", "copper", "honey blonde", "platinum", "blue"} {
			colour, _ := hair.FindColour(name)
			picture, _ := Capture(renderer, rest.Subject.Dyed(colour), colour, view, size)
			edges, shown := Canny(picture), 0
			for column, y := range hem {
				for i := range 4 * 14 {
					if edges.GrayAt(4*column+i%4, y-8+i/4).Y > 0 {
						shown++
						break
					}
				}
			}
			if len(hem) < 15 || shown < len(hem)*9/10 {
				t.Errorf("%s from the %s: %d of %d parts of the hem show", name, view, shown, len(hem))
			}
		}
	}
}
