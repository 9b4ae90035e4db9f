// Package store keeps a unit's data folder. Handoffs are folders of files, which
// nothing rewrites; the catalogue is in bbolt, and can always be rebuilt. Any
// number of programs may use one folder at once. Start at Store.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Store is a data folder, which is made when first written to.
type Store struct {
	Dir string
	// Warn, if set, hears of trouble that the store worked round.
	Warn func(error)
}

func (s *Store) warn(err error) {
	if s.Warn != nil {
		s.Warn(err)
	}
}

// newDraft returns an empty folder in which to build something, before renaming it
// into place.
func (s *Store) newDraft() (string, error) {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(s.Dir, unfinished)
}

// CheckWritable says why nothing could be saved just now, if so.
func (s *Store) CheckWritable() error {
	draft, err := s.newDraft()
	if err == nil {
		defer os.RemoveAll(draft)
		err = os.WriteFile(filepath.Join(draft, "probe"), make([]byte, 64<<10), 0o600)
	}
	if err != nil {
		return s.explain(err)
	}
	return nil
}

// explain names the cause of a failed write in plain words.
func (s *Store) explain(err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("the data folder %s is full; free some space", s.Dir)
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the data folder %s is read-only; make it writable or choose another with --data", s.Dir)
	}
	return fmt.Errorf("cannot write to the data folder %s: %w", s.Dir, err)
}
