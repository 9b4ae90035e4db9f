package hairfile

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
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
		Surface: head.Surface{Vertices: []head.Vertex{corner(0), corner(1), corner(2)}, Triangles: []geom.Triangle{{0, 1, 2}}}, SurfaceColours: points[:3], SurfaceShades: []float32{1, 1, 1},
		Hair: render.Strands{Counts: []int{2, 3}, Points: points, Colours: points, Fibres: make([]render.Fibre, 5), Width: 0.001},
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

// encoded returns the file of a look, and its model.
func encoded(t *testing.T, l look.Look) ([]byte, render.Model) {
	t.Helper()
	enginetest.NeedVectors(t)
	rest, err := studio.Grow(enginetest.Heads(), l)
	if err != nil {
		t.Fatal(err)
	}
	model := render.NewRenderer(kernel.SIMD).Bake(rest.Subject, Handoff{Look: l}.Points())
	file, err := Encode(Handoff{Look: l}, model)
	if err != nil {
		t.Fatal(err)
	}
	return file, model
}

// worked returns a look with every brush used on every cell, and then as many edits as it can hold.
func worked(l look.Look) look.Look {
	blue, _ := hair.FindColour("blue")
	red, _ := hair.FindColour("red")
	for i, b := range []look.Brush{{Tool: "wax"}, {Tool: "iron"}, {Tool: "thin"}, {Tool: "colour", Shade: &blue.Shade}, {Tool: "colour", Shade: &red.Shade}} {
		for cell := range 6400 {
			b.Touches = append(b.Touches, look.Touch{Cell: cell, Amount: 0.12345, From: 100.125 + 50*float32(i), Way: [3]float32{0.123, -0.567, 0.123}})
		}
		l = l.With(look.Edit{Brush: &b})
	}
	for i := len(l.Edits); i < look.MaxEdits; i++ {
		l.Edits = append(l.Edits, look.Edit{Cut: look.Cut{{Cell: i % 6400, Keep: 999.5}}})
	}
	return l
}

// These are the heaviest of all the cuts, with a full beard.
func TestTheHeaviestLooksFitTheBudget(t *testing.T) {
	const budget, spare = 8_000_000, 230_000
	bearded := func(id string) look.Look { return enginetest.Look(t, id).With(look.Beard("full")) }
	for _, l := range []look.Look{bearded("knotless-braids"), bearded("micro-braids"), bearded("fulani-braids"), bearded("afro-puffs"), worked(bearded("blunt-bob")), worked(bearded("knotless-braids"))} {
		file, model := encoded(t, l)
		got, err := Decode(file)
		if err != nil || len(file) > budget-spare || got.Strands < 500 || got.Strands != len(model.Hair.Counts) || got.Points != len(model.Hair.Points) {
			t.Errorf("%s with %d edits: %d bytes, %d strands, %v", l.Recipe.ID, len(l.Edits), len(file), got.Strands, err)
		}
		if points := got.Points + len(model.Beard.Points) + len(model.Details.Points) + len(model.Guides.Points); points > MaxPoints {
			t.Errorf("%s has %d points", l.Recipe.ID, points)
		}
		t.Log(l.Recipe.ID, len(l.Edits), "edits:", len(file), "bytes")
	}
}

func TestHairCutToTheRootLeavesNoStrands(t *testing.T) {
	var everywhere look.Cut
	for cell := range 6400 {
		everywhere = append(everywhere, look.CutCell{Cell: cell})
	}
	file, model := encoded(t, enginetest.Look(t, "afro").With(look.Edit{Cut: everywhere}))
	if got, err := Decode(file); err != nil || got.Strands != 0 || len(model.Guides.Counts) != 0 {
		t.Errorf("%d strands and %d guides, %v", got.Strands, len(model.Guides.Counts), err)
	}
}

func TestTheFileHoldsCoilsWholeAndOnTheirOwnSide(t *testing.T) {
	var right look.Cut
	for cell := range 6400 {
		if cell%80 < 40 {
			right = append(right, look.CutCell{Cell: cell})
		}
	}
	file, model := encoded(t, enginetest.Look(t, "afro").With(look.Edit{Cut: right}))
	text, data, _ := split(file)
	var doc document
	if err := json.Unmarshal(text, &doc); err != nil {
		t.Fatal(err)
	}
	var points []geom.Vec3
	for _, p := range doc.Meshes[1].Primitives {
		positions := doc.Accessors[p.Attributes["POSITION"]]
		part := make([]geom.Vec3, positions.Count)
		copy(raw(part), data[doc.BufferViews[positions.BufferView].ByteOffset:])
		points = append(points, part...)
	}
	if len(points) == 0 || !slices.Equal(points, model.Hair.Points) {
		t.Fatalf("the file's %d points are not the model's %d", len(points), len(model.Hair.Points))
	}
	var roots []geom.Vec3
	var along, across float32
	for _, count := range model.Hair.Counts {
		if count < 2 || count > 255 {
			t.Fatalf("a strand has %d points", count)
		}
		strand := geom.Line(points[:count])
		roots, points = append(roots, strand[0]), points[count:]
		along, across = along+strand.Length(), across+strand[0].Dist(strand[count-1])
	}
	// The client's left is +X, and a head is about 0.16 m wide.
	if box := geom.BoxOf(roots); box.Min.X < -0.01 || box.Max.X < 0.06 || box.Max.X > 0.1 {
		t.Errorf("the roots fill %v", box)
	}
	if along < 1.8*across {
		t.Errorf("the strands are only %g times as long along their coils as from end to end", along/across)
	}
}

func TestGuidesFollowTheHairInASceneOfTheirOwn(t *testing.T) {
	file, model := encoded(t, enginetest.Look(t, "long-layers"))
	text, _, _ := split(file)
	var doc document
	if err := json.Unmarshal(text, &doc); err != nil {
		t.Fatal(err)
	}
	var names [][]string
	for i, s := range doc.Scenes {
		names = append(names, nil)
		for _, n := range s.Nodes {
			names[i] = append(names[i], doc.Meshes[doc.Nodes[n].Mesh].Name)
		}
	}
	if doc.Scene != 0 || !reflect.DeepEqual(names, [][]string{{"head", "hair", "details"}, {"guides"}}) {
		t.Errorf("scene %d of %v is shown", doc.Scene, names)
	}
	guides, strands := geom.BoxOf(model.Guides.Points), geom.BoxOf(model.Hair.Points)
	if len(model.Guides.Counts) < 1000 || guides.Min.Dist(strands.Min) > 0.02 || guides.Max.Dist(strands.Max) > 0.02 {
		t.Errorf("%d guides fill %v, and the hair %v", len(model.Guides.Counts), guides, strands)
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
