// Package hairfile reads and writes the handoff file: a binary glTF that any 3D
// viewer opens, with the look and the card in its extras. docs/handoff.md
// describes it. Start at Encode and Decode.
package hairfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Version is the version of the format that this program writes. It reads the
// earlier ones too.
const Version = 2

const (
	// MaxPoints is how many points of lines fit in a file of 8 MB, beside the
	// head and 230 kB for the card and the client's words.
	MaxPoints = 232_000
	// MaxBytes is the largest file that is read.
	MaxBytes = 64 << 20
)

// Points returns MaxPoints, less the room that imported guides and edits take.
func (h Handoff) Points() int {
	const bytesEach = 28            // a position, a colour, a fibre and a segment
	const likenessBytes = 1_100_000 // its finer mesh and its picture
	taken := 0
	if h.Likeness != nil {
		taken = likenessBytes
	}
	for _, l := range []*look.Look{&h.Look, h.Client.Hair} {
		if l != nil {
			_, edits := l.Compact()
			taken += l.Recipe.Imported.Size() + edits
		}
	}
	return max(MaxPoints-taken/bytesEach, MaxPoints/4)
}

// Handoff is what a file says beside its geometry.
type Handoff struct {
	Version int       `json:"version"`
	Words   []string  `json:"words"` // what the client asked for
	Look    look.Look `json:"look"`
	Card    card.Card `json:"card"`
	Client  Client    `json:"client,omitzero"`

	Portrait PortraitKind `json:"portrait,omitempty"` // of the picture stored beside the file; empty for none

	// These are there only if the client chose to include them.
	Likeness  *head.Likeness `json:"likeness,omitempty"`  // the look's
	Reference bool           `json:"reference,omitempty"` // their photo of a haircut is stored beside the file
}

// Restore checks a handoff that has been read, and puts any likeness back on its look.
func (h *Handoff) Restore() error {
	h.Look.Likeness = h.Likeness
	return cmp.Or(h.Likeness.Check(), h.Look.Check())
}

// PortraitKind is how a portrait was made.
type PortraitKind string

const (
	Rendered  PortraitKind = "render"    // from the 3D model, by our own renderer
	Generated PortraitKind = "generated" // by an image model
)

// The most characters in what a client types of themselves.
const (
	MostName = 40
	MostKeep = 400
)

// Client is what the client said of themselves. What they skipped is empty.
type Client struct {
	Name    string       `json:"name,omitempty"`
	Keep    string       `json:"keep,omitempty"`  // what must not change
	Asked   []string     `json:"asked,omitempty"` // what the kiosk could not show
	Texture hair.Texture `json:"texture,omitempty"`
	Colour  string       `json:"colour,omitempty"`       // the name of their present shade
	Guess   string       `json:"colour_guess,omitempty"` // the kiosk's, where they gave none
	Dye     string       `json:"dye,omitempty"`          // what their hair has had on it
	Hair    *look.Look   `json:"hair,omitempty"`         // their present cut
}

// Check reports the first thing that is wrong with what a file says of its client.
func (c Client) Check() error {
	switch {
	case utf8.RuneCountInString(c.Name) > MostName:
		return fmt.Errorf("a name has at most %d characters", MostName)
	case utf8.RuneCountInString(c.Keep) > MostKeep || len(c.Colour)+len(c.Guess)+len(c.Dye) > MostKeep:
		return fmt.Errorf("a client's note has at most %d characters", MostKeep)
	case len(strings.Join(c.Asked, " ")) > 10_000:
		return errors.New("a client's requests are too long")
	case c.Texture != "" && !slices.Contains(hair.Textures(), c.Texture):
		return fmt.Errorf("the curl type %.20q is unknown", c.Texture)
	case c.Hair != nil:
		return c.Hair.Check()
	}
	return nil
}

// Contents is a decoded file.
type Contents struct {
	Handoff
	Strands, Points int // of scalp hair, as the file holds them
}
