package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// index is what the bucket has of one handoff. Units only ever add to it, and name revisions by
// their contents, so two that change it at once each find the other's part missing and put it back.
type index struct {
	versioned
	Name      string          `json:"name"`
	Created   time.Time       `json:"created"`
	Expires   time.Time       `json:"expires"` // by the bucket's clock
	Revisions []indexRevision `json:"revisions"`
	Notes     []Note          `json:"notes"`
}

type indexRevision struct {
	Sum   string   `json:"sum"`
	Style string   `json:"style"`
	Files []string `json:"files"`
}

var revisionFile = regexp.MustCompile(`^(handoff\.(glb|json)|[a-z-]{1,20}\.jpg)$`)

// readRevision returns a revision's files, and their name in the bucket.
func readRevision(dir string) (r indexRevision, files map[string][]byte, err error) {
	entries, err := os.ReadDir(dir)
	files = map[string][]byte{}
	for _, entry := range entries {
		if revisionFile.MatchString(entry.Name()) && err == nil {
			r.Files = append(r.Files, entry.Name())
			files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name()))
		}
	}
	r.Sum = sumOfRevision(r.Files, files)
	return r, files, hidePath(err)
}

func sumOfRevision(names []string, files map[string][]byte) string {
	var sums []byte
	for _, name := range names {
		sums = fmt.Appendln(sums, name, sumOf(files[name]))
	}
	return sumOf(sums)[:16]
}

func (x index) number(sum string) int {
	return 1 + slices.IndexFunc(x.Revisions, func(r indexRevision) bool { return r.Sum == sum })
}

func (b *Bucket) index(ctx context.Context, token Token) (x index, etag string, err error) {
	text, etag, err := b.get(ctx, indexFolder+string(token))
	if err != nil {
		return x, "", err
	}
	if json.Unmarshal(text, &x) != nil || x.Version != version || len(x.Revisions) == 0 {
		return x, "", fmt.Errorf("the bucket's look %s is damaged, or from a newer version", token.Code())
	}
	return x, etag, nil
}

func (b *Bucket) download(ctx context.Context, token Token, r indexRevision) (files map[string][]byte, err error) {
	files = map[string][]byte{}
	for _, name := range r.Files {
		if revisionFile.MatchString(name) {
			if files[name], _, err = b.get(ctx, publicFolder+string(token)+"/"+r.Sum+"/"+name); err != nil {
				return nil, err
			}
		}
	}
	if sumOfRevision(r.Files, files) != r.Sum {
		return nil, fmt.Errorf("the bucket's look %s is damaged", token.Code())
	}
	return files, nil
}

// withNotes adds the notes that are missing, in order of time.
func withNotes(notes, more []Note) []Note {
	all := slices.Clone(notes)
	for _, n := range more {
		if !slices.ContainsFunc(all, func(m Note) bool { return m.At.Equal(n.At) && m.Kind == n.Kind && m.By == n.By && m.Text == n.Text }) {
			all = append(all, n)
		}
	}
	slices.SortStableFunc(all, func(a, b Note) int { return a.At.Compare(b.At) })
	return all
}

// renumbered returns notes with their revisions counted as in another index.
func renumbered(from, to index) (notes []Note) {
	for _, note := range from.Notes {
		if note.Revision >= 1 && note.Revision <= len(from.Revisions) {
			note.Revision = to.number(from.Revisions[note.Revision-1].Sum)
			notes = append(notes, note)
		}
	}
	return notes
}

// adopt stores the first revision of another unit's handoff.
func (s *Store) adopt(ctx context.Context, token Token, x index, bucketNow time.Time) error {
	files, err := s.Bucket.download(ctx, token, x.Revisions[0])
	if err != nil {
		return err
	}
	parent, err := s.folder(handoffsDir)
	if err != nil {
		return err
	}
	clock, err := s.stamp()
	if err != nil {
		return err
	}
	r := record{versioned: versioned{version}, Label: Label{Name: x.Name, Style: x.Revisions[0].Style}, Created: x.Created, Expires: x.Expires, Published: true}
	r.Skew = clock.Steady.Sub(bucketNow)
	files[recordFile], _ = json.Marshal(r)
	return s.explain(s.saveFolder(parent, string(token), files))
}

// indexOf describes a stored handoff, but for its revisions' styles.
func indexOf(h Handoff) (x index, err error) {
	x = index{versioned: versioned{version}, Name: h.Name, Created: h.Created, Notes: h.Notes}
	for n := 1; n <= h.Revisions && err == nil; n++ {
		var r indexRevision
		r, _, err = readRevision(h.Dir(n))
		r.Style = h.Style
		x.Revisions = append(x.Revisions, r)
	}
	return x, err
}

// pull adds to a handoff what the bucket has and it lacks.
func (s *Store) pull(ctx context.Context, h Handoff, remote index) error {
	local, err := indexOf(h)
	fetched := map[string]map[string][]byte{}
	for _, r := range remote.Revisions {
		if err == nil && local.number(r.Sum) == 0 {
			fetched[r.Sum], err = s.Bucket.download(ctx, h.Token, r)
		}
	}
	if err != nil {
		return err
	}
	return s.amend(h.Token, func(h *Handoff) (err error) {
		if local, err = indexOf(*h); err != nil { // It may have changed during the download.
			return err
		}
		for _, r := range remote.Revisions {
			if local.number(r.Sum) == 0 {
				local.Revisions, h.Style = append(local.Revisions, r), r.Style
				if err := s.saveFolder(h.dir, strconv.Itoa(len(local.Revisions)), fetched[r.Sum]); err != nil {
					return s.explain(err)
				}
			}
		}
		h.Notes = withNotes(h.Notes, renumbered(remote, local))
		return nil
	})
}

// push adds to the bucket what a handoff has and it lacks, the index last. It returns the index's ETag, or "" if there was nothing to add.
func (s *Store) push(ctx context.Context, h Handoff, remote index) (etag string, err error) {
	local, err := indexOf(h)
	if err != nil {
		return "", err
	}
	folder, had := publicFolder+string(h.Token)+"/", len(remote.Revisions)+len(remote.Notes)
	for i, r := range local.Revisions {
		if remote.number(r.Sum) > 0 {
			continue
		}
		_, files, err := readRevision(h.Dir(i + 1))
		for name, data := range files {
			if err == nil {
				_, err = s.Bucket.put(ctx, folder+r.Sum+"/"+name, data)
			}
		}
		if err != nil {
			return "", err
		}
		remote.Revisions = append(remote.Revisions, r)
	}
	if remote.Notes = withNotes(remote.Notes, renumbered(local, remote)); len(remote.Revisions)+len(remote.Notes) == had {
		return "", nil
	}
	var page bytes.Buffer
	if err := s.Bucket.Page(&page, h, func(name string) string { return local.Revisions[h.Revisions-1].Sum + "/" + name }); err != nil {
		return "", hidePath(err)
	}
	if _, err := s.Bucket.put(ctx, folder+pageFile, page.Bytes()); err != nil {
		return "", err
	}
	text, _ := json.Marshal(remote)
	return s.Bucket.put(ctx, indexFolder+string(h.Token), text)
}

// exchange makes one handoff the same here and in the bucket, whichever has it.
func (s *Store) exchange(ctx context.Context, token Token, bucketNow time.Time) error {
	remote, etag, err := s.Bucket.index(ctx, token)
	published := err == nil
	if !published && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if published && !bucketNow.Before(remote.Expires) {
		return s.unpublish(ctx, token)
	}
	h, err := s.Handoff(token)
	if published && errors.Is(err, fs.ErrNotExist) && !errors.Is(err, ErrExpired) && !s.isGone(token.ID()) {
		if err = s.adopt(ctx, token, remote, bucketNow); err == nil {
			h, err = s.Handoff(token)
		}
	}
	if err == nil && published {
		if err = s.pull(ctx, h, remote); err == nil {
			h, err = s.Handoff(token)
		}
	} else if err == nil {
		left := h.Expires.Add(h.Skew).Sub(s.steadyNow().Steady)
		remote = index{versioned: versioned{version}, Name: h.Name, Created: h.Created, Expires: bucketNow.Add(left)}
	}
	if err != nil {
		return err
	}
	pushed, err := s.push(ctx, h, remote)
	if err != nil {
		return err
	} else if pushed != "" {
		etag = pushed
	}
	return s.writeJSON(filepath.Join(h.dir, sentFile), sentOf(h, etag))
}
