package store

import (
	"context"
	"os"
	"path/filepath"
	"time"
)

const summonsDir = "summons"

// SummonsInterval is how often a free kiosk should look for one.
const SummonsInterval = 200 * time.Millisecond

// ErrKioskBusy is the answer when no kiosk takes a summons.
const ErrKioskBusy Refusal = "The kiosk is in use, or switched off. Tap Done on its screen, and try again."

// Summons asks the kiosk on this data folder to open a handoff.
type Summons struct {
	Token    Token  `json:"token"`
	Revision int    `json:"revision"`
	By       string `json:"by"` // who any revision will be from
}

type storedSummons struct {
	versioned
	Summons
	At time.Time `json:"at"`
}

const summonsLifetime = 10 * SummonsInterval

// Summon returns once the kiosk has taken a summons. One that it does not take at once is withdrawn, so a look never
// turns up before a stranger.
func (s *Store) Summon(ctx context.Context, summons Summons) error {
	dir, err := s.folder(summonsDir)
	if err != nil {
		return err
	}
	path := filepath.Join(dir, newToken().ID())
	if err := s.writeJSON(path, storedSummons{versioned{version}, summons, time.Now()}); err != nil {
		return err
	}
	for start := time.Now(); time.Since(start) < summonsLifetime && ctx.Err() == nil; time.Sleep(SummonsInterval / 10) {
		if _, err := os.Stat(path); err != nil {
			return nil
		}
	}
	if os.Remove(path) != nil { // Whoever removes the file has it.
		return nil
	}
	return ErrKioskBusy
}

// TakeSummons returns one that is waiting, if any.
func (s *Store) TakeSummons() (Summons, bool) {
	dir := filepath.Join(s.Dir, summonsDir)
	waiting, _ := names(dir)
	for _, name := range waiting {
		var stored storedSummons
		path := filepath.Join(dir, name)
		if err := readJSON(path, &stored); os.Remove(path) == nil && err == nil && time.Since(stored.At).Abs() < 3*summonsLifetime {
			return stored.Summons, true
		}
	}
	return Summons{}, false
}
