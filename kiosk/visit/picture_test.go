package visit

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/store"
)

func TestOnlyTheCataloguesOwnPicturesAreKept(t *testing.T) {
	s := &Salon{Heads: enginetest.Heads(), Catalog: enginetest.Catalog(t), Store: &store.Store{Dir: t.TempDir()}, Backend: kernel.Fastest()}
	used, pixie := render.NewRenderer(s.Backend), enginetest.Look(t, "pixie-shorter")
	draw := func(l look.Look, view render.View, renderer *render.Renderer) *image.RGBA {
		picture, err := s.Picture(Shot{Look: l, View: view, Size: image.Pt(60, 75)}, renderer)
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	dyed, client := pixie, pixie
	dyed.Colour, client.Face = enginetest.Look(t, "afro").Colour, "cocoa"
	for _, l := range []look.Look{dyed, client, pixie.With(look.Edit{Trim: 10})} {
		draw(l, "front", used)
	}
	if kept, _ := os.ReadDir(s.Store.Dir); len(kept) > 0 {
		t.Errorf("a client's look left %v", kept)
	}
	front, back := draw(pixie, "front", used), draw(pixie, "back", used)
	if !reflect.DeepEqual(draw(pixie, "front", nil), front) || !reflect.DeepEqual(draw(pixie, "back", nil), back) || reflect.DeepEqual(front, back) {
		t.Error("the kept pictures differ from those drawn")
	}
	s.Store.Dir = filepath.Join(os.DevNull, "salon")
	if !reflect.DeepEqual(draw(pixie, "front", render.NewRenderer(s.Backend)), front) {
		t.Error("with no folder to write to, and a fresh renderer, the picture differs")
	}
}

// BenchmarkTiles draws six candidates on one client, as the Find screen does.
func BenchmarkTiles(b *testing.B) {
	s := &Salon{Heads: enginetest.Heads(), Catalog: enginetest.Catalog(b), Store: &store.Store{Dir: b.TempDir()}, Backend: kernel.Fastest()}
	renderer := render.NewRenderer(s.Backend)
	for b.Loop() {
		for _, id := range []string{"long-layers", "blunt-bob", "skin-fade", "box-braids", "ringlets", "afro"} {
			l := enginetest.Look(b, id)
			l.Face, l.Seed = "amber", 2
			if _, err := s.Picture(Shot{Look: l, View: render.Portrait, Size: image.Pt(300, 330), Tile: true}, renderer); err != nil {
				b.Fatal(err)
			}
		}
	}
}
