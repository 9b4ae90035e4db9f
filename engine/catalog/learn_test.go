package catalog_test

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/embed"
	"digitalsalon/engine/enginetest"
)

// shelf keeps vectors in memory.
type shelf struct{ records map[string][]byte }

func (s *shelf) LoadVectors() map[string][]byte        { return s.records }
func (s *shelf) SaveVectors(records map[string][]byte) { s.records = records }

// counter counts the texts that an encoder is given.
type counter struct {
	*embed.Encoder
	texts int
	each  func()
}

func (c *counter) Embed(text string) ([]float32, error) {
	if c.texts++; c.each != nil {
		c.each()
	}
	return c.Encoder.Embed(text)
}

func encoder(t testing.TB, folder string) *embed.Encoder {
	e, err := embed.Open(folder, 1)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

var (
	learning  sync.Once
	withModel *catalog.Catalog
)

// learnt returns the built-in styles with the installed model, or with that in $SALON_SEARCH_MODEL.
func learnt(t testing.TB) *catalog.Catalog {
	folder := cmp.Or(os.Getenv("SALON_SEARCH_MODEL"), enginetest.SearchModel(t))
	learning.Do(func() {
		c, err := catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths})
		if err == nil {
			err = c.Learn(t.Context(), catalog.Lesson{Encoder: encoder(t, folder), Shelves: []catalog.Shelf{&shelf{}, enginetest.SearchIndex()}})
		}
		if err != nil {
			t.Fatal(err)
		}
		withModel = c
	})
	return withModel
}

func TestOnlyWhatChangedIsEmbeddedAgain(t *testing.T) {
	real, s, kept := encoder(t, enginetest.SearchModel(t)), newSalon(t), &shelf{}
	embedded := func(e *embed.Encoder, shelves ...catalog.Shelf) int {
		source := s.source()
		source.BuiltIn = nil
		count := &counter{Encoder: e}
		if err := s.open(source).Learn(t.Context(), catalog.Lesson{Encoder: count, Shelves: shelves}); err != nil {
			t.Fatal(err)
		}
		return count.texts - 1 // One tells which model it is.
	}
	s.write("house.toml", houseCut)
	got := []int{embedded(real, kept), embedded(real, kept), embedded(real, &shelf{}, kept)}
	s.write("house.toml", strings.Replace(houseCut, "of the house.", "of the house. It swings.", 1))
	got = append(got, embedded(real, kept), embedded(encoder(t, "../embed/testdata/toy-clip"), kept))
	if want := []int{2, 0, 0, 1, 3}; !slices.Equal(got, want) {
		t.Errorf("new, again, from a second shelf, with a new sentence and with a new model embedded %v, want %v", got, want)
	}
}

func TestWordsAnswerUntilTheIndexIsBuiltAndAStopLosesNothing(t *testing.T) {
	enginetest.Runtime(t)
	s, kept := newSalon(t), &shelf{}
	c, count := s.open(s.source()), &counter{Encoder: encoder(t, "../embed/testdata/toy-clip")}
	lesson := catalog.Lesson{Encoder: count, Shelves: []catalog.Shelf{kept}, Most: 10}
	if err := c.Learn(t.Context(), lesson); !errors.Is(err, catalog.ErrUnlearnt) || count.texts > 1 {
		t.Errorf("with no time, it embedded %d texts and gave %v", count.texts, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	lesson.Most, count.each = 0, func() {
		if count.texts == 50 {
			if matches, err := c.Search("wolf cut", 1); err != nil || matches[0].ID != "wolf" {
				t.Errorf("meanwhile it found %v, %v", ids(matches), err)
			}
			stop()
		}
	}
	if err := c.Learn(ctx, lesson); !errors.Is(err, context.Canceled) || len(kept.records) < 45 {
		t.Errorf("a stop gave %v and kept %d vectors", err, len(kept.records))
	}
}
