package enginetest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/look"
)

var builtIn = sync.OnceValues(func() (*catalog.Catalog, error) {
	return catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths})
})

// Catalog returns the built-in styles. Growing them all is for `make sweep`; a quick
// test takes Cuts or a Sample.
func Catalog(t testing.TB) *catalog.Catalog {
	t.Helper()
	c, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Cuts returns each built-in recipe's own style.
func Cuts(t testing.TB) []catalog.Style {
	t.Helper()
	return load(t, Catalog(t).Cuts())
}

// Sample returns some built-in styles, each of a different cut, and the same ones every time.
// They come a face at a time, as only a few heads are kept.
func Sample(t testing.TB, count int) []catalog.Style {
	t.Helper()
	all, seen := Catalog(t).Styles(), map[string]bool{}
	var sample []catalog.Entry
	for _, i := range rand.New(rand.NewPCG(1, uint64(count))).Perm(len(all)) {
		if len(sample) < count && !seen[all[i].Cut] {
			sample, seen[all[i].Cut] = append(sample, all[i]), true
		}
	}
	slices.SortStableFunc(sample, func(a, b catalog.Entry) int { return strings.Compare(a.Traits.Face, b.Traits.Face) })
	return load(t, sample)
}

func load(t testing.TB, entries []catalog.Entry) (styles []catalog.Style) {
	t.Helper()
	for _, e := range entries {
		style, err := e.Style()
		if err != nil {
			t.Fatal(err)
		}
		styles = append(styles, style)
	}
	return styles
}

// Look returns a built-in style as the catalogue shows it.
func Look(t testing.TB, id string) look.Look {
	t.Helper()
	style, err := Catalog(t).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return look.Of(style.Recipe)
}
