package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const day = 24 * time.Hour

func TestNoJumpOfTheClockExpiresAnythingEarly(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		truth := time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
		var wrongBy, uptime time.Duration
		boots := 0
		s := &Store{Dir: t.TempDir(), Clock: func() time.Time { return truth.Add(wrongBy) }}
		s.clocks = func() reading { return reading{s.Clock(), strconv.Itoa(boots), uptime, wrongBy == 0} }
		made := map[Token]time.Time{}
		for range 8 {
			switch span := day * time.Duration(rapid.IntRange(0, 70).Draw(r, "days")); rapid.IntRange(0, 4).Draw(r, "event") {
			case 0:
				made[save(t, s, "")] = truth
			case 1:
				truth, uptime = truth.Add(span), uptime+span
			case 2:
				truth, uptime, boots = truth.Add(span), 0, boots+1
			case 3:
				wrongBy = 50 * (span - 35*day)
			case 4:
				wrongBy = 0
			}
			if err := s.Tend(); err != nil {
				r.Fatal(err)
			}
			for token, at := range made {
				if _, err := s.Handoff(token); err != nil && truth.Sub(at) < DefaultLifetime {
					r.Fatalf("after %v it gives %v", truth.Sub(at), err)
				}
			}
		}
	})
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
