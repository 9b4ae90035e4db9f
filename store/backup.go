package store

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/google/renameio/v2"
)

const (
	manifestFile = "backup.json"
	// SettingsCopy is where a backup holds the unit's settings file, and where restoring puts it.
	SettingsCopy = "settings.toml"
)

// manifest lists a backup's files, with the SHA-256 of each.
type manifest struct {
	versioned
	Made  time.Time         `json:"made"`
	Files map[string]string `json:"files"`
}

// Contents is what a backup holds, or what a restore brought back.
type Contents struct {
	Path     string `json:"path"`
	Handoffs int    `json:"handoffs"`
	Files    int    `json:"files"`
}

func sumOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// backUp gives put all that cannot be rebuilt, each handoff as it was at one moment, and last the manifest.
func (s *Store) backUp(settings []byte, put func(name string, data []byte, sum string) error) (c Contents, err error) {
	if _, err := os.Stat(s.Dir); err != nil {
		return c, fmt.Errorf("there is no data folder at %s; name it with --data", s.Dir)
	}
	m, files := manifest{versioned{version}, s.now(), map[string]string{}}, os.DirFS(s.Dir)
	add := func(name string, data []byte) error {
		m.Files[name] = sumOf(data)
		return put(name, data, m.Files[name])
	}
	walk := func(folder string) error {
		return fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
			var data []byte
			if err == nil && !entry.IsDir() && path.Dir(name) != invitationsDir {
				if data, err = fs.ReadFile(files, name); err == nil {
					return add(name, data)
				}
			}
			if errors.Is(err, fs.ErrNotExist) { // It has just been removed, or there never was one.
				return nil
			}
			return err
		})
	}
	tokens, err := names(filepath.Join(s.Dir, handoffsDir))
	if err = errors.Join(err, walk(stylesDir), walk(staffDir), walk(goneDir)); err != nil {
		return c, hidePath(err)
	}
	for _, token := range tokens {
		if _, err := s.Handoff(Token(token)); errors.Is(err, ErrExpired) {
			continue
		}
		folder, before := path.Join(handoffsDir, token), len(m.Files)
		err := locked(filepath.Join(s.Dir, folder), func() error { return walk(folder) })
		if len(m.Files) > before {
			c.Handoffs++
		}
		if err != nil && (len(m.Files) > before || !errors.Is(err, fs.ErrNotExist)) {
			return c, hidePath(err)
		}
	}
	if settings != nil {
		if err := add(SettingsCopy, settings); err != nil {
			return c, err
		}
	}
	c.Files = len(m.Files)
	text, _ := json.Marshal(m)
	return c, put(manifestFile, text, sumOf(text))
}

// BackUpToZip writes a backup as one file, which appears whole or not at all.
func (s *Store) BackUpToZip(file string, settings []byte) (Contents, error) {
	draft, err := renameio.NewPendingFile(file, renameio.WithPermissions(0o600), renameio.WithTempDir(filepath.Dir(file)))
	if err != nil {
		return Contents{}, fmt.Errorf("cannot write %s: %w", file, hidePath(err))
	}
	defer func() { _ = draft.Cleanup() }()
	archive := zip.NewWriter(draft)
	c, err := s.backUp(settings, func(name string, data []byte, _ string) error {
		// Pictures and strands hardly compress.
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: s.now()})
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
	if err = errors.Join(err, archive.Close()); err != nil {
		return c, err
	}
	c.Path = file
	return c, draft.CloseAtomicallyReplace()
}

// A daily backup is named by its number, which keeps the order whatever the clock does, and its date.
var dailyName = regexp.MustCompile(`^(\d{6})-\d{4}-\d\d-\d\d$`)

// Dailies lists the daily backups in a folder, the oldest first.
func Dailies(dir string) []string {
	all, _ := names(dir)
	slices.Sort(all)
	return slices.DeleteFunc(all, func(name string) bool { return !dailyName.MatchString(name) })
}

// BackUpDaily adds a backup to a folder of them, and keeps the last of so many days. A file
// that the last one has whole is linked, so together they take little more room than one.
func (s *Store) BackUpDaily(dir string, keep int, settings []byte) (c Contents, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return c, fmt.Errorf("cannot keep backups in %s: %w", dir, hidePath(err))
	}
	err = locked(dir, func() error {
		older, last, number := Dailies(dir), "", 0
		if len(older) > 0 {
			last = older[len(older)-1]
			number, _ = strconv.Atoi(last[:6])
		}
		draft := filepath.Join(dir, unfinished+"backup")
		_ = os.RemoveAll(draft) // What an interrupted one left.
		defer os.RemoveAll(draft)
		c, err = s.backUp(settings, func(name string, data []byte, sum string) error {
			return linkOrWrite(filepath.Join(dir, last, name), filepath.Join(draft, name), data, sum)
		})
		if err != nil {
			return err
		}
		today := s.now().Format(time.DateOnly)
		c.Path = filepath.Join(dir, fmt.Sprintf("%06d-%s", number+1, today))
		if err := errors.Join(flushDisk(draft), os.Rename(draft, c.Path), flush(dir)); err != nil {
			return err
		}
		for _, name := range slices.Backward(older) {
			if name[7:] != today && keep > 1 {
				keep--
			} else if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
				return hidePath(err)
			}
		}
		return nil
	})
	return c, err
}

func linkOrWrite(earlier, to string, data []byte, sum string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	if kept, err := os.ReadFile(earlier); err == nil && sumOf(kept) == sum && os.Link(earlier, to) == nil {
		return nil
	}
	// A backup must never be why a handoff cannot be saved.
	if free, err := freeSpace(filepath.Dir(to)); err == nil && free < LowSpace {
		return errors.New("the disk is too full for a backup; free some space, or set `backups` to a folder on another disk")
	}
	return os.WriteFile(to, data, 0o600)
}
