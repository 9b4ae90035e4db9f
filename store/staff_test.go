package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// holds reports whether any file or name in a folder has a secret in it.
func holds(dir, secret string) (found bool) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path)
		found = found || bytes.Contains(data, []byte(secret)) || strings.Contains(filepath.Base(path), secret)
		return nil
	})
	return found
}

func TestThePINHasNoDefaultAndGuessesAreRationed(t *testing.T) {
	s, now := ticking(t)
	for _, pin := range []string{"", "0000", "1234"} {
		if err := s.CheckPIN(pin); !errors.Is(err, ErrNoPIN) {
			t.Errorf("%q gives %v", pin, err)
		}
	}
	for _, pin := range []string{"", "123", "12a4", "1234\n", "1234567890123"} {
		if s.SetPIN(pin) == nil || s.HasPIN() {
			t.Fatalf("%q was set", pin)
		}
	}
	const pin = "48213907"
	if err := errors.Join(s.SetPIN(pin), s.CheckPIN(pin)); err != nil || holds(s.Dir, pin) {
		t.Fatalf("%v, or the PIN is on disk", err)
	}
	for range freeGuesses {
		if err := s.CheckPIN("1111"); !errors.Is(err, ErrWrongPIN) {
			t.Fatal(err)
		}
	}
	restarted := &Store{Dir: s.Dir, Clock: s.Clock}
	for _, step := range []struct {
		wait      time.Duration
		pin, want string
	}{{29 * time.Second, pin, "Too many"}, {time.Second, "2222", "not the PIN"}, {59 * time.Second, pin, "Too many"}, {-time.Hour, pin, "60 seconds"}} {
		*now = now.Add(step.wait)
		if err := restarted.CheckPIN(step.pin); err == nil || !strings.Contains(err.Error(), step.want) {
			t.Errorf("%+v gives %v", step, err)
		}
	}
	if *now = now.Add(time.Minute); s.CheckPIN(pin) != nil || !errors.Is(s.CheckPIN("3333"), ErrWrongPIN) {
		t.Error("the right PIN does not end the wait")
	}
}

func TestAnInvitationPairsOnePhoneOnce(t *testing.T) {
	s, now := ticking(t)
	late, _ := s.Invite()
	*now = now.Add(InvitationLifetime)
	invited, _ := s.Invite()
	if _, err := s.Pair(late, ""); !errors.Is(err, fs.ErrNotExist) || holds(s.Dir, string(invited)) {
		t.Errorf("a late one gives %v, or the secret is on disk", err)
	}
	var racing sync.WaitGroup
	var won atomic.Value
	for range 8 {
		racing.Go(func() {
			if secret, err := s.Pair(invited, " chair\x1b\ntwo "); err == nil && won.Swap(secret) != nil {
				t.Error("two phones were paired")
			}
		})
	}
	racing.Wait()
	secret := won.Load().(Token)
	phone, paired := s.Phone(secret)
	if _, byID := s.Phone(Token(phone.ID)); !paired || byID || phone.Name != "chair two" || holds(s.Dir, string(secret)) {
		t.Fatalf("paired %+v", phone)
	}
	err := s.Revoke(phone)
	if _, paired = s.Phone(secret); err != nil || paired {
		t.Errorf("it is still paired: %v", err)
	}
}
