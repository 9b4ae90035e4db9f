package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const day = 24 * time.Hour

// jumpy is a unit whose wall clock may be wrong, and that may be switched off.
type jumpy struct {
	*Store
	truth           time.Time
	wrongBy, uptime time.Duration
	boots           int
	made            map[Token]time.Time
}

func newJumpy(t *testing.T) *jumpy {
	u := &jumpy{truth: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), made: map[Token]time.Time{}}
	u.Store = &Store{Dir: t.TempDir(), Clock: func() time.Time { return u.truth.Add(u.wrongBy) }}
	u.clocks = func() reading { return reading{u.Clock(), strconv.Itoa(u.boots), u.uptime, u.wrongBy == 0} }
	return u
}

// live goes through one event, and reports a link that ended early.
func (u *jumpy) live(t *testing.T, event string, span time.Duration) error {
	switch event {
	case "save":
		u.made[save(t, u.Store, "")] = u.truth
	case "on":
		u.truth, u.uptime = u.truth.Add(span), u.uptime+span
	case "off":
		u.truth, u.uptime, u.boots = u.truth.Add(span), 0, u.boots+1
	case "jump":
		u.wrongBy = 50 * (span - 35*day)
	case "sync":
		u.wrongBy = 0
	}
	if err := u.Tend(); err != nil {
		return err
	}
	for token, at := range u.made {
		if _, err := u.Handoff(token); err != nil && u.truth.Sub(at) < DefaultLifetime {
			return fmt.Errorf("after %v it gives %w", u.truth.Sub(at), err)
		}
	}
	return nil
}

func TestNoJumpOfTheClockExpiresAnythingEarly(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		u := newJumpy(t)
		for range 8 {
			event := rapid.SampledFrom([]string{"save", "on", "off", "jump", "sync"}).Draw(r, "event")
			if err := u.live(t, event, day*time.Duration(rapid.IntRange(0, 70).Draw(r, "days"))); err != nil {
				r.Fatal(err)
			}
		}
	})
}

func TestTimeSpentOffBeforeALinkWasMadeDoesNotCountAgainstIt(t *testing.T) {
	u := newJumpy(t)
	if err := errors.Join(u.live(t, "save", 0), u.live(t, "jump", 0), u.live(t, "off", 49*day), u.live(t, "save", 0), u.live(t, "on", 41*day), u.live(t, "sync", 0)); err != nil {
		t.Fatal(err)
	}
}

func TestAnExpiredHandoffLeavesTheDiskAndThenTheBackups(t *testing.T) {
	s, now := ticking(t)
	backups := t.TempDir()
	save(t, s, "Expiring")
	for passed := 88; passed < 94; passed++ {
		*now = time.Date(2027, 1, 4+passed, 10, 0, 0, 0, time.UTC)
		if _, err := s.BackUpDaily(backups, 3, nil); errors.Join(err, s.Tend()) != nil {
			t.Fatal(err)
		}
		if holds(s.Dir, "Expiring") != (passed < 90) || holds(backups, "Expiring") != (passed < 92) {
			t.Errorf("on day %d the disk has it: %v; the backups: %v", passed, holds(s.Dir, "Expiring"), holds(backups, "Expiring"))
		}
	}
}

func TestAHandoffFromANewerVersionIsLeftUntouched(t *testing.T) {
	s, now := ticking(t)
	token := save(t, s, "")
	path, newer := filepath.Join(s.Dir, handoffsDir, string(token), recordFile), `{"version":2,"expires":"2027-01-05T00:00:00Z"}`
	_ = os.WriteFile(path, []byte(newer), 0o600)
	*now = now.Add(400 * day)
	_, err := s.Handoff(token)
	_, _ = s.Tend(), s.AddNote(token, Note{Kind: Approved, Revision: 1})
	if kept, _ := os.ReadFile(path); string(kept) != newer || err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("it gives %v, and holds %s", err, kept)
	}
}
