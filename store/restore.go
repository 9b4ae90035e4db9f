package store

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// OnConflict is what restoring does with a file that the data folder has in another form.
type OnConflict int

const (
	Refuse OnConflict = iota // and change nothing
	Keep
	Replace
)

// mostBackupFile is far above any file that the store writes.
const mostBackupFile = 256 << 20

func readLimited(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, mostBackupFile))
}

// Restore brings back a backup: a zip file, a daily backup, or the last in a folder of them. It checks
// all of it before it changes anything, removes nothing, and leaves out what someone has since removed.
func (s *Store) Restore(from string, policy OnConflict) (c Contents, err error) {
	if dailies := Dailies(from); len(dailies) > 0 {
		from = filepath.Join(from, dailies[len(dailies)-1])
	}
	files := os.DirFS(from)
	if info, err := os.Stat(from); err != nil {
		return c, err
	} else if !info.IsDir() {
		archive, err := zip.OpenReader(from)
		if err != nil {
			return c, fmt.Errorf("%s is not a whole backup: %w", from, err)
		}
		defer archive.Close()
		files = archive
	}
	var m manifest
	if text, err := readLimited(files, manifestFile); err != nil || json.Unmarshal(text, &m) != nil {
		return c, fmt.Errorf("%s is not a backup, as it has no readable %s", from, manifestFile)
	} else if m.Version != version {
		return c, fmt.Errorf("the backup has version %d, and this program reads version %d; upgrade it first", m.Version, version)
	}
	draft, err := s.newDraft()
	if err != nil {
		return c, s.explain(err)
	}
	defer os.RemoveAll(draft)
	if c, err = s.stage(files, m, draft, policy); err != nil {
		return c, err
	}
	c.Path = from
	return c, s.explain(errors.Join(flushDisk(draft), merge(draft, s.Dir), flushDisk(s.Dir)))
}

// stage checks the files that are to be restored, and copies them to a draft.
func (s *Store) stage(files fs.FS, m manifest, draft string, policy OnConflict) (c Contents, err error) {
	conflicts, handoffs := map[string]int{}, map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(m.Files)) {
		top, rest, _ := strings.Cut(name, "/")
		token, _, _ := strings.Cut(rest, "/")
		if !fs.ValidPath(name) || !slices.Contains([]string{handoffsDir, stylesDir, staffDir, goneDir, SettingsCopy}, top) {
			return c, fmt.Errorf("the backup names a file that no backup has: %.60q", name)
		}
		if phone, ok := strings.CutPrefix(name, phonesDir+"/"); ok && s.isGone(phone) || top == handoffsDir && s.isGone(Token(token).ID()) {
			continue
		}
		if present, err := os.ReadFile(filepath.Join(s.Dir, name)); err == nil {
			if sumOf(present) == m.Files[name] || policy == Keep {
				continue
			}
			conflicts[top]++
		}
		data, err := readLimited(files, name)
		if err != nil || sumOf(data) != m.Files[name] {
			return c, fmt.Errorf("the backup is damaged in %s, so nothing was restored; try an earlier one", top)
		}
		to := filepath.Join(draft, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), os.WriteFile(to, data, 0o600)); err != nil {
			return c, s.explain(err)
		}
		if c.Files++; top == handoffsDir {
			handoffs[token] = true
		}
	}
	if c.Handoffs = len(handoffs); policy != Refuse || len(conflicts) == 0 {
		return c, nil
	}
	var places []string
	for _, top := range slices.Sorted(maps.Keys(conflicts)) {
		places = append(places, fmt.Sprintf("%d in %s", conflicts[top], top))
	}
	return c, fmt.Errorf("files in the data folder differ from the backup's (%s), so nothing was restored; choose --keep or --replace", strings.Join(places, ", "))
}

// merge moves all that is in one folder into another. A folder that is new there appears whole.
func merge(from, to string) error {
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
		if _, missing := os.Stat(target); missing == nil && entry.IsDir() {
			err = errors.Join(err, locked(target, func() error { return merge(source, target) }))
		} else {
			err = errors.Join(err, os.Rename(source, target))
		}
	}
	return err
}
