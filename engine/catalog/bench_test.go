package catalog_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
)

// grow copies the built-in recipes under new names until there are 26,400 styles.
func (s *salon) grow(varied bool) {
	names, _ := fs.Glob(assets.Recipes(), "*.toml")
	c, title := s.open(s.source()), regexp.MustCompile(`(?m)^(name|cut) = "`)
	counts := map[string]int{}
	for _, e := range c.Styles() {
		counts[e.Cut]++
	}
	for i, count := 0, len(c.Styles()); count < 26400; i++ {
		name := names[i%len(names)]
		file, _ := fs.ReadFile(assets.Recipes(), name)
		text := title.ReplaceAllString(string(file), fmt.Sprintf("${0}No. %d ", i))
		if own, _ := c.Find(strings.TrimSuffix(name, ".toml")); varied {
			count += counts[own.Cut]
		} else {
			text, _, _ = strings.Cut(text, "[vary]")
			count++
		}
		s.write(fmt.Sprint(i, "-", name), text)
	}
}

func BenchmarkCatalog(b *testing.B) {
	for _, size := range []string{"built-in", "26400-variations", "26400-files"} {
		b.Run(size, func(b *testing.B) {
			s := newSalon(b)
			if size != "built-in" {
				s.grow(size == "26400-variations")
			}
			b.Run("cold", func(b *testing.B) {
				for b.Loop() {
					s.records = nil
					s.open(s.source())
				}
			})
			b.Run("warm", func(b *testing.B) {
				for b.Loop() {
					s.open(s.source())
				}
			})
			b.Run("search", func(b *testing.B) {
				c := s.open(s.source())
				lesson := catalog.Lesson{Encoder: encoder(b, enginetest.SearchModel(b)), Shelves: []catalog.Shelf{&shelf{}, enginetest.SearchIndex()}}
				if err := c.Learn(b.Context(), lesson); err != nil {
					b.Fatal(err)
				}
				for b.Loop() {
					if _, err := c.Search("a long curly shag with curtain bangs and no fade", 12); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}
