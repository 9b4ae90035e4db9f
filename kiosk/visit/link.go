package visit

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"digitalsalon/store"
)

// uploadWait is how long a client waits for the bucket before they get the local link.
const uploadWait = 8 * time.Second

// LinkTo returns a handoff's public link once it is in the bucket, and else the unit's own.
// With an error, that works on this machine alone.
func (s *Salon) LinkTo(ctx context.Context, token store.Token) (link string, public bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, uploadWait)
	defer cancel()
	if link, err = s.Store.Publish(ctx, token); err == nil {
		return link, true, nil
	} else if !errors.Is(err, store.ErrNotPublished) {
		slog.Warn("a handoff waits in the outbox", "cause", err)
	}
	base, err := s.BaseURL()
	if err == nil {
		_ = s.Store.NoteAddress(base, false) // The next link tries again.
	}
	stored, unread := s.Store.Handoff(token)
	return Link(base, token, stored.Personal), false, cmp.Or(unread, err)
}
