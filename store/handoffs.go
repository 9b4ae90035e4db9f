package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

const (
	handoffsDir = "handoffs"
	recordFile  = "record.json"
)

// The files of each revision of a handoff.
const (
	ModelFile   = "handoff.glb"
	SummaryFile = "handoff.json"
)

// PictureFile returns the name of a view or the portrait.
func PictureFile(name string) string { return name + ".jpg" }

// SmallFile returns the name of a picture's small copy.
func SmallFile(name string) string { return name + "-small.jpg" }

// DefaultLifetime is how long a link lasts unless the store says otherwise.
const DefaultLifetime = 90 * 24 * time.Hour

// MostRevisions is how many looks one link holds, with the original.
const MostRevisions = 50

// ErrExpired is the answer to a link that has had its time. It is also fs.ErrNotExist.
var ErrExpired = fmt.Errorf("the link has expired: %w", fs.ErrNotExist)

// Label is what the board shows of a handoff.
type Label struct {
	Name  string `json:"name"` // the client's first name, if they gave it
	Style string `json:"style"`
	// Private keeps a new handoff out of the bucket, as its client was not told of one.
	Private bool `json:"-"`
	// Personal says that it may hold the client's face or photo. It stays out of the bucket, and travels only over TLS.
	Personal bool `json:"personal,omitempty"`
}

// record is the one file of a handoff that changes.
type record struct {
	versioned
	Label
	Created   time.Time     `json:"created"`
	Expires   time.Time     `json:"expires,omitzero"`    // zero for never
	Skew      time.Duration `json:"skew_ns,omitempty"`   // the steady clock less the wall clock, when it was made
	Published bool          `json:"published,omitempty"` // it belongs in the bucket too
	Notes     []Note        `json:"notes,omitempty"`
}

// Handoff is a look, its revisions and what has been said about them.
type Handoff struct {
	record
	Token     Token
	Revisions int // the original is the first

	dir string
}

// Dir returns the folder of a revision's files.
func (h Handoff) Dir(revision int) string {
	if revision == 1 {
		return h.dir
	}
	return filepath.Join(h.dir, strconv.Itoa(revision))
}

// SaveHandoff writes files into a new handoff. When it returns a token they are
// all on disk; when it fails, none are.
func (s *Store) SaveHandoff(label Label, files map[string][]byte) (Token, error) {
	parent, err := s.folder(handoffsDir)
	if err != nil {
		return "", err
	}
	clock, err := s.stamp()
	if err != nil {
		return "", err
	}
	token, now, skew := newToken(), s.now(), clock.Steady.Sub(clock.Last.Wall).Round(time.Second)
	all := map[string][]byte{}
	maps.Copy(all, files)
	if all[recordFile], err = json.Marshal(record{versioned{version}, label, now, now.Add(cmp.Or(s.Lifetime, DefaultLifetime)), skew, s.Bucket != nil && !label.Private && !label.Personal, nil}); err == nil {
		err = s.saveFolder(parent, string(token), all)
	}
	if err != nil {
		return "", s.explain(err)
	}
	return token, nil
}

// Handoff returns a handoff, or fs.ErrNotExist.
func (s *Store) Handoff(token Token) (Handoff, error) {
	h, err := s.read(token)
	if err == nil && s.expiry()(&h.record) {
		return Handoff{}, ErrExpired
	}
	for h.Revisions = 1; err == nil; h.Revisions++ {
		if _, missing := os.Stat(h.Dir(h.Revisions + 1)); missing != nil {
			break
		}
	}
	return h, err
}

func (s *Store) read(token Token) (Handoff, error) {
	if !tokenShape.MatchString(string(token)) {
		return Handoff{}, fs.ErrNotExist
	}
	h := Handoff{Token: token, dir: filepath.Join(s.Dir, handoffsDir, string(token))}
	err := readJSON(filepath.Join(h.dir, recordFile), &h.record)
	if errors.Is(err, fs.ErrNotExist) {
		h.record, err = firstRecord(h.dir)
	}
	return h, hidePath(err)
}

// firstRecord stands in for that of a handoff from before there were any. Those were saved as never expiring.
func firstRecord(dir string) (record, error) {
	path := filepath.Join(dir, SummaryFile)
	info, err := os.Stat(path)
	if err != nil {
		return record{}, err
	}
	var summary struct {
		Look struct{ Recipe struct{ Name string } }
	}
	err = readJSON(path, &summary)
	return record{versioned: versioned{version}, Label: Label{Style: summary.Look.Recipe.Name}, Created: info.ModTime()}, err
}

// amend changes a handoff's record.
func (s *Store) amend(token Token, change func(*Handoff) error) error {
	h, err := s.Handoff(token)
	if err != nil {
		return err
	}
	return hidePath(locked(h.dir, func() error {
		if h, err = s.Handoff(token); err == nil {
			err = change(&h)
		}
		if err != nil {
			return err
		}
		return s.writeJSON(filepath.Join(h.dir, recordFile), h.record)
	}))
}

// Revise adds a revision to a handoff, and returns its number. by is who made it.
func (s *Store) Revise(token Token, by, style string, files map[string][]byte) (revision int, err error) {
	err = s.amend(token, func(h *Handoff) error {
		if h.Revisions >= MostRevisions {
			return fmt.Errorf("one link holds at most %d looks", MostRevisions)
		}
		revision, h.Style = h.Revisions+1, style
		h.Notes = append(h.Notes, Note{At: s.now(), Kind: Revised, By: by, Revision: revision})
		return s.explain(s.saveFolder(h.dir, strconv.Itoa(revision), files))
	})
	return revision, err
}

// DeleteHandoff removes a handoff from the disk, with all its revisions and notes. It need not be readable.
func (s *Store) DeleteHandoff(token Token) error {
	if !tokenShape.MatchString(string(token)) {
		return fs.ErrNotExist
	}
	err := s.remove(token)
	if err == nil {
		s.markGone(token.ID())
		s.changed()
	}
	return err
}

func (s *Store) remove(token Token) error {
	dir := filepath.Join(s.Dir, handoffsDir, string(token))
	// A rename ends the link at once, and needs no room on a full disk.
	gone := filepath.Join(s.Dir, unfinished+token.ID())
	return hidePath(locked(dir, func() error {
		if err := os.Rename(dir, gone); err != nil {
			return err
		}
		return errors.Join(flush(filepath.Dir(dir)), os.RemoveAll(gone))
	}))
}
