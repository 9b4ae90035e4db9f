package look

import (
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Model is who wears the style in the catalogue.
type Model struct {
	Face   string `toml:"face" json:"face"`
	Colour string `toml:"colour" json:"colour"`
}

func (m Model) check() error {
	if _, ok := hair.FindColour(m.Colour); !ok {
		return badKey("model.colour", "%q is not in the palette", m.Colour)
	}
	return oneOf("model.face", m.Face, head.FaceIDs()...)
}
