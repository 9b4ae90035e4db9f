package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Files are named by the ID of a secret, so the folder holds none that a phone could use.
const (
	invitationsDir = staffDir + "/invitations"
	phonesDir      = staffDir + "/phones"
)

// InvitationLifetime is how long a pairing code can be used.
const InvitationLifetime = 10 * time.Minute

// MostPhoneName is the most characters in a phone's name.
const MostPhoneName = 40

type invitation struct {
	versioned
	Made time.Time `json:"made"`
}

// Phone is a stylist's phone that may see the board.
type Phone struct {
	ID     string    `json:"id"`
	Name   string    `json:"name"`
	Paired time.Time `json:"paired"`
}

type storedPhone struct {
	versioned
	Phone
}

// Invite returns a secret with which one phone can pair, once.
func (s *Store) Invite() (Token, error) {
	dir, err := s.folder(invitationsDir)
	if err != nil {
		return "", err
	}
	older, _ := names(dir)
	for _, id := range older {
		if !s.stands(id) {
			_ = os.Remove(filepath.Join(dir, id))
		}
	}
	secret := newToken()
	return secret, s.writeJSON(filepath.Join(dir, secret.ID()), invitation{versioned{version}, s.now()})
}

func (s *Store) stands(id string) bool {
	var stored invitation
	return readJSON(filepath.Join(s.Dir, invitationsDir, id), &stored) == nil && s.now().Sub(stored.Made).Abs() < InvitationLifetime
}

// Invited reports whether an invitation can still be used.
func (s *Store) Invited(secret Token) bool { return s.stands(secret.ID()) }

// Withdraw ends an invitation. It fails if that was already used or withdrawn.
func (s *Store) Withdraw(secret Token) error {
	return os.Remove(filepath.Join(s.Dir, invitationsDir, secret.ID()))
}

// Pair uses up an invitation, and returns the secret that the phone keeps.
func (s *Store) Pair(invited Token, name string) (Token, error) {
	dir, err := s.folder(phonesDir)
	if err != nil {
		return "", err
	}
	if !s.Invited(invited) || s.Withdraw(invited) != nil {
		return "", fs.ErrNotExist
	}
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r <= ' ' || r >= 0x7f && r <= 0xa0 }), " "))
	secret := newToken()
	phone := Phone{secret.ID(), cmp.Or(string(letters[:min(len(letters), MostPhoneName)]), "Stylist"), s.now()}
	return secret, s.writeJSON(filepath.Join(dir, phone.ID), storedPhone{versioned{version}, phone})
}

// Phone returns the phone that keeps a secret, if it is still paired.
func (s *Store) Phone(secret Token) (Phone, bool) {
	phone, err := s.phone(secret.ID())
	return phone, err == nil
}

func (s *Store) phone(id string) (Phone, error) {
	var stored storedPhone
	err := readJSON(filepath.Join(s.Dir, phonesDir, id), &stored)
	return stored.Phone, err
}

// Phones lists those that are paired, the newest first.
func (s *Store) Phones() ([]Phone, error) {
	ids, err := names(filepath.Join(s.Dir, phonesDir))
	phones := []Phone{}
	for _, id := range ids {
		if phone, err := s.phone(id); err == nil {
			phones = append(phones, phone)
		}
	}
	slices.SortFunc(phones, func(a, b Phone) int { return cmp.Or(b.Paired.Compare(a.Paired), strings.Compare(a.ID, b.ID)) })
	return phones, err
}

// Revoke shuts a phone out, from its next request on.
func (s *Store) Revoke(phone Phone) error {
	dir := filepath.Join(s.Dir, phonesDir)
	s.markGone(filepath.Base(phone.ID))
	return s.explain(errors.Join(os.RemoveAll(filepath.Join(dir, filepath.Base(phone.ID))), flush(dir)))
}

// Certificate returns the unit's own TLS certificate and key. If there is none or fits rejects it, renew makes the next.
func (s *Store) Certificate(fits func(pem []byte) bool, renew func() ([]byte, error)) (pem []byte, err error) {
	dir, err := s.folder(staffDir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "tls.pem")
	if pem, err = os.ReadFile(path); err == nil && fits(pem) {
		return pem, nil
	}
	err = locked(dir, func() error {
		if pem, err = os.ReadFile(path); err == nil && fits(pem) { // Another program was quicker.
			return nil
		}
		if pem, err = renew(); err != nil {
			return err
		}
		return s.replace(path, pem)
	})
	return pem, err
}
