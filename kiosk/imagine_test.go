package kiosk

import (
	"context"
	"image"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/onnx"
	"digitalsalon/engine/portrait"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// posing returns a rig on the Portrait screen, with tiny image models.
func posing(t *testing.T, changes map[string]string) *rig {
	enginetest.Runtime(t)
	darkroom, err := portrait.Open(portrait.Options{Folder: enginetest.TinyPortraitModels(t, changes), Threads: 1, Device: onnx.CPU})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(darkroom.Close)
	r := styling(t, "buzz")
	r.salon.Darkroom = darkroom
	r.tap("Step: Portrait")
	return r
}

// storedPortrait shares the look, and returns the kind of portrait that was stored.
func (r *rig) storedPortrait() hairfile.PortraitKind {
	stored, _ := r.salon.Store.Handoff(store.Token(path.Base(r.code())))
	summary, _ := visit.ReadSummary(stored.Dir(1))
	if _, err := os.Stat(filepath.Join(stored.Dir(1), store.PictureFile(visit.PortraitPicture))); (err == nil) != (summary.Portrait != "") {
		r.t.Errorf("the portrait is %q, and its file gives %v", summary.Portrait, err)
	}
	return summary.Portrait
}

// occupy keeps the darkroom busy until the function that it returns is called.
func (r *rig) occupy() (free func()) {
	busy, freed := make(chan struct{}), make(chan struct{})
	go func() {
		_, _ = r.salon.Darkroom.Develop(r.t.Context(), portrait.Job{Mode: portrait.Fast, Edges: func(image.Point) (*image.Gray, error) {
			close(busy)
			<-freed
			return nil, context.Canceled
		}})
	}()
	<-busy
	return func() { close(freed) }
}

func TestAnImaginedPortraitGoesIntoTheHandoffOnlyWhileItIsOfTheLook(t *testing.T) {
	r := posing(t, nil)
	r.tap("Words", "n", "u", "d", "e", "OK")
	if r.says("aren't suitable"); strings.Contains(r.text(), "nude") {
		t.Error("the word stays on the screen")
	}
	r.tap("Suit", "Make my portrait")
	r.until("the view, edges and result", func() bool { return r.hasImagined() && r.Outline().Pictures == 3 })
	first := r.imagined.made.key
	r.tap("Try again")
	if r.until("another", r.hasImagined); r.imagined.made.key == first {
		t.Error("it has the same seed")
	}
	if kind := r.storedPortrait(); kind != hairfile.Generated {
		t.Errorf("the handoff has %q", kind)
	}
	if r.tap("Step: Style", "Colour", "pink"); r.storedPortrait() != "" {
		t.Error("a photo of another look was stored")
	}
}

func TestAPhotoThatFailsTheCheckIsNeitherShownNorStored(t *testing.T) {
	r := posing(t, map[string]string{"safety_checker/model.onnx": "strict.onnx"})
	r.tap("Make my portrait")
	if r.says("safety check"); r.Outline().Pictures > 0 || r.storedPortrait() != "" {
		t.Error("it got out")
	}
}

func TestAPhotoJobEndsWithCancelOrWithItsVisit(t *testing.T) {
	r := posing(t, nil)
	free := r.occupy()
	r.tap("Make my portrait", "Turn left", "Cancel", "Make my portrait", "Done", "Start", "Step: Portrait")
	free()
	r.occupy()() // Any job that was still waiting has had its turn.
	if r.settle(); r.imagined.made.picture != nil || r.imagined.view != nil || r.imagined.cancel != nil || r.Outline().Pictures > 0 {
		t.Error("the next client has the last one's portrait")
	}
}
