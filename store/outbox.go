package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"time"
)

// sentFile holds how far a handoff had come when it last matched the bucket. One that has
// come further is in the outbox, so no crash can lose its place there.
const sentFile = "sent.json"

type sent struct {
	versioned
	ETag      string `json:"etag"` // of its index
	Revisions int    `json:"revisions"`
	Notes     int    `json:"notes"`
}

func sentOf(h Handoff, etag string) sent {
	return sent{versioned{version}, etag, h.Revisions, len(h.Notes)}
}

func (h Handoff) sent() (was sent) {
	_ = readJSON(filepath.Join(h.dir, sentFile), &was) // With none, all of it is sent.
	return was
}

// Outbox counts the handoffs with something that has not reached the bucket.
func (s *Store) Outbox() (waiting int) {
	for _, h := range s.published() {
		if was := h.sent(); was != sentOf(h, was.ETag) {
			waiting++
		}
	}
	return waiting
}

func (s *Store) published() (all []Handoff) {
	entries, _ := s.entries()
	for _, e := range entries {
		if !e.Published {
			continue
		}
		if h, err := s.Handoff(e.token); err == nil {
			all = append(all, h)
		}
	}
	return all
}

// ErrNotPublished is for a handoff whose client was not told of a bucket.
var ErrNotPublished = errors.New("the look is kept on this unit alone")

// firstAnswer is how long a bucket may be silent before the network is taken to be down.
const firstAnswer = 3 * time.Second

// Publish returns a handoff's public link once that opens. If it fails, Sync tries again.
func (s *Store) Publish(ctx context.Context, token Token) (link string, err error) {
	if h, err := s.Handoff(token); err != nil || s.Bucket == nil || !h.Published {
		return "", cmp.Or(err, ErrNotPublished)
	}
	first, cancel := context.WithTimeout(ctx, firstAnswer)
	defer cancel()
	now, err := s.Bucket.checkPrivate(first)
	if err == nil {
		err = s.exchangeUnlessGone(ctx, token, now)
	}
	if err == nil {
		err = s.Bucket.checkPublic(ctx, publicFolder+string(token)+"/"+pageFile)
	}
	if err != nil {
		return "", err
	}
	return s.Bucket.Link(token), nil
}

// exchangeUnlessGone looks before and after, as someone may delete the handoff meanwhile.
func (s *Store) exchangeUnlessGone(ctx context.Context, token Token, bucketNow time.Time) error {
	for _, then := range []func() error{func() error { return s.exchange(ctx, token, bucketNow) }, func() error { return nil }} {
		switch _, _, err := s.Bucket.get(ctx, goneFolder+token.ID()); {
		case err == nil || s.isGone(token.ID()):
			return s.unpublish(ctx, token)
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
		if err := then(); err != nil && !s.isGone(token.ID()) {
			return err
		}
	}
	return nil
}

// unpublish removes a handoff from the bucket and this unit, and leaves word for the others.
func (s *Store) unpublish(ctx context.Context, token Token) error {
	s.markGone(token.ID())
	if err := s.remove(token); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	folder := publicFolder + string(token) + "/"
	_, err := s.Bucket.put(ctx, goneFolder+token.ID(), nil)
	if err != nil {
		return err
	}
	objects, err := s.Bucket.list(ctx, folder, true)
	for name := range objects {
		err = cmp.Or(err, s.Bucket.remove(ctx, folder+name))
	}
	if err != nil {
		return err
	}
	return s.Bucket.remove(ctx, indexFolder+string(token))
}

// Sync makes one pass: deletions first, and then all that is new here or in the bucket.
func (s *Store) Sync(ctx context.Context) error {
	b := s.Bucket
	indexes, err := b.list(ctx, indexFolder, false)
	if err != nil {
		return err
	}
	folders, err := b.list(ctx, publicFolder, false)
	gone, other := b.list(ctx, goneFolder, false)
	if err = cmp.Or(err, other); err != nil {
		return err
	}
	due := map[string]bool{}
	for name := range folders { // It may be half an upload, with no index.
		due[name] = false
	}
	for name := range indexes {
		due[name] = true
	}
	for _, h := range s.published() {
		due[string(h.Token)] = h.sent() != sentOf(h, indexes[string(h.Token)])
	}
	var fault error
	for name := range due {
		token := Token(name)
		if _, marked := gone[token.ID()]; !tokenShape.MatchString(name) {
			delete(due, name)
		} else if marked && s.isGone(token.ID()) && indexes[name] == "" && !b.hasFiles(ctx, token) {
			delete(due, name) // Some servers list a folder for a while after it is emptied.
		} else if marked || s.isGone(token.ID()) {
			fault = cmp.Or(fault, s.unpublish(ctx, token))
			delete(due, name)
		}
	}
	now, err := b.checkPrivate(ctx)
	if err != nil {
		return err
	}
	for name, changed := range due {
		if changed && ctx.Err() == nil {
			one, cancel := context.WithTimeout(ctx, 10*time.Minute)
			if err := s.exchangeUnlessGone(one, Token(name), now); !errors.Is(err, fs.ErrNotExist) {
				fault = cmp.Or(fault, err)
			}
			cancel()
		}
	}
	return cmp.Or(fault, ctx.Err())
}

func (b *Bucket) hasFiles(ctx context.Context, token Token) bool {
	objects, err := b.list(ctx, publicFolder+string(token)+"/", true)
	return err != nil || len(objects) > 0
}

// SyncUntil syncs twice a minute, and soon after any change through this Store. It warns once of each outage.
func (s *Store) SyncUntil(ctx context.Context) {
	for tick, failing := time.Tick(30*time.Second), false; ; {
		pass, cancel := context.WithTimeout(ctx, time.Hour)
		err := s.Sync(pass)
		if cancel(); err != nil && !failing && ctx.Err() == nil {
			s.warn(err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-tick:
		case <-s.changes():
		}
	}
}

func (s *Store) changes() chan struct{} {
	s.bellOnce.Do(func() { s.bell = make(chan struct{}, 1) })
	return s.bell
}

func (s *Store) changed() {
	select {
	case s.changes() <- struct{}{}:
	default:
	}
}
