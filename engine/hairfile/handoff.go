// Package hairfile reads and writes the handoff file: a binary glTF that any 3D
// viewer opens, with the look and the card in its extras. docs/handoff.md
// describes it. Start at Encode and Decode.
package hairfile

import (
	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Version is the version of the format that this program writes. It reads the
// earlier ones too.
const Version = 2

const (
	// MaxPoints is how many points of lines fit in a file of 8 MB, beside the
	// head and 230 kB for the card and the client's own hair.
	MaxPoints = 232_000
	// MaxBytes is the largest file that is read.
	MaxBytes = 64 << 20
)

// PointsFor returns MaxPoints, less the room that a look's imported guides and edits take.
func PointsFor(l look.Look) int {
	const bytesEach = 28 // a position, a colour, a fibre and a segment
	_, edits := l.Compact()
	return max(MaxPoints-(l.Recipe.Imported.Size()+edits)/bytesEach, MaxPoints/4)
}

// Handoff is what a file says beside its geometry.
type Handoff struct {
	Version int       `json:"version"`
	Words   []string  `json:"words"` // what the client asked for
	Look    look.Look `json:"look"`
	Card    card.Card `json:"card"`
	Client  Client    `json:"client,omitzero"`
}

// Client is what the client said of themselves. What they skipped is empty.
type Client struct {
	Name    string       `json:"name,omitempty"`
	Keep    string       `json:"keep,omitempty"` // what must not change
	Texture hair.Texture `json:"texture,omitempty"`
	Colour  string       `json:"colour,omitempty"` // the name of their present shade
	Dye     string       `json:"dye,omitempty"`    // what their hair has had on it
	Hair    *look.Look   `json:"hair,omitempty"`   // their present cut
}

// Contents is a decoded file.
type Contents struct {
	Handoff
	Strands, Points int // of scalp hair, as the file holds them
}
