package look

import "digitalsalon/engine/hair"

// RecipeVersion is the version of the recipe format that this program writes.
const RecipeVersion = 1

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

	Model     Model     `toml:"model" json:"model"`
	Length    Length    `toml:"length" json:"length"`
	Perimeter Perimeter `toml:"perimeter" json:"perimeter,omitzero"`
	Fringe    Fringe    `toml:"fringe" json:"fringe,omitzero"`
	Fade      Fade      `toml:"fade" json:"fade,omitzero"`
	Tie       Tie       `toml:"tie" json:"tie,omitzero"`
	Finish    Finish    `toml:"finish" json:"finish"`
}

// Model is who wears the style in the catalogue.
type Model struct {
	Face   string `toml:"face" json:"face"`
	Colour string `toml:"colour" json:"colour"`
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
	At        string  `toml:"at" json:"at"`                 // a landmark; empty for no line
	Below     float32 `toml:"below" json:"below"`           // mm below the landmark, at the back
	FrontDrop float32 `toml:"front_drop" json:"front_drop"` // mm lower still at the front
	Soft      float32 `toml:"soft" json:"soft"`             // mm of point cutting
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
}

// Tie gathers all the hair but the fringe into a tail.
type Tie struct {
	At       string  `toml:"at" json:"at"`             // empty for none
	Tendrils float32 `toml:"tendrils" json:"tendrils"` // mm, of the wisps left out at the temples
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
}
