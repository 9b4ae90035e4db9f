package render_test

import (
	"bytes"
	"image"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
)

func subject(t *testing.T, id, colour string, locks int) *render.Subject {
	l := enginetest.Look(t, id)
	h := enginetest.Head(t, l)
	grown := *groom.Grow(h, l, groom.Density{Locks: 640, StrandsPerLock: 6}).After(nil)
	grown.Locks = grown.Locks[:locks]
	shade, _ := hair.FindColour(colour)
	return render.NewSubject(h, &grown, shade, nil)
}

var small = image.Pt(101, 127) // not a whole number of tiles or blocks

func draw(backend kernel.Backend, scene render.Scene, q render.Quality) *image.RGBA {
	kept := new(image.RGBA)
	render.Copy(kept, render.NewRenderer(backend).Draw(&scene, q))
	return kept
}

// difference returns the mean difference of a channel, out of 255.
func difference(a, b *image.RGBA) (mean float64) {
	for i := range a.Pix {
		mean += float64(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])) / float64(len(a.Pix))
	}
	return mean
}

func TestVectorAndScalarPicturesAgree(t *testing.T) {
	enginetest.NeedVectors(t)
	for _, id := range []string{"ringlets", "skin-fade"} {
		scene := render.AtRest(subject(t, id, "copper with dark roots and blonde balayage", 640), 0.5, small)
		for _, q := range []render.Quality{render.Still(), render.Moving(50_000)} {
			if d := difference(draw(kernel.Scalar, scene, q), draw(kernel.SIMD, scene, q)); d > 0.1 {
				t.Errorf("%s at %+v differs by %.2f", id, q, d)
			}
		}
	}
}

func TestPicturesRepeatExactlyWhateverCameBefore(t *testing.T) {
	scene := render.AtRest(subject(t, "blunt-bob", "black", 640), 0, small)
	r := render.NewRenderer(kernel.Fastest())
	first := r.Picture(scene)
	r.Picture(render.AtRest(subject(t, "afro", "pink", 640), 2, small.Mul(2)))
	if !bytes.Equal(first.Pix, r.Picture(scene).Pix) {
		t.Error("the same scene gave two pictures")
	}
}

func TestHairHidesWhatIsBehindItAndTheFaceHidesHair(t *testing.T) {
	at := func(colour string, turn float32) (r, b int) {
		scene := render.AtRest(subject(t, "blunt-bob", colour, 640), turn, small)
		camera := scene.Frame.Camera(small)
		nose := camera.Project(scene.Head.Apply(enginetest.Head(t, enginetest.Look(t, "blunt-bob")).Landmarks.Pivot))
		c := draw(kernel.Fastest(), scene, render.Still()).RGBAAt(int(nose.X), int(nose.Y)-12)
		return int(c.R), int(c.B)
	}
	if r, b := at("blue", 0); r < b+15 {
		t.Errorf("the face has red %d and blue %d", r, b)
	}
	if r, b := at("blue", 3.14); b < r+15 {
		t.Errorf("blue hair from behind has red %d and blue %d", r, b)
	}
}

// The hair is made thin enough to see through, or any number of strands would cover it all.
func TestFewerStrandsCoverAsMuch(t *testing.T) {
	l := enginetest.Look(t, "long-layers")
	h := enginetest.Head(t, l)
	grown := *groom.Grow(h, l, groom.Density{Locks: 640, StrandsPerLock: 6}).After(nil)
	picture := func(width float32, points int) *image.RGBA {
		grown.Width = width
		return draw(kernel.Fastest(), render.AtRest(render.NewSubject(h, &grown, l.Colour, nil), 3, small), render.Moving(points))
	}
	const thin = 5e-5
	none := picture(0, 1e7)
	if all, sixth := difference(none, picture(thin, 1e7)), difference(none, picture(thin, 1)); all < 1 || sixth < 0.88*all || sixth > 1.12*all {
		t.Errorf("all the strands change the picture by %.2f, and a sixth of them by %.2f", all, sixth)
	}
}

func TestAnyNumberOfLocksAndAnySizeIsDrawn(t *testing.T) {
	for i, locks := range []int{0, 1, 7, 65} {
		size := []image.Point{{16, 16}, {33, 500}, {500, 17}, small}[i]
		picture := draw(kernel.Fastest(), render.AtRest(subject(t, "ponytail", "red", locks), 1, size), render.Still())
		if picture.Rect.Size() != size || !picture.Opaque() {
			t.Errorf("%d locks at %v: got %v", locks, size, picture.Rect)
		}
	}
}

func TestAStillCanBeInterrupted(t *testing.T) {
	scene := render.AtRest(subject(t, "pixie", "red", 64), 0, small)
	q := render.Still()
	q.Interrupted = func() bool { return true }
	if render.NewRenderer(kernel.Fastest()).Draw(&scene, q) != nil {
		t.Error("it was drawn all the same")
	}
}

func TestPlacedColourIsBaked(t *testing.T) {
	baked := render.NewRenderer(kernel.Fastest()).Bake(subject(t, "one-length", "blue with red ombre", 640), 50_000).Hair
	first, graded := 0, 0
	for _, count := range baked.Counts {
		if root, tip := baked.Colours[first], baked.Colours[first+count-1]; root.Z > root.X && tip.X > tip.Z {
			graded++
		}
		first += count
	}
	if 10*graded <= 9*len(baked.Counts) {
		t.Errorf("%d of %d strands run from blue to red", graded, len(baked.Counts))
	}
}
