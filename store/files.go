package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

const unfinished = ".saving-"

// version is that of each small JSON file that this package writes.
const version = 1

// versioned starts each of them.
type versioned struct {
	Version int `json:"version"`
}

func readJSON(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var stamp versioned
	if err = json.Unmarshal(text, &stamp); err == nil && stamp.Version != version {
		return fmt.Errorf("%s has version %d, and this program reads version %d", filepath.Base(path), stamp.Version, version)
	} else if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", filepath.Base(path), err)
	}
	return nil
}

func (s *Store) writeJSON(path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.replace(path, text)
}

// replace writes a file whole or not at all, and waits until it is on disk.
func (s *Store) replace(path string, data []byte) error {
	return s.explain(s.withRoom(func() error {
		draft, err := s.newDraft()
		if err != nil {
			return err
		}
		defer os.RemoveAll(draft)
		if err := renameio.WriteFile(path, data, 0o600, renameio.WithTempDir(draft)); err != nil {
			return err
		}
		return flush(filepath.Dir(path))
	}))
}

// folder returns a folder of the store, which it makes if need be.
func (s *Store) folder(name string) (string, error) {
	dir := filepath.Join(s.Dir, name)
	return dir, s.explain(os.MkdirAll(dir, 0o700))
}

// locked runs change while no other goroutine or program is changing a folder.
func locked(dir string, change func() error) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX); err != nil {
		return err
	}
	return change()
}

// saveFolder makes a folder of files appear whole, or not at all.
func (s *Store) saveFolder(parent, name string, files map[string][]byte) error {
	s.sweepUnfinished()
	return s.withRoom(func() error { return s.writeFolder(parent, name, files) })
}

func (s *Store) writeFolder(parent, name string, files map[string][]byte) error {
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

// flushDisk waits until all that was written to a folder's disk is there.
func flushDisk(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(unix.Syncfs(int(folder.Fd())), folder.Close())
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

// names lists a folder in no order. One that is not there is empty.
func names(dir string) ([]string, error) {
	folder, err := os.Open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer folder.Close()
	return folder.Readdirnames(0)
}
