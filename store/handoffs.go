package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// Token names one handoff. It has 130 random bits, and whoever has it may open
// that handoff.
type Token string

var tokenShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

const (
	handoffsDir = "handoffs"
	unfinished  = ".saving-"
)

// The files of a handoff.
const (
	ModelFile   = "handoff.glb"
	SummaryFile = "handoff.json"
)

// ViewFile returns the name of a handoff's picture from one side.
func ViewFile(view string) string { return view + ".jpg" }

// SaveHandoff writes files into a new handoff. When it returns a token they are
// all on disk; when it fails, none are.
func (s *Store) SaveHandoff(files map[string][]byte) (Token, error) {
	token := Token(rand.Text())
	if err := s.saveFolder(filepath.Join(s.Dir, handoffsDir), string(token), files); err != nil {
		return "", s.explain(err)
	}
	return token, nil
}

func (s *Store) saveFolder(parent, name string, files map[string][]byte) error {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return err
	}
	s.sweepUnfinished()
	draft, err := s.newDraft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	for file, data := range files {
		path := filepath.Join(draft, file)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return err
		}
		if err := flush(path); err != nil {
			return err
		}
	}
	if err := flush(draft); err != nil {
		return err
	}
	if err := os.Rename(draft, filepath.Join(parent, name)); err != nil {
		return err
	}
	return errors.Join(flush(parent), flush(s.Dir))
}

// flush waits until a file or folder is on disk.
func flush(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// sweepUnfinished removes what programs that died left half written.
func (s *Store) sweepUnfinished() {
	drafts, _ := fs.Glob(os.DirFS(s.Dir), unfinished+"*")
	for _, draft := range drafts {
		path := filepath.Join(s.Dir, draft)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(path) // The next save tries again.
		}
	}
}

// HandoffDir returns the folder of a handoff, or fs.ErrNotExist.
func (s *Store) HandoffDir(token Token) (string, error) {
	if !tokenShape.MatchString(string(token)) {
		return "", fs.ErrNotExist
	}
	dir := filepath.Join(s.Dir, handoffsDir, string(token))
	_, err := os.Stat(dir)
	return dir, err
}
