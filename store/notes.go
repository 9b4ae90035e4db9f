package store

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// NoteKind is what a note does.
type NoteKind string

const (
	Approved NoteKind = "approved"
	Change   NoteKind = "change" // is asked for
	Remark   NoteKind = "note"
	Revised  NoteKind = "revised"
)

// Limits on notes.
const (
	MostNotes      = 200
	MostNoteLength = 1000 // characters
)

// Note is one thing that happened to a handoff.
type Note struct {
	At       time.Time `json:"at"`
	Kind     NoteKind  `json:"kind"`
	By       string    `json:"by"`
	Text     string    `json:"text,omitempty"`
	Revision int       `json:"revision"` // that it is about
}

// Refusal is why something that a person asked for was not done, as a sentence for them.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// AddNote records a stylist's word on one revision.
func (s *Store) AddNote(token Token, note Note) error {
	note.At, note.Text = s.now(), strings.TrimSpace(strings.ReplaceAll(note.Text, "\r\n", "\n"))
	defer s.changed()
	return s.amend(token, func(h *Handoff) error {
		switch {
		case !slices.Contains([]NoteKind{Approved, Change, Remark}, note.Kind) || note.Revision < 1 || note.Revision > h.Revisions:
			return Refusal("That is not something that can be said of this look.")
		case note.Text == "" && note.Kind != Approved:
			return Refusal("Write a few words first.")
		case utf8.RuneCountInString(note.Text) > MostNoteLength:
			return Refusal(fmt.Sprintf("A note has at most %d characters.", MostNoteLength))
		case len(h.Notes) >= MostNotes:
			return Refusal(fmt.Sprintf("One look holds at most %d notes.", MostNotes))
		}
		if n := len(h.Notes); n > 0 {
			if last := h.Notes[n-1]; last == (Note{last.At, note.Kind, note.By, note.Text, note.Revision}) {
				return nil // A wet finger tapped twice.
			}
		}
		h.Notes = append(h.Notes, note)
		return nil
	})
}

// Verdict returns the last approval of a revision or request to change it, or the zero note.
func (h Handoff) Verdict(revision int) Note {
	for _, note := range slices.Backward(h.Notes) {
		if note.Revision == revision && (note.Kind == Approved || note.Kind == Change) {
			return note
		}
	}
	return Note{}
}
