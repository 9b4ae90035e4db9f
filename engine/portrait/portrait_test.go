package portrait

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/onnx"
)

func open(t *testing.T, changes map[string]string) (*Darkroom, error) {
	enginetest.Runtime(t)
	d, err := Open(Options{Folder: enginetest.TinyPortraitModels(t, changes), Threads: 1, Device: onnx.CPU})
	if err == nil {
		t.Cleanup(d.Close)
	}
	return d, err
}

func job(seed uint64) Job {
	return Job{Mode: Fast, Prompt: recorded, Seed: seed, Edges: func(size image.Point) (*image.Gray, error) { return image.NewGray(image.Rectangle{Max: size}), nil }}
}

func TestJobsTakeTurnsAndLeaveNothingBehind(t *testing.T) {
	d, _ := open(t, nil)
	alone, err := d.Develop(t.Context(), job(1))
	if err != nil || os.RemoveAll(d.Folder) != nil { // The models stay loaded.
		t.Fatal(err)
	}
	var all sync.WaitGroup
	for i := range uint64(6) {
		all.Go(func() {
			j, last := job(1+i%2), -1.0
			j.Progress = func(done float64) {
				if done <= last || done >= 1 {
					t.Errorf("progress goes from %g to %g", last, done)
				}
				last = done
			}
			if made, err := d.Develop(t.Context(), j); err != nil || last < 0.5 || bytes.Equal(made.Picture.Pix, alone.Picture.Pix) != (j.Seed == 1) {
				t.Errorf("seed %d gave the wrong picture, %v", j.Seed, err)
			}
		})
	}
	all.Wait()
}

func TestAJobCanBeCancelledWhileItWaitsOrRuns(t *testing.T) {
	d, _ := open(t, nil)
	running, stop := context.WithCancel(t.Context())
	first := job(1)
	first.Progress = func(done float64) {
		waiting, giveUp := context.WithCancel(t.Context())
		go giveUp()
		if _, err := d.Develop(waiting, job(2)); !errors.Is(err, context.Canceled) {
			t.Errorf("the one that waits gives %v", err)
		}
		if done > 0 {
			stop()
		}
	}
	if made, err := d.Develop(running, first); !errors.Is(err, context.Canceled) || made.Picture != nil {
		t.Errorf("the one that runs gives %v", err)
	}
	if _, err := d.Develop(t.Context(), job(3)); err != nil {
		t.Errorf("the next gives %v", err)
	}
}

func TestNoPictureLeavesUnlessTheCheckRanAndPassed(t *testing.T) {
	const checker = "safety_checker/model.onnx"
	for want, changes := range map[string]map[string]string{
		"safety check":                   {checker: "strict.onnx"},
		"no safety_checker":              {checker: ""},
		"cannot load the model":          {checker: "noise.f32"},
		"gives no verdict":               {checker: "tiny/vae_decoder/model.onnx"},
		"UNet and its ControlNet in one": {"unet_lcm/model.onnx": "tiny/vae_decoder/model.onnx"},
		"holds no portrait models":       {SettingsFile: ""},
		"is damaged":                     {SettingsFile: "noise.f32"},
		"tokenizer":                      {"tokenizer/merges.txt": ""},
	} {
		d, err := open(t, changes)
		var made Print
		for try := 0; d != nil && try < 2; try++ { // A failure must not hold the models' turn.
			made, err = d.Develop(t.Context(), job(1))
		}
		if err == nil || !strings.Contains(err.Error(), want) || made.Picture != nil {
			t.Errorf("%v gives %v", changes, err)
		}
	}
}

func TestAPictureThatIsBlankOrNotFiniteIsRefused(t *testing.T) {
	e := expose(t, enginetest.TinyPortraitModels(t, nil), Fast)
	states, _ := e.encode(recorded)
	nan := float32(math.NaN())
	if _, err := e.denoise(states, image.NewGray(tinySize), func(noise []float32) { noise[0] = nan }, func(int) {}); !errors.Is(err, errSpoilt) {
		t.Errorf("a NaN in the denoiser gives %v", err)
	}
	latents := floats(t, "fast.f32")
	latents[0] = nan
	if _, err := e.decode(latents); !errors.Is(err, errSpoilt) {
		t.Errorf("a NaN in the decoder gives %v", err)
	}
	if !isBlank(image.NewRGBA(tinySize)) || isBlank(part(t, "fast.png", image.NewRGBA(tinySize), image.Point{})) {
		t.Error("black is not told from a picture")
	}
}

func TestANewerFolderIsRefused(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, SettingsFile), []byte(`{"version": 2}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(Options{Folder: folder}); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("it gives %v", err)
	}
}
