package store

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// board is what never changes of each handoff, kept in memory. It follows the folder, whichever program changes that.
type board struct {
	mutex   sync.Mutex
	entries []*entry // the newest first; replaced, never changed
	read    time.Time
	stamp   time.Time // of the folder, when it was read
}

type entry struct {
	token          Token
	id, code, name string
	record
}

// entries returns every handoff that can be read.
func (s *Store) entries() ([]*entry, error) {
	b, dir := &s.board, filepath.Join(s.Dir, handoffsDir)
	asked := time.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	info, err := os.Stat(dir)
	if err != nil {
		_, err = names(dir)
		return nil, err
	}
	// A folder's time is coarse, so it shows that nothing has changed only once it is well past.
	if b.read.After(asked) || info.ModTime().Equal(b.stamp) && b.read.Sub(b.stamp) > 2*time.Second {
		return b.entries, nil
	}
	b.read, b.stamp = time.Now(), info.ModTime()
	tokens, err := names(dir)
	if err != nil {
		b.read = time.Time{}
		return nil, err
	}
	unread := make(map[Token]bool, len(tokens))
	for _, token := range tokens {
		unread[Token(token)] = true
	}
	entries := make([]*entry, 0, len(tokens))
	for _, e := range b.entries {
		if unread[e.token] {
			entries = append(entries, e)
			delete(unread, e.token)
		}
	}
	for token := range unread {
		if h, err := s.read(token); err == nil { // Its own link says what is wrong with one that is damaged.
			h.Notes = nil
			entries = append(entries, &entry{token: token, id: token.ID(), code: token.Code(), name: plain(h.Name), record: h.record})
		}
	}
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Or(b.Created.Compare(a.Created), strings.Compare(a.id, b.id)) })
	b.entries = entries
	return entries, nil
}

// plain returns text in capitals, with only its letters and digits, and no accents.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

// Find returns the newest handoffs whose short code or first name starts with a query, after skipping some, and how many there are in all.
func (s *Store) Find(query string, skip, most int) (found []Handoff, total int, err error) {
	entries, err := s.entries()
	start, expired := plain(query), s.expiry()
	if start == "" && strings.TrimSpace(query) != "" {
		return nil, 0, err
	}
	for _, e := range entries {
		if expired(&e.record) || !strings.HasPrefix(e.name, start) && (len(start) < 3 || !strings.HasPrefix(e.code, start)) {
			continue
		}
		if total++; total > skip && len(found) < most {
			if h, err := s.Handoff(e.token); err == nil {
				found = append(found, h)
			}
		}
	}
	return found, total, err
}

// HandoffByID returns the handoff whose token has an ID, or fs.ErrNotExist.
func (s *Store) HandoffByID(id string) (Handoff, error) {
	entries, err := s.entries()
	if i := slices.IndexFunc(entries, func(e *entry) bool { return e.id == id }); i >= 0 {
		return s.Handoff(entries[i].token)
	}
	return Handoff{}, cmp.Or(err, fs.ErrNotExist)
}
