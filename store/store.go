// Package store keeps a unit's data folder. Handoffs, the PIN and paired phones are
// files; the catalogue is in bbolt, and can always be rebuilt. Any number of programs
// may use one folder at once. Start at Store, then handoffs.go.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

// Store is a data folder, which is made when first written to.
type Store struct {
	Dir string
	// Warn, if set, hears of trouble that the store worked round.
	Warn func(error)
	// Lifetime is how long new links last; 0 for DefaultLifetime.
	Lifetime time.Duration
	// Clock, if set, stands in for time.Now.
	Clock func() time.Time

	// Bucket, if set, is where new handoffs are also published.
	Bucket *Bucket

	bell     chan struct{} // rings when the bucket has something to hear
	bellOnce sync.Once
	clocks   func() reading // stands in for all the machine's clocks
	board    board
}

func (s *Store) now() time.Time {
	if s.Clock != nil {
		return s.Clock()
	}
	return time.Now()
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
	return s.explain(err)
}

// explain names the cause of a failed write in plain words.
func (s *Store) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("the data folder %s is full; free some space", s.Dir)
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the data folder %s is read-only; make it writable or choose another with --data", s.Dir)
	}
	return fmt.Errorf("cannot write to the data folder %s: %w", s.Dir, hidePath(err))
}

// hidePath returns an error without the name of its file, which may hold a token.
func hidePath(err error) error {
	if renaming, ok := errors.AsType[*os.LinkError](err); ok {
		return renaming.Err
	}
	if withPath, ok := errors.AsType[*os.PathError](err); ok {
		return withPath.Err
	}
	return err
}
