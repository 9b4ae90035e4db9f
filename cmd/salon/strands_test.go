package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hairfile"
)

func TestAStyleGoesOutAndComesBack(t *testing.T) {
	u, dir := newUnit(t), t.TempDir()
	strandFile, before, after := filepath.Join(dir, "Afro.HAIR"), filepath.Join(dir, "before.glb"), filepath.Join(dir, "after.glb")
	var wrote, held exportResult
	u.json(&wrote, "export", "afro", "--out", strandFile)
	if u.json(&held, "inspect", strandFile); held.Strands != wrote.Strands || held.Points != wrote.Points || held.Strands < 10000 {
		t.Errorf("wrote %+v, and it holds %+v", wrote, held)
	}
	var added struct{ Style catalog.Style }
	u.json(&added, "import", strandFile, "--name", "../Zélie's cloud")
	var found []catalog.Style
	if u.json(&found, "search", "zélie's cloud"); added.Style.ID != "zélie-s-cloud" || found[0].ID != added.Style.ID {
		t.Fatalf("added %+v, and found %+v", added, found)
	}

	u.json(&wrote, "export", "afro", "--out", before)
	u.json(&wrote, "export", added.Style.ID, "--out", after)
	want, _ := hairfile.Open(before)
	got, err := hairfile.Open(after)
	if err != nil || got.Card.Texture != want.Card.Texture || got.Card.Colour != want.Card.Colour || got.Look.Face != want.Look.Face {
		t.Fatalf("%+v became %+v, %v", want.Card, got.Card, err)
	}
	for name, zone := range want.Card.Zones {
		if back := got.Card.Zones[name]; math.Abs(back.Stretched/zone.Stretched-1) > 0.15 {
			t.Errorf("%s went from %+v to %+v", name, zone, back)
		}
	}
	file := read(t, after)
	var gltf struct {
		Meshes []struct{ Primitives []struct{ Mode int } }
	}
	// The head is triangles and the hair plain lines, since some programs lack strips.
	if err := json.Unmarshal(file[20:][:binary.LittleEndian.Uint32(file[12:])], &gltf); err != nil || len(file) > 8<<20 ||
		gltf.Meshes[0].Primitives[0].Mode != 4 || gltf.Meshes[1].Primitives[0].Mode != 1 {
		t.Errorf("%d bytes with %+v, %v", len(file), gltf, err)
	}
	// The handoff needs nothing from the first salon.
	newUnit(t).json(&added, "import", after, "--name", "Borrowed")

	recipe := filepath.Join(u.data, "styles", "zélie-s-cloud.toml")
	first := read(t, recipe)
	if err := os.Truncate(strandFile, 5000); err != nil {
		t.Fatal(err)
	}
	refused(t, u.command("import", before, "--name", "ZÉLIE'S CLOUD"), "--replace")
	refused(t, u.command("import", before, "--name", "Afro", "--replace"), "already names")
	refused(t, u.command("import", strandFile, "--name", "Zélie's cloud", "--replace", "--front", "-z"), "cut off")
	refused(t, u.command("import", before, "--name", "New", "--up", "z"), "do not apply")
	refused(t, u.command("import", before, "--name", "New", "--units", "furlongs"), "not m, cm")
	refused(t, u.command("export", "afro", "--out", filepath.Join(dir, "a.fbx")), "must end in")
	if files, _ := os.ReadDir(filepath.Dir(recipe)); len(files) != 1 || !bytes.Equal(read(t, recipe), first) {
		t.Errorf("refusals left %v", files)
	}
	if u.json(&added, "import", before, "--name", "Zélie's cloud", "--replace"); bytes.Equal(read(t, recipe), first) {
		t.Error("--replace kept the old style")
	}
}
