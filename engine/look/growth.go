package look

import (
	"slices"
)

// Growth is an edit that grows hair on a part of the head, or erases such hair.
type Growth struct {
	Beard  string       `json:"beard,omitempty"` // a ready shape, which replaces any facial hair
	Params GrowthParams `json:"params,omitzero"`
}

// GrowthParams are the five parameters of the paper's Algorithm 1, and a length.
type GrowthParams struct {
	Deviation float32 `json:"deviation"` // pΓ
	Gravity   float32 `json:"gravity"`   // pγ
	Spiral    float32 `json:"spiral"`    // pΩ
	Radius    float32 `json:"radius"`    // ph
	Frequency float32 `json:"frequency"` // pfreq, in radians a step
	Length    float32 `json:"mm"`
}

// DefaultGrowth returns the parameters of a short beard.
func DefaultGrowth() GrowthParams {
	return GrowthParams{Deviation: 0.2, Gravity: 0.05, Spiral: 0.3, Radius: 0.3, Frequency: 1, Length: 20}
}

// GrowthParam is one of the GrowthParams, as a client sets it.
type GrowthParam struct {
	Name, About string
	Least, Most float32
	Value       *float32
}

// List returns each parameter with its range.
func (p *GrowthParams) List() []GrowthParam {
	return []GrowthParam{
		{"Length", "How long it grows, in mm.", 1, 250, &p.Length},
		{"Weight", "How soon it turns downward.", 0, 0.2, &p.Gravity},
		{"Hang", "How straight down the ends are pulled.", 0, 1, &p.Deviation},
		{"Spiral", "How strongly it follows its curl.", 0, 1, &p.Spiral},
		{"Curl size", "How wide each curl swings.", 0, 3, &p.Radius},
		{"Curl rate", "How often it turns.", 0, 2, &p.Frequency},
	}
}

// Beards lists the ready shapes of facial hair.
func Beards() []string {
	return []string{"none", "stubble", "moustache", "goatee", "van-dyke", "chinstrap", "short-boxed", "full", "long", "sideburns"}
}

// Beard returns the edit that replaces any facial hair with a ready shape.
func Beard(name string) Edit { return Edit{Growth: &Growth{Beard: name}} }

// Beard returns the present ready shape, "none", or "" once it has been painted on.
func (l Look) Beard() string {
	for _, e := range slices.Backward(l.Edits) {
		if e.Growth != nil {
			return e.Growth.Beard
		}
	}
	return "none"
}

func (g *Growth) check() error {
	if g == nil {
		return nil
	}
	return oneOf("beard", g.Beard, Beards()...)
}
