package look

import "digitalsalon/engine/hair"

// RecipeVersion is the version of the recipe format that this program writes. Each
// version only adds keys to the last, so it reads them all.
const RecipeVersion = 2

// Recipe is a haircut in a stylist's terms. docs/recipes.md explains each key.
// Lengths are stretched, in millimetres; shares run from 0 to 1.
type Recipe struct {
	Version int          `toml:"version" json:"version"`
	ID      string       `toml:"-" json:"id"`
	Name    string       `toml:"name" json:"name"`
	Cut     string       `toml:"cut" json:"cut"`
	Caption string       `toml:"caption" json:"caption"`
	Words   []string     `toml:"also_called" json:"also_called,omitempty"`
	Falls   string       `toml:"falls" json:"falls"`
	Texture hair.Texture `toml:"texture" json:"texture"`
	Strands int          `toml:"strands" json:"strands"`
	Model   Model        `toml:"model" json:"model"`
	Vary    Vary         `toml:"vary" json:"-"`

	Length    Length    `toml:"length" json:"length"`
	Perimeter Perimeter `toml:"perimeter" json:"perimeter,omitzero"`
	Tiers     []Tier    `toml:"tiers" json:"tiers,omitempty"`
	Fringe    Fringe    `toml:"fringe" json:"fringe,omitzero"`
	Fade      Fade      `toml:"fade" json:"fade,omitzero"`
	Undercut  Undercut  `toml:"undercut" json:"undercut,omitzero"`
	Set       Set       `toml:"set" json:"set,omitzero"`
	Tie       Tie       `toml:"tie" json:"tie,omitzero"`
	Braid     Braid     `toml:"braid" json:"braid,omitzero"`
	Finish    Finish    `toml:"finish" json:"finish"`

	Imported Imported `toml:"imported" json:"imported,omitzero"`
}

// Length is the length map; zones blend into each other.
type Length struct {
	Front float32 `toml:"front" json:"front"`
	Top   float32 `toml:"top" json:"top"`
	Crown float32 `toml:"crown" json:"crown"`
	Sides float32 `toml:"sides" json:"sides"`
	Back  float32 `toml:"back" json:"back"`
	Nape  float32 `toml:"nape" json:"nape"`
}

// Perimeter is a line in space that nothing hangs below.
type Perimeter struct {
	At        string  `toml:"at" json:"at"`                   // a landmark; empty for no line
	Below     float32 `toml:"below" json:"below"`             // mm below the landmark, at the back
	FrontDrop float32 `toml:"front_drop" json:"front_drop"`   // mm lower still at the front
	Soft      float32 `toml:"soft" json:"soft"`               // mm of point cutting
	Shape     string  `toml:"shape" json:"shape,omitempty"`   // from behind; empty for level
	Slant     float32 `toml:"slant" json:"slant,omitempty"`   // mm lower on the client's left
	Layers    float32 `toml:"layers" json:"layers,omitempty"` // mm that the top layer ends above the line
	Frame     string  `toml:"frame" json:"frame,omitempty"`   // the landmark from which the front slopes into the length
}

// Tier is a part of the hair that is cut to a level of its own.
type Tier struct {
	Area  string  `toml:"area" json:"area"`
	At    string  `toml:"at" json:"at"`
	Below float32 `toml:"below" json:"below"`
}

// Fringe is the hair that falls over the forehead.
type Fringe struct {
	Kind  string  `toml:"kind" json:"kind"`   // empty for none
	Above float32 `toml:"above" json:"above"` // mm above the brow, in the middle
}

// Fade is a clipper blend up the sides and back.
type Fade struct {
	Height string  `toml:"height" json:"height"` // empty for none
	From   float32 `toml:"from" json:"from"`
	To     float32 `toml:"to" json:"to"`
	Shape  string  `toml:"shape" json:"shape,omitempty"` // empty for a line right round the head
}

// Undercut is a part that is clipped, with no blend into the rest.
type Undercut struct {
	Area string  `toml:"area" json:"area"` // empty for none
	To   float32 `toml:"to" json:"to"`
}

// Set is a shape put into the hair, in place of its own curl.
type Set struct {
	Kind string  `toml:"kind" json:"kind"` // empty for none
	Size float32 `toml:"size" json:"size"` // mm across a curl, or from one wave to the next
}

// Tie gathers the hair, but for the fringe, and says what becomes of it.
type Tie struct {
	At       string  `toml:"at" json:"at"`                   // empty for none
	Tendrils float32 `toml:"tendrils" json:"tendrils"`       // mm, of the wisps left out at the temples
	Pair     bool    `toml:"pair" json:"pair,omitempty"`     // one on each side
	Half     bool    `toml:"half" json:"half,omitempty"`     // only the hair above the ears
	Into     string  `toml:"into" json:"into,omitempty"`     // empty for a free tail
	Length   float32 `toml:"length" json:"length,omitempty"` // mm that hang from the tie, as worn; 0 for what the length map leaves
	Size     float32 `toml:"size" json:"size,omitempty"`     // mm across a bun, puff, roll, bubble or plait
}

// Braid parts the hair and works each part into a cord.
type Braid struct {
	Kind   string  `toml:"kind" json:"kind"`                 // empty for none
	Rows   string  `toml:"rows" json:"rows,omitempty"`       // how they run along the scalp; empty for cords that hang from their roots
	Count  int     `toml:"count" json:"count"`               // of cords
	Size   float32 `toml:"size" json:"size"`                 // mm across each
	Length float32 `toml:"length" json:"length"`             // mm that hang free, as worn
	Added  bool    `toml:"added" json:"added,omitempty"`     // hair is added; the length map is then the client's own
	FeedIn bool    `toml:"feed_in" json:"feed_in,omitempty"` // thin and flat at the start
	Flat   bool    `toml:"flat" json:"flat,omitempty"`       // crossed over, so that a row lies in the hair and not on it
	Rough  float32 `toml:"rough" json:"rough,omitempty"`     // from smooth to uneven and matt
	Curls  float32 `toml:"curls" json:"curls,omitempty"`     // the share of hair let out as loose curls
	Beads  bool    `toml:"beads" json:"beads,omitempty"`
}

// Finish is how the hair is dried and dressed.
type Finish struct {
	Comb    string  `toml:"comb" json:"comb"`
	Parting float32 `toml:"parting" json:"parting"` // mm toward the client's left
	Sweep   float32 `toml:"sweep" json:"sweep"`     // -1 to 1, combs the top toward the client's left
	Volume  float32 `toml:"volume" json:"volume"`   // mm that the top layer stands off the head
	Lift    float32 `toml:"lift" json:"lift"`       // mm more at the front
	Bend    float32 `toml:"bend" json:"bend"`       // -1 flicks the ends out, 1 turns them under
	Clump   float32 `toml:"clump" json:"clump"`
	Tousle  float32 `toml:"tousle" json:"tousle"`
	Frizz   float32 `toml:"frizz" json:"frizz"`
	Hold    float32 `toml:"hold" json:"hold"`

	Wing      float32 `toml:"wing" json:"wing,omitempty"`           // turns the layers beside the face out and back
	Tuck      string  `toml:"tuck" json:"tuck,omitempty"`           // the sides that are swept behind the ear
	Shoulders string  `toml:"shoulders" json:"shoulders,omitempty"` // where long hair lies; empty for either side of them
	FlatTop   float32 `toml:"flat_top" json:"flat_top,omitempty"`   // mm above the head, of a level plane
	HardPart  bool    `toml:"hard_part" json:"hard_part,omitempty"` // the parting is shaved in
	LineUp    bool    `toml:"line_up" json:"line_up,omitempty"`     // the hairline is shaved crisp
}
