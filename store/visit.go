package store

import (
	"os"
	"path/filepath"
)

const visitFile = "visit.json"

// SaveVisit replaces the record of the visit in progress.
func (s *Store) SaveVisit(record []byte) error {
	return s.replace(filepath.Join(s.Dir, visitFile), record)
}

// Visit returns the record of a visit that was never ended, or nil.
func (s *Store) Visit() []byte {
	record, _ := os.ReadFile(filepath.Join(s.Dir, visitFile)) // With none, there is nothing to offer.
	return record
}

// ForgetVisit removes that record.
func (s *Store) ForgetVisit() error { return os.RemoveAll(filepath.Join(s.Dir, visitFile)) }
