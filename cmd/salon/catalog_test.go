package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/assets"
)

func TestASalonsRecipeIsListedAndDrawnOnceAndABadOneIsNamed(t *testing.T) {
	u := newUnit(t)
	folder := filepath.Join(u.data, "styles")
	pixie, _ := fs.ReadFile(assets.Recipes(), "pixie.toml")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"quokka.toml": strings.NewReplacer(`"Soft pixie"`, `"Quokka"`, `"Pixie"`, `"Quokka"`).Replace(string(pixie)), "bad.toml": "version = 2\nnmae = 1\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var matches []struct {
		ID    string
		Needs *[]string
	}
	if u.json(&matches, "search", "a shorter quokka"); matches[0].ID != "quokka-shorter" || matches[0].Needs == nil {
		t.Errorf("found %+v", matches)
	}
	var pictures [2][]byte
	for i := range pictures {
		out := filepath.Join(t.TempDir(), "out.png")
		said, err := u.command("render", "quokka-shorter", "--size", "60x75", "--out", out).CombinedOutput()
		if err != nil || strings.Count(string(said), "bad.toml: line 2: nmae") != 1 {
			t.Fatalf("%v: %s", err, said)
		}
		pictures[i] = read(t, out)
	}
	if kept, _ := os.ReadDir(filepath.Join(u.data, "pictures")); len(kept) != 1 || !bytes.Equal(pictures[0], pictures[1]) {
		t.Errorf("kept %v, or the second picture differs", kept)
	}
}

func TestWithoutAModelWordsAnswerAndTheWarningSaysWhy(t *testing.T) {
	u := newUnit(t)
	u.env = append(u.env, "SALON_CACHE="+t.TempDir())
	said, err := u.command("search", "a wolf cut").CombinedOutput()
	if err != nil || !strings.Contains(string(said), "search model is not installed; run `salon setup`") || !strings.Contains(string(said), "\nwolf ") {
		t.Errorf("%v: %s", err, said)
	}
}
