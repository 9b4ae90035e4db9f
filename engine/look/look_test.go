package look_test

import (
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"digitalsalon/assets"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

func bob(t testing.TB) []byte {
	file, err := fs.ReadFile(assets.Recipes(), "blunt-bob.toml")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRecipeErrorsNameTheKey(t *testing.T) {
	for _, c := range [][3]string{
		{"volume = 15", "volum = 15", "line 17: finish.volum"},
		{"volume = 15", `volume = "big"`, "line 17"},
		{"volume = 15", "volume = nan", "finish.volume"},
		{`texture = "1A"`, `texture = "5Z"`, "texture"},
		{"strands = 57000", "strands = 9000000", "strands"},
		{"version = 1", "version = 3", "version is 3"},
	} {
		_, err := look.ParseRecipe("bob", bytes.Replace(bob(t), []byte(c[0]), []byte(c[1]), 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want it to name %q", c[1], err, c[2])
		}
	}
}

func TestWithLeavesEarlierLooksAlone(t *testing.T) {
	base := look.Look{Edits: make([]look.Edit, 0, 8)}
	first, second := base.With(look.Edit{Trim: 1}), base.With(look.Edit{Trim: 2})
	if !reflect.DeepEqual(first.Edits, []look.Edit{{Trim: 1}}) || second.Edits[0].Trim != 2 {
		t.Errorf("got %v and %v", first.Edits, second.Edits)
	}
}

func TestACutShortensItsPatchAlone(t *testing.T) {
	for i := range 2000 {
		root := geom.Dice(i).Vec(0).Unit().Scale(0.09)
		var tally look.Tally
		tally.Shorten(root, 0.05)
		limit := tally.Cut().Limit()
		here, opposite := look.SpotOf(root), look.SpotOf(root.Scale(-1))
		if geom.Abs(limit(here, 0.3)-0.05) > 1e-6 || limit(here, 0.02) != 0.02 || limit(opposite, 0.3) != 0.3 {
			t.Fatalf("at %v: %g, %g and opposite %g", root, limit(here, 0.3), limit(here, 0.02), limit(opposite, 0.3))
		}
	}
}

func FuzzParseRecipe(f *testing.F) {
	f.Add(bob(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		if r, err := look.ParseRecipe("fuzz", file); err == nil && look.Of(r).Check() != nil {
			t.Errorf("accepted a recipe that cannot be grown: %+v", r)
		}
	})
}
