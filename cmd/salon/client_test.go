package main

import (
	"bytes"
	"image"
	"path/filepath"
	"slices"
	"testing"

	"digitalsalon/engine/hairfile"
)

func TestAClientsOwnHeadAndColourReachTheHandoff(t *testing.T) {
	u := newUnit(t)
	result := u.try("silk press", "--face", "Pearl", "--face-shape", "heart", "--skin", "9", "--texture", "4a",
		"--colour", "level 3 ash", "--say", "caramel balayage", "--say", "a pink money piece", "--say", "undo")
	const technique = "caramel balayage (level 7, warm gold)"
	if c := result.Card; c.Texture != "4A" || c.Colour.Level != 3 || c.Colour.Technique != technique || !slices.Contains(result.Needs, "heat") {
		t.Errorf("the card has %s and %+v, and it needs %q", c.Texture, c.Colour, result.Needs)
	}
	if !bytes.Contains(read(t, filepath.Join(u.out, "handoff.html")), []byte("<dd>"+technique)) {
		t.Error("the page lacks the technique")
	}
	stored, err := hairfile.Open(result.Handoff)
	if l := stored.Look; err != nil || l.Face != "pearl" || l.Shape != "heart" || l.Skin != 9 || l.Shade().Technique() != technique {
		t.Errorf("stored %+v in %s: %v", l.Person(), l.Shade(), err)
	}

	out := filepath.Join(u.out, "blue.png")
	u.json(new(any), "render", result.Handoff, "--colour", "blue", "--view", "back", "--size", "60x80", "--out", out)
	if blue := share(decode(t, read(t, out)), image.Rect(22, 15, 38, 35), func(r, g, b int) bool { return b > r+15 && b > g+10 }); blue < 0.7 {
		t.Errorf("%.2f of the hair is blue", blue)
	}
}

func TestABeardReachesThePageTheFileAndExports(t *testing.T) {
	u := newUnit(t)
	result := u.try("crew cut", "--beard", "Short-Boxed", "--thickness", "coarse", "--hairline", "receding")
	if b := result.Card.Beard; b == nil || b.Name != "short-boxed" || !bytes.Contains(read(t, filepath.Join(u.out, "handoff.html")), []byte("<dd>short boxed: 7 mm")) {
		t.Errorf("the card or the page lacks the beard %+v", b)
	}
	stored, err := hairfile.Open(result.Handoff)
	if l := stored.Look; err != nil || l.Beard() != "short-boxed" || l.Thickness != "coarse" || l.Hairline != "receding" || stored.Card.Beard == nil {
		t.Errorf("stored %q, %q and %q: %v", l.Beard(), l.Thickness, l.Hairline, err)
	}
	if !bytes.Contains(read(t, result.Handoff), []byte(`"name":"beard"`)) {
		t.Error("the file has no mesh for the beard")
	}
	exported := func(beard string) int {
		var file struct{ Strands int }
		out := filepath.Join(u.out, beard+".hair")
		u.json(new(any), "export", result.Handoff, "--beard", beard, "--out", out)
		u.json(&file, "inspect", out)
		return file.Strands
	}
	if with, without := exported("short-boxed"), exported("none"); with < without+5000 {
		t.Errorf("the export has %d strands with the beard and %d without", with, without)
	}
}

func TestAClientWhoIsNotOnOfferIsRefused(t *testing.T) {
	u := newUnit(t)
	for flag, want := range map[string]string{
		"--face=nobody": "ivory", "--face-shape=long": "oblong", "--skin=0": "--skin", "--skin=11": "--skin",
		"--texture=5A": "1A to 4C", "--colour=level 12": "no level 12", "--colour=mauve": "mauve",
		"--thickness=thick": "coarse", "--hairline=none": "receding", "--beard=huge": "goatee",
	} {
		refused(t, u.command("render", "pixie", flag, "--out", u.out+".png"), want)
	}
}
