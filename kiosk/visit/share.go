package visit

import (
	"bytes"
	"encoding/json"
	"image"
	"path/filepath"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/head"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/store"
)

// Snapshot is a visit at one moment. One other goroutine at a time may share it.
type Snapshot struct {
	Client   hairfile.Client
	Portrait *Portrait // nil for none
	// OwnFace and Reference are the client's choices. Without them the handoff has a stock face, and no photo.
	OwnFace   bool
	Reference image.Image
	// Reopened, if set, is the handoff to which this adds a revision.
	Reopened *store.Summons
	// Progress, if set, hears what share of the work is done, and may cancel it with an error.
	Progress func(done float64) error

	rest    studio.Rest
	words   []string
	saved   *saved
	brought bool // as a file from another unit
}

// Portrait is the picture that a client chose to go with their look.
type Portrait struct {
	Kind hairfile.PortraitKind
	Key  string // tells it from any other of the same look
	Made bool   // already, of the head on the stage
	Draw func(studio.Rest, *render.Renderer) (image.Image, error)
}

// saved is a visit's last handoff, which serves again until the look changes.
type saved struct {
	token    store.Token
	revision int
	pictures
}

// pictures tells those beside a look from any others.
type pictures struct {
	portrait  string
	reference image.Image
}

// leaveOutFace puts the look on its stock face, unless the client chose to include their own.
func (s *Snapshot) leaveOutFace(heads *head.Source) (err error) {
	if l := s.rest.Look; l.Likeness != nil && !s.OwnFace {
		if l.Likeness = nil; s.Portrait != nil && s.Portrait.Made {
			s.Portrait = nil
		}
		s.rest, err = studio.Grow(heads, l)
	}
	return err
}

// Snapshot returns the look as it is now, with the words behind it.
func (v *Visit) Snapshot() Snapshot {
	return Snapshot{rest: v.Studio.Rest(), words: v.Draft().Words(), saved: &v.saved}
}

// Shared is a handoff that is safely on disk.
type Shared struct {
	Token    store.Token
	Revision int
	Dir      string
	Card     card.Card
	Views    map[render.View]*image.RGBA // empty if the look was already stored
}

// Path returns where the 3D file is stored.
func (s Shared) Path() string { return filepath.Join(s.Dir, store.ModelFile) }

// Share measures, draws and stores a look at rest.
func (s *Salon) Share(snapshot Snapshot, renderer *render.Renderer) (Shared, error) {
	if err := snapshot.leaveOutFace(s.Heads); err != nil {
		return Shared{}, err
	}
	handoff := HandoffOf(snapshot.rest, snapshot.words, snapshot.Client)
	handoff.Reference = snapshot.Reference != nil
	personal := handoff.Reference || handoff.Likeness != nil
	shared, last := Shared{Card: handoff.Card, Views: map[render.View]*image.RGBA{}}, snapshot.saved
	pictures := pictures{reference: snapshot.Reference}
	if p := snapshot.Portrait; p != nil {
		handoff.Portrait, pictures.portrait = p.Kind, p.Key
	}
	if r := snapshot.Reopened; r != nil && last.token != r.Token {
		*last = saved{token: r.Token, revision: r.Revision}
	}
	if last.pictures != pictures || !s.holds(*last, handoff) {
		files, err := snapshot.encode(handoff, renderer, shared.Views)
		if err != nil {
			return Shared{}, err
		}
		next, style := saved{revision: 1, pictures: pictures}, handoff.Look.Title()
		if r := snapshot.Reopened; r != nil && s.takesRevision(r.Token, personal) {
			next.token = r.Token
			next.revision, err = s.Store.Revise(r.Token, r.By, style, files)
		} else {
			next.token, err = s.Store.SaveHandoff(store.Label{Name: handoff.Client.Name, Style: style, Private: snapshot.brought, Personal: personal}, files)
		}
		if err != nil {
			return Shared{}, err
		}
		*last = next
	}
	stored, err := s.Store.Handoff(last.token)
	shared.Token, shared.Revision, shared.Dir = last.token, last.revision, stored.Dir(last.revision)
	return shared, err
}

// HandoffOf returns what a file says of a look at rest.
func HandoffOf(rest studio.Rest, words []string, client hairfile.Client) hairfile.Handoff {
	h := hairfile.Handoff{Version: hairfile.Version, Words: words, Card: rest.Card(client.Hair, client.Colour, client.Dye), Client: client, Likeness: rest.Look.Likeness}
	if h.Look, _ = rest.Look.Compact(); client.Hair != nil {
		present, _ := client.Hair.Compact()
		h.Client.Hair = &present
	}
	return h
}

// takesRevision is false if the client has deleted their link meanwhile, or if it is no place for a face or a photo.
func (s *Salon) takesRevision(token store.Token, personal bool) bool {
	stored, err := s.Store.Handoff(token)
	return err == nil && (stored.Personal || !personal)
}

// holds reports whether a stored revision is of the same look, words and client.
func (s *Salon) holds(at saved, handoff hairfile.Handoff) bool {
	stored, err := s.Store.Handoff(at.token)
	if err != nil {
		return false
	}
	said := func(h hairfile.Handoff) []byte {
		text, _ := json.Marshal([]any{h.Words, h.Look, h.Client, h.Likeness, h.Reference}) // It has been grown, so it holds no NaN.
		return text
	}
	summary, err := ReadSummary(stored.Dir(at.revision))
	return err == nil && bytes.Equal(said(summary), said(handoff))
}
