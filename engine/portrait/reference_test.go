package portrait

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/onnx"
)

// These tests compare with what testdata/reference.py recorded.

var recorded = Prompt{"photo of a woman with long copper waves, in a park", "blurry, drawing"}

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func floats(t *testing.T, name string) []float32 {
	data := read(t, name)
	numbers := make([]float32, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, numbers); err != nil {
		t.Fatal(err)
	}
	return numbers
}

// part copies a recorded picture into another, from some corner.
func part[T draw.Image](t *testing.T, name string, into T, from image.Point) T {
	picture, err := png.Decode(bytes.NewReader(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	draw.Draw(into, into.Bounds(), picture, from, draw.Src)
	return into
}

var tinySize = image.Rect(0, 0, 64, 64)

func expose(t *testing.T, folder string, mode Mode) *exposure {
	enginetest.Runtime(t)
	d, err := Open(Options{Folder: folder, Threads: 1, Device: onnx.CPU})
	if err != nil {
		t.Fatal(err)
	}
	m, err := d.take(t.Context(), mode)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.close)
	return &exposure{models: m, denoiser: m.denoisers[mode], ctx: t.Context(), method: methods[mode]}
}

// replay makes a picture from the recorded noise.
func replay(t *testing.T, e *exposure, edges *image.Gray) ([]float32, *image.RGBA) {
	noise := floats(t, "noise.f32")
	states, err := e.encode(recorded)
	if err != nil {
		t.Fatal(err)
	}
	latents, err := e.denoise(states, edges, func(into []float32) { noise = noise[copy(into, noise):] }, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := e.decode(latents)
	if err != nil {
		t.Fatal(err)
	}
	return latents, picture
}

func furthest[T uint8 | float32](a, b []T) (most float64) {
	for i := range a {
		most = max(most, math.Abs(float64(a[i])-float64(b[i])))
	}
	return most
}

func TestCannyMatchesOpenCV(t *testing.T) {
	whole := image.Rect(0, 0, 96, 96)
	got, want := Canny(part(t, "picture.png", image.NewRGBA(whole), image.Point{})), part(t, "edges.png", image.NewGray(whole), image.Point{})
	if !bytes.Equal(got.Pix, want.Pix) || bytes.Count(want.Pix, []byte{0xff}) < 500 {
		t.Error("the edges differ")
	}
}

func TestBothSchedulersMatchDiffusers(t *testing.T) {
	for _, build := range []struct {
		name, without   string
		latents, levels float64 // of the largest latent; of 255
	}{{"float32", "model_fp16.onnx", 1e-5, 1}, {"float16", "model.onnx", 1e-3, 2}, {"another exporter's", "", 1e-3, 2}} {
		for _, mode := range []Mode{Fast, Quality} {
			changes := map[string]string{methods[mode].folder + "/" + build.without: ""}
			if build.without == "" && mode == Quality {
				continue
			} else if build.without == "" {
				changes = map[string]string{"unet_lcm/model.onnx": "foreign.onnx"}
			}
			e := expose(t, enginetest.TinyPortraitModels(t, changes), mode)
			latents, picture := replay(t, e, part(t, "edges.png", image.NewGray(tinySize), image.Point{}))
			wanted, wantedPicture := floats(t, string(mode)+".f32"), part(t, string(mode)+".png", image.NewRGBA(tinySize), image.Point{})
			apart, levels := furthest(latents, wanted)/float64(slices.Max(wanted)), furthest(picture.Pix, wantedPicture.Pix)
			if t.Logf("%s, %s: latents are %.1e apart, and pixels %g", build.name, mode, apart, levels); apart > build.latents || levels > build.levels {
				t.Errorf("%s, %s differs", build.name, mode)
			}
			otherLatents, other := replay(t, e, part(t, "edges.png", image.NewGray(tinySize), image.Pt(32, 32)))
			moved, changed := furthest(otherLatents, wanted)/float64(slices.Max(wanted)), furthest(other.Pix, picture.Pix)
			if t.Logf("other edges move them by %.1e, and %g", moved, changed); moved < 10*build.latents || changed < 4*build.levels {
				t.Errorf("%s, %s: other edges give the same picture", build.name, mode)
			}
		}
	}
}

func TestTheSafetyCheckAgreesWithDiffusers(t *testing.T) {
	var verdicts []struct {
		image.Point
		Flagged bool
	}
	if err := json.Unmarshal(read(t, "verdicts.json"), &verdicts); err != nil || len(verdicts) == 0 {
		t.Fatal(err)
	}
	e := expose(t, enginetest.TinyPortraitModels(t, map[string]string{"safety_checker/model.onnx": "choosy.onnx"}), Fast)
	for _, v := range verdicts {
		if err := e.check(part(t, "picture.png", image.NewRGBA(tinySize), v.Point)); errors.Is(err, ErrUnsafe) != v.Flagged || err != nil && !v.Flagged {
			t.Errorf("%+v gives %v", v, err)
		}
	}
}
