package web

import (
	"errors"
	"io"
	"net/http"
	"time"

	"digitalsalon/engine/photo"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// sendPatience is how long a photo may take to arrive.
const sendPatience = 90 * time.Second

var errNoSlot = message{Status: http.StatusGone, Title: "This code is used up", Advice: "It works for one photo, while it is on the kiosk’s screen. Ask the kiosk for a new one."}

// sendPage asks for a photo.
type sendPage struct {
	Selfie  bool
	Refusal string // of the last one
}

func (s *Site) slotOf(r *http.Request) (*visit.Slot, error) {
	if s.Inbox != nil {
		if slot, err := s.Inbox.Find(store.Token(r.PathValue("secret"))); err == nil {
			return slot, nil
		}
	}
	return nil, errNoSlot
}

func (s *Site) askForPhoto(w http.ResponseWriter, r *http.Request) error {
	slot, err := s.slotOf(r)
	if err != nil {
		return err
	}
	slot.Stirred()
	return show(w, http.StatusOK, "send", sendPage{Selfie: slot.Selfie})
}

// receivePhoto streams the form's one file, as parsing the whole form could put it on the disk.
func (s *Site) receivePhoto(w http.ResponseWriter, r *http.Request) error {
	slot, err := s.slotOf(r)
	if err != nil {
		return err
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(sendPatience))
	r.Body = http.MaxBytesReader(w, r.Body, photo.MaxBytes+mostFormSize)
	var file io.Reader
	form, err := r.MultipartReader()
	if err == nil {
		file, err = form.NextPart()
	}
	if err != nil {
		return show(w, http.StatusBadRequest, "send", sendPage{slot.Selfie, "No photo came. Choose one, and send it again."})
	}
	switch err := s.Inbox.Receive(slot, file); {
	case errors.Is(err, visit.ErrNoSlot):
		return errNoSlot
	case err != nil:
		return show(w, http.StatusUnprocessableEntity, "send", sendPage{slot.Selfie, visit.Sentence(err)})
	}
	return message{Status: http.StatusOK, Title: "Look at the kiosk", Advice: "Your photo has arrived. You can close this page."}
}
