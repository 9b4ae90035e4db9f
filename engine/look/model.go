package look

import (
	"cmp"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Model is who wears the style in the catalogue.
type Model struct {
	Face   string `toml:"face" json:"face"`
	Shape  string `toml:"shape" json:"shape,omitempty"`
	Skin   int    `toml:"skin" json:"skin,omitempty"`
	Colour string `toml:"colour" json:"colour"`
}

func (m Model) check() error {
	if _, ok := hair.FindColour(m.Colour); !ok {
		return badKey("model.colour", "%q is not in the palette", m.Colour)
	}
	return cmp.Or(
		oneOf("model.face", m.Face, head.FaceIDs()...),
		oneOf("model.shape", m.Shape, append(head.Shapes(), "")...),
		within("model.skin", float32(m.Skin), 0, float32(head.SkinTones)),
	)
}
