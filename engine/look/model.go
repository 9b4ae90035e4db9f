package look

import (
	"cmp"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Model is who wears the style in the catalogue.
type Model struct {
	Face      string `toml:"face" json:"face"`
	Shape     string `toml:"shape" json:"shape,omitempty"`
	Skin      int    `toml:"skin" json:"skin,omitempty"`
	Colour    string `toml:"colour" json:"colour"`
	Technique string `toml:"technique" json:"technique,omitempty"` // such as "caramel balayage"
}

func (m Model) colour() (hair.Colour, error) {
	order, err := hair.ParseOrder(m.Colour)
	if err != nil {
		return hair.Colour{}, badKey("model.colour", "cannot be mixed: %v", err)
	}
	if order.Base == (hair.Shade{}) {
		return hair.Colour{}, badKey("model.colour", "%.60q needs a shade to go all over", m.Colour)
	}
	colour := order.On(hair.Colour{})
	if m.Technique == "" {
		return colour, nil
	}
	if order, err = hair.ParseOrder(m.Technique); err != nil {
		return colour, badKey("model.technique", "cannot be placed: %v", err)
	}
	if order.Base != (hair.Shade{}) {
		return colour, badKey("model.technique", "%.60q must say where each shade goes, as one of %q", m.Technique, hair.Techniques())
	}
	return order.On(colour), nil
}

func (m Model) check() error {
	_, err := m.colour()
	return cmp.Or(err,
		oneOf("model.face", m.Face, head.FaceIDs()...),
		oneOf("model.shape", m.Shape, append(head.Shapes(), "")...),
		within("model.skin", float32(m.Skin), 0, float32(head.SkinTones)),
	)
}
