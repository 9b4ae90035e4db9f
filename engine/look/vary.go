package look

import "digitalsalon/engine/hair"

// Vary lists what a stylist would offer beside the recipe's own choice.
type Vary struct {
	Texture []hair.Texture `toml:"texture"`
	Length  []string       `toml:"length"`
	Fringe  []string       `toml:"fringe"`
	Parting []string       `toml:"parting"`
	Fade    []string       `toml:"fade"`
	Size    []string       `toml:"size"`
	Tie     []string       `toml:"tie"`
}
