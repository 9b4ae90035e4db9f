package visit

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"image"
	"io"
	"sync"

	"digitalsalon/engine/photo"
	"digitalsalon/store"
)

// Inbox takes one photo from one phone, while the kiosk shows its code. It is in memory alone, and safe for concurrent use.
type Inbox struct {
	mutex sync.Mutex
	slot  *Slot
}

// Slot is an invitation to send a photo.
type Slot struct {
	Selfie bool // or else it is of a haircut
	// Stirred hears that the phone has opened its page, or begun to send.
	Stirred func()
	// Take gets the photo, or why it could not be read, and returns why it will not do.
	Take func(*image.RGBA, error) error

	token   store.Token
	tries   int
	sending sync.Mutex
}

// mostTries is how many photos a code takes before one will do.
const mostTries = 10

// The errors of a phone that sends at the wrong time.
var (
	ErrNoSlot  = errors.New("this code is used up, or no longer on the kiosk's screen")
	ErrSending = errors.New("a photo is on its way already")
)

// Open replaces any invitation, and returns the new one's secret.
func (in *Inbox) Open(slot *Slot) store.Token {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	slot.token, in.slot = store.Token(rand.Text()), slot
	return slot.token
}

// Close takes an invitation back.
func (in *Inbox) Close(slot *Slot) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.slot == slot {
		in.slot = nil
	}
}

// Find returns the invitation that a secret opens.
func (in *Inbox) Find(token store.Token) (*Slot, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.slot == nil || subtle.ConstantTimeCompare([]byte(token), []byte(in.slot.token)) == 0 {
		return nil, ErrNoSlot
	}
	return in.slot, nil
}

// Receive reads a photo and hands it over. One that will do uses the invitation up.
func (in *Inbox) Receive(slot *Slot, file io.Reader) error {
	if !slot.sending.TryLock() {
		return ErrSending
	}
	defer slot.sending.Unlock()
	slot.Stirred()
	picture, err := photo.Read(file)
	if _, closed := in.Find(slot.token); closed != nil {
		return closed
	}
	err = slot.Take(picture, err)
	if slot.tries++; err == nil || slot.tries == mostTries {
		in.Close(slot)
	}
	return err
}
