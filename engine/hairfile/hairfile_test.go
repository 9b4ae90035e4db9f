package hairfile

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// tiny returns a whole handoff with next to no geometry.
func tiny(t testing.TB) (Handoff, []byte) {
	copper, _ := hair.FindColour("copper")
	l := enginetest.Look(t, "blunt-bob").With(look.Edit{Colour: &copper}).With(look.Edit{Trim: 20}).With(look.Edit{Cut: look.Cut{{Cell: 3000, Keep: 41.5}}})
	h := Handoff{Version: Version, Words: []string{"a <bob>"}, Look: l, Card: card.Card{Texture: "1A", Zones: map[string]card.Zone{"top": {Stretched: 181.5}}}}
	points := []geom.Vec3{{}, {X: 1}, {Y: 1}, {Z: 1}, {X: 1, Z: 1}}
	corner := func(i int) head.Vertex { return head.Vertex{Position: points[i], Normal: points[3]} }
	file, err := Encode(h, render.Model{
		Surface: head.Surface{Vertices: []head.Vertex{corner(0), corner(1), corner(2)}, Triangles: []geom.Triangle{{0, 1, 2}}}, SurfaceColours: points[:3],
		Hair: render.Strands{Counts: []int{2, 3}, Points: points, Colours: points, Width: 0.001},
	})
	if err != nil {
		t.Fatal(err)
	}
	return h, file
}

func TestRoundTrip(t *testing.T) {
	h, file := tiny(t)
	if got, err := Decode(file); err != nil || !reflect.DeepEqual(got, Contents{h, 2, 5}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

// testdata/v1.glb was written when version 1 was new. Never write it again.
func TestVersion1StillOpensAndGrows(t *testing.T) {
	got, err := Open("testdata/v1.glb")
	if err != nil {
		t.Fatal(err)
	}
	l := got.Look
	if got.Strands != 2 || got.Words[0] != "a <bob>" || got.Card.Zones["top"].Stretched != 181.5 || l.Shade().Name != "copper" ||
		l.Edits[1].Trim != 20 || l.Edits[2].Cut[0] != (look.CutCell{Cell: 3000, Keep: 41.5}) || l.Recipe.Fringe.Kind != "blunt" {
		t.Errorf("got %+v", got)
	}
	if _, err := studio.Grow(enginetest.Heads(), l); err != nil {
		t.Error(err)
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	_, file := tiny(t)
	for length := 4; length < len(file); length++ {
		if _, err := Decode(file[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("%d of %d bytes gave %v", length, len(file), err)
		}
	}
	for _, c := range [][3]string{
		{"glTF", "PNG.", "not a .glb"}, {`"salon":{"version":2`, `"salon":{"version":7`, "version 7"}, {`"salon"`, `"other"`, "not a Digital Salon"},
		{`"count":5`, `"count":9`, "damaged"}, {`"strands":57000`, `"strands":9e+99`, "damaged"}, {`"cell":3000`, `"cell":9999`, "damaged"},
	} {
		if _, err := Decode(bytes.Replace(file, []byte(c[0]), []byte(c[1]), 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s gave %v", c[1], err)
		}
	}
}

func TestEveryStyleFitsTheBudgetAndSoDoesNoHairAtAll(t *testing.T) {
	enginetest.NeedVectors(t)
	looks := []look.Look{enginetest.Look(t, "afro")}
	var everywhere look.Cut
	for cell := range 6400 {
		everywhere = append(everywhere, look.CutCell{Cell: cell})
	}
	looks[0] = looks[0].With(look.Edit{Cut: everywhere})
	for _, style := range enginetest.Sample(t, 12) {
		looks = append(looks, look.Of(style.Recipe))
	}
	renderer := render.NewRenderer(kernel.SIMD)
	for _, l := range looks {
		rest, err := studio.Grow(enginetest.Heads(), l)
		if err != nil {
			t.Fatal(err)
		}
		file, err := Encode(Handoff{Look: l}, renderer.Bake(rest.Subject, MaxPoints))
		got, decodeErr := Decode(file)
		if shaved := len(l.Edits) > 0; err != nil || decodeErr != nil || len(file) > 8e6 || shaved != (got.Strands == 0) || !shaved && got.Strands < MaxPoints/hair.MaxPoints {
			t.Errorf("%s: %d bytes, %d strands, %v, %v", l.Recipe.ID, len(file), got.Strands, err, decodeErr)
		}
	}
}

func FuzzDecode(f *testing.F) {
	_, file := tiny(f)
	f.Add(file)
	f.Fuzz(func(t *testing.T, file []byte) {
		if got, err := Decode(file); err == nil && (got.Strands < 0 || got.Look.Check() != nil) {
			t.Errorf("accepted %+v", got)
		}
	})
}
