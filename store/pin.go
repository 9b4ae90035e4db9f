package store

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

const (
	staffDir = "staff"
	pinFile  = "pin.json"

	freeGuesses = 5
	firstWait   = 30 * time.Second // It doubles with each further guess.
	longestWait = time.Hour
)

// MostPINDigits is the length of the longest PIN.
const MostPINDigits = 12

var pinShape = regexp.MustCompile(fmt.Sprintf(`^[0-9]{4,%d}$`, MostPINDigits))

const (
	ErrNoPIN    Refusal = "This unit has no staff PIN yet. A technician sets one with the command “salon pin”."
	ErrWrongPIN Refusal = "That is not the PIN."
)

type storedPIN struct {
	versioned
	Salt     []byte    `json:"salt"`
	Rounds   int       `json:"rounds"` // of PBKDF2 with SHA-256
	Hash     []byte    `json:"hash"`
	Failures int       `json:"failures"` // in a row
	FailedAt time.Time `json:"failed_at,omitzero"`
}

func (p storedPIN) hash(pin string) ([]byte, error) {
	return pbkdf2.Key(sha256.New, pin, p.Salt, p.Rounds, sha256.Size)
}

// SetPIN replaces the staff PIN, and ends any wait for wrong guesses.
func (s *Store) SetPIN(pin string) error {
	if !pinShape.MatchString(pin) {
		return fmt.Errorf("a PIN is 4 to %d digits", MostPINDigits)
	}
	dir, err := s.folder(staffDir)
	if err != nil {
		return err
	}
	stored := storedPIN{versioned: versioned{version}, Salt: []byte(rand.Text()), Rounds: 600_000}
	if stored.Hash, err = stored.hash(pin); err != nil {
		return err
	}
	return locked(dir, func() error { return s.writeJSON(filepath.Join(dir, pinFile), stored) })
}

// HasPIN reports whether one has been set.
func (s *Store) HasPIN() bool {
	_, err := os.Stat(filepath.Join(s.Dir, staffDir, pinFile))
	return err == nil
}

// CheckPIN returns nil for the staff PIN. After a few wrong guesses it refuses any for a while, through restarts too.
func (s *Store) CheckPIN(pin string) error {
	path := filepath.Join(s.Dir, staffDir, pinFile)
	err := locked(filepath.Dir(path), func() error {
		var stored storedPIN
		if err := readJSON(path, &stored); err != nil {
			return err
		}
		now := s.now()
		if stored.FailedAt.After(now) { // The clock was set back, and the wait starts again.
			stored.FailedAt = now
			if err := s.writeJSON(path, stored); err != nil {
				return err
			}
		}
		if over := stored.Failures - freeGuesses; over >= 0 {
			if left := stored.FailedAt.Add(min(firstWait<<min(over, 10), longestWait)).Sub(now); left > 0 {
				return Refusal("Too many wrong guesses. Try again in " + roughly(left) + ".")
			}
		}
		// A guess counts before it is judged, so that pulling the plug gains nothing.
		stored.Failures, stored.FailedAt = stored.Failures+1, now
		if err := s.writeJSON(path, stored); err != nil {
			return err
		}
		if hash, err := stored.hash(pin); err != nil || subtle.ConstantTimeCompare(hash, stored.Hash) != 1 {
			return ErrWrongPIN
		}
		stored.Failures, stored.FailedAt = 0, time.Time{}
		return s.writeJSON(path, stored)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoPIN
	}
	return err
}

func roughly(wait time.Duration) string {
	if wait <= 90*time.Second {
		return fmt.Sprintf("%.0f seconds", max(math.Ceil(wait.Seconds()), 2))
	}
	return fmt.Sprintf("%.0f minutes", math.Ceil(wait.Minutes()))
}
