package store

import "path/filepath"

const addressFile = "address.json"

type storedAddress struct {
	versioned
	Base string `json:"base"`
}

// FormerAddress returns the start that earlier links had, if that is not base and staff have not accepted the change.
func (s *Store) FormerAddress(base string) string {
	var stored storedAddress
	if readJSON(filepath.Join(s.Dir, addressFile), &stored) != nil || stored.Base == base {
		return ""
	}
	return stored.Base
}

// NoteAddress remembers the start of links. Unless it is accepted, it replaces no earlier one.
func (s *Store) NoteAddress(base string, accepted bool) error {
	path := filepath.Join(s.Dir, addressFile)
	if !accepted && readJSON(path, new(storedAddress)) == nil {
		return nil
	}
	return s.writeJSON(path, storedAddress{versioned{version}, base})
}
