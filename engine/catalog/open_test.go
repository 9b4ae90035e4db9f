package catalog_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/catalog/gauge"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/look"
)

const houseCut = `version = 2
name = "Quokka"
cut = "Quokka"
caption = "The cut of the house."
texture = "1B"
strands = 20000
model = { face = "sand", colour = "black" }
length = { front = 330, top = 330, crown = 330, sides = 260, back = 260, nape = 160 }
perimeter = { at = "chin" }
finish = { comb = "down", volume = 15 }
`

// salon is a folder of recipes and a storage, which counts the work done on them.
type salon struct {
	fs.StatFS
	t        testing.TB
	dir      string
	records  map[string][]byte
	upgraded bool
	warnings []string
	reads    atomic.Int32
	measures int
}

func newSalon(t testing.TB) *salon {
	dir := t.TempDir()
	return &salon{StatFS: os.DirFS(dir).(fs.StatFS), t: t, dir: dir}
}

func (s *salon) LoadCatalog() (map[string][]byte, bool) { return s.records, !s.upgraded }
func (s *salon) SaveCatalog(records map[string][]byte)  { s.records, s.upgraded = records, false }

func (s *salon) Open(name string) (fs.File, error) {
	if name != "." {
		s.reads.Add(1)
	}
	return s.StatFS.Open(name)
}

func (s *salon) write(name, text string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

func (s *salon) source() catalog.Source {
	return catalog.Source{
		BuiltIn: assets.Recipes(), Lengths: assets.Lengths, Own: catalog.Folder{Files: s, Path: s.dir}, Storage: s,
		Warn: func(err error) { s.warnings = append(s.warnings, err.Error()) },
		Measure: func(r look.Recipe) (string, error) {
			s.measures++
			return gauge.Falls(enginetest.Heads(), r)
		},
	}
}

func (s *salon) open(source catalog.Source) *catalog.Catalog {
	s.warnings, s.measures = nil, 0
	s.reads.Store(0)
	c, err := catalog.Open(source)
	if err != nil {
		s.t.Fatal(err)
	}
	return c
}

// settled opens the catalogue with every length measured, however slow the machine.
func (s *salon) settled() *catalog.Catalog {
	s.open(s.source()).Settle(s.t.Context())
	return s.open(s.source())
}

func TestASalonsFileJoinsAndIsReadOnlyWhenItChanges(t *testing.T) {
	s := newSalon(t)
	s.write("quokka.TOML", "\ufeff"+strings.ReplaceAll(houseCut, "\n", "\r\n"))
	c := s.settled()
	if s.reads.Load() != 0 || s.measures != 0 || s.warnings != nil {
		t.Errorf("a warm start read %d files, measured %d and said %q", s.reads.Load(), s.measures, s.warnings)
	}
	if matches, err := c.Search("a quokka", 1); err != nil || matches[0].ID != "quokka" || matches[0].Length != "chin" || matches[0].Caption != "The cut of the house." {
		t.Errorf("found %+v, %v", matches, err)
	}
	s.upgraded = true
	if s.open(s.source()); s.reads.Load() != 1 || s.measures != 0 {
		t.Errorf("a new build read %d files and measured %d", s.reads.Load(), s.measures)
	}
	s.write("quokka.TOML", strings.Replace(houseCut, `"chin"`, `"shoulder", below = -15`, 1))
	if style, err := s.settled().Find("quokka"); err != nil || style.Length != "shoulder" || style.Recipe.Falls != "shoulder" {
		t.Errorf("after an edit it is %+v, %v", style.Entry, err)
	}
	if err := os.Remove(filepath.Join(s.dir, "quokka.TOML")); err != nil {
		t.Fatal(err)
	}
	_, stale := c.Find("quokka")
	if _, err := s.open(s.source()).Find("quokka"); err == nil || stale == nil {
		t.Error("a removed style is still there")
	}
}

func TestSettleMeasuresWhatAStartHadToGuess(t *testing.T) {
	s := newSalon(t)
	s.write("quokka.toml", houseCut+`falls = "long"`)
	hurried := s.source()
	hurried.Measure = nil
	guessed, _ := s.open(hurried).Find("quokka")
	if measured, _ := s.settled().Find("quokka"); guessed.Length != "long" || measured.Length != "chin" {
		t.Errorf("guessed %s, and then measured %s", guessed.Length, measured.Length)
	}
}

func TestBadFilesAreNamedAndHideNothing(t *testing.T) {
	s := newSalon(t)
	s.write("good.toml", houseCut)
	s.write("._good.toml", "\x00\x05")
	s.write("notes.txt", "not a recipe")
	s.write("range.toml", strings.Replace(houseCut, "volume = 15", "volume = 150", 1))
	s.write("Pixie.toml", strings.ReplaceAll(houseCut, "Quokka", "Mine"))
	s.write("mine.toml", strings.ReplaceAll(houseCut, "Quokka", "BUZZ CUT"))
	s.write("twin.toml", houseCut)
	s.write("vast.toml", houseCut+strings.Repeat("#", look.MaxRecipeSize))
	if err := syscall.Mkfifo(filepath.Join(s.dir, "pipe.toml"), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 { // The second time, from storage.
		c := s.open(s.source())
		for _, want := range []string{
			"range.toml: line 10: finish.volume is 150", `Pixie.toml: the id "pixie" belongs to the built-in style pixie`,
			`mine.toml: the name "buzz cut" belongs to the built-in style buzz`, `twin.toml: the name "quokka" belongs to ` + s.dir + "/good.toml",
			"vast.toml: a recipe file holds at most 4 MB", "pipe.toml: it is not a plain file",
		} {
			if !slices.ContainsFunc(s.warnings, func(said string) bool { return strings.Contains(said, s.dir+"/"+want) }) {
				t.Errorf("no warning of %q in %q", want, s.warnings)
			}
		}
		if len(s.warnings) != 6 || len(c.Styles()) != len(enginetest.Catalog(t).Styles())+1 {
			t.Errorf("%d styles, and %d warnings", len(c.Styles()), len(s.warnings))
		}
	}
}

func TestStorageChangesNoEntry(t *testing.T) {
	s := newSalon(t)
	list := func() string {
		c := s.open(s.source())
		matches, _ := c.Search("long curly layers with a side part, no fade", len(c.Styles()))
		listed, _ := json.Marshal(matches)
		return string(listed)
	}
	if cold, warm := list(), list(); cold != warm || strings.Contains(warm, `"needs":null`) {
		t.Error("the stored styles differ")
	}
}

func TestACopyOfABuiltInRecipeKeepsItsVariations(t *testing.T) {
	s := newSalon(t)
	bob, _ := fs.ReadFile(assets.Recipes(), "blunt-bob.toml")
	s.write("ours.toml", strings.Replace(string(bob), "Blunt bob with a fringe", "Our bob", 1))
	if style, err := s.open(s.source()).Find("Our bob, shorter"); err != nil || style.ID != "ours-shorter" || style.Recipe.Name != "Our bob, shorter" || s.warnings != nil {
		t.Errorf("got %+v, %v, %q", style.Entry, err, s.warnings)
	}
}
