package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// RecipePath returns where a salon's own style is kept.
func (s *Store) RecipePath(id string) string { return filepath.Join(s.StylesDir(), id+".toml") }

// SaveRecipe writes a salon's own style, whole or not at all. Unless it may replace
// one, it answers fs.ErrExist to an ID that is taken.
func (s *Store) SaveRecipe(id string, file []byte, replace bool) error {
	if !filepath.IsLocal(id) || filepath.Base(id) != id {
		return fmt.Errorf("%q cannot be the name of a file", id)
	}
	err := s.saveFile(s.RecipePath(id), file, replace)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return s.explain(err)
	}
	return err
}

func (s *Store) saveFile(path string, data []byte, replace bool) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	draft, err := s.newDraft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	fresh := filepath.Join(draft, "file")
	if err := errors.Join(os.WriteFile(fresh, data, 0o600), flush(fresh)); err != nil {
		return err
	}
	// Unlike a rename, a link fails if the name is taken.
	place := os.Link
	if replace {
		place = os.Rename
	}
	if err := place(fresh, path); err != nil {
		return err
	}
	return errors.Join(flush(folder), flush(s.Dir))
}
