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
