package vision_test

import (
	"errors"
	"image"
	"testing"

	"golang.org/x/image/draw"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/phototest"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/vision"
)

func TestTheOneFaceIsFoundAtAnySize(t *testing.T) {
	faces, person := phototest.Faces(t), phototest.Of(t, "crew", nil)
	near, err := faces.Find(vision.NewPhoto(person))
	if err != nil {
		t.Fatal(err)
	}
	find := func(places ...image.Rectangle) (*vision.Face, error) {
		scene := image.NewRGBA(image.Rect(0, 0, 1600, 1200))
		for _, place := range places {
			draw.BiLinear.Scale(scene, place, person, person.Rect, draw.Src, nil)
		}
		return faces.Find(vision.NewPhoto(scene))
	}
	large, small := image.Rect(0, 0, 800, 1000), image.Rect(1200, 600, 1440, 900)
	if far, err := find(small); err != nil || far[1].X < 1200+near[1].X/2-3 || far[1].X > 1200+near[1].X/2+3 {
		t.Errorf("a small face gives %v", err)
	}
	if face, err := find(large, small); err != nil || face[1].X > 800 {
		t.Errorf("a bystander gives %v", err)
	}
	if _, err := find(large, image.Rect(900, 0, 1500, 750)); !errors.Is(err, vision.ErrManyFaces) {
		t.Errorf("two faces give %v", err)
	}
	if _, err := find(); !errors.Is(err, vision.ErrNoFace) {
		t.Errorf("no face gives %v", err)
	}
}

func TestAPhotoFindsItsCutWhateverTheColourAndFace(t *testing.T) {
	faces, encoder, styles := phototest.Faces(t), phototest.Encoder(t), enginetest.Catalog(t)
	for _, c := range []struct{ id, face, colour, words, length, curl string }{
		{"blunt-bob", "ebony", "copper", "", "chin", "straight"},
		{"box-braids", "ivory", "honey blonde", "", "long", "braided"},
		{"one-length", "sand", "black", "curly", "long", "curly"},
	} {
		photo := vision.NewPhoto(phototest.Of(t, c.id, func(l *look.Look) { l.Colour, _ = hair.FindColour(c.colour); l.Face = c.face }))
		face, err := faces.Find(photo)
		if err != nil {
			t.Fatal(err)
		}
		seen, err := encoder.See(photo, face, true)
		if err != nil {
			t.Fatal(err)
		}
		matches, err := styles.Answer(catalog.Ask{Text: c.words, Seen: seen, Top: 3})
		if err != nil || len(matches) != 3 || matches[0].Sight().Length != c.length || matches[0].Sight().Curl != c.curl {
			t.Errorf("%+v finds %v, %v", c, matches, err)
		}
		for _, cut := range styles.Cuts() {
			if _, known := seen["cut"][cut.ID]; !known {
				t.Fatalf("%s is not in sights.toml, or `make sights` has not been run", cut.ID)
			}
		}
		for name := range seen["colour"] {
			if _, known := hair.FindColour(name); !known {
				t.Fatalf("%s is no shade", name)
			}
		}
	}
}
