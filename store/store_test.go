package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

func records() map[string][]byte {
	all := map[string][]byte{}
	for i := range 40 {
		all[fmt.Sprint("style", i)] = bytes.Repeat([]byte{byte(i)}, 700)
	}
	return all
}

// emptyDatabase returns the first thing that bbolt writes to a new file.
func emptyDatabase(t *testing.T) []byte {
	path := filepath.Join(t.TempDir(), databaseFile)
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{PageSize: 4 << 10})
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	return file[:16<<10]
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	s, want := &Store{Dir: t.TempDir()}, records()
	s.SaveCatalog(want)
	path := filepath.Join(s.Dir, databaseFile)
	good, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	first := emptyDatabase(t)
	bad := [][]byte{nil, good[:100], good[:16<<10], good[:20<<10], make([]byte, len(good))}
	// A power cut can leave any part of the four pages with which a database begins.
	for _, written := range []int{512, 4 << 10, 6 << 10, 8 << 10, 12 << 10, 16<<10 - 1} {
		hole := make([]byte, 16<<10-written)
		bad = append(bad, first[:written], slices.Concat(first[:written], hole), slices.Concat(hole, first[len(hole):]))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		garbled := bytes.Clone(good)
		for range 8 { // Page headers do the most harm.
			garbled[random.IntN(len(good)/4096)*4096+random.IntN(64)] = byte(random.Uint32())
		}
		bad = append(bad, garbled)
	}
	for i, file := range bad {
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, _ := s.LoadCatalog(); got != nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("damage %d gave wrong records", i)
		}
		s.SaveCatalog(want)
		if got, current := s.LoadCatalog(); !current || !reflect.DeepEqual(got, want) {
			t.Fatalf("damage %d was not mended", i)
		}
	}
	if _, err := os.Stat(path + ".damaged"); err != nil {
		t.Errorf("the bad file was not kept: %v", err)
	}
}

func TestManyProgramsShareAFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new [folder]")
	var all sync.WaitGroup
	var tokens sync.Map
	for i := range 12 {
		all.Go(func() {
			s := &Store{Dir: dir, Warn: func(err error) { t.Error(err) }}
			s.LoadCatalog()
			s.SaveCatalog(records())
			token, saveErr := s.SaveHandoff(Label{}, map[string][]byte{ModelFile: {byte(i)}})
			saved, findErr := s.Handoff(token)
			data, _ := os.ReadFile(filepath.Join(saved.Dir(1), ModelFile))
			if _, taken := tokens.LoadOrStore(token, i); taken || errors.Join(saveErr, findErr) != nil || !bytes.Equal(data, []byte{byte(i)}) {
				t.Error(token, saveErr, findErr, data)
			}
		})
	}
	all.Wait()
}

func TestAFailedSaveLeavesNothingAndOldDraftsGo(t *testing.T) {
	s := &Store{Dir: t.TempDir()}
	abandoned, _ := s.newDraft()
	if err := os.Chtimes(abandoned, time.Time{}, time.Now().Add(-2*time.Hour)); err != nil {
		t.Fatal(err)
	}
	if token, err := s.SaveHandoff(Label{}, map[string][]byte{ModelFile: {1}, "no/such/folder": {2}}); err == nil || token != "" {
		t.Fatalf("got %q, %v", token, err)
	}
	if left, _ := fs.Glob(os.DirFS(s.Dir), "*/*"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
	if left, _ := fs.Glob(os.DirFS(s.Dir), "*"); !reflect.DeepEqual(left, []string{clockFile, handoffsDir}) {
		t.Errorf("left %v", left)
	}
}

func TestOnlyATokenNamesAHandoff(t *testing.T) {
	s := &Store{Dir: t.TempDir()}
	token, _ := s.SaveHandoff(Label{}, nil)
	for _, wrong := range []Token{"", ".", "..", token[:20], token + "/..", "../handoffs/" + token, "AAAAAAAAAAAAAAAAAAAAAAAAAA"} {
		if _, err := s.Handoff(wrong); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q gave %v", wrong, err)
		}
	}
}
