package look

import (
	"cmp"
	"slices"
	"strings"
)

// Growth is an edit that grows hair on a part of the head, or erases such hair.
type Growth struct {
	Beard string `json:"beard,omitempty"` // a ready shape, which replaces any facial hair

	// The rest are for a stroke of the brush.
	Dabs   []Dab        `json:"dabs,omitempty"`
	Brush  float32      `json:"brush_mm,omitempty"` // its radius
	Erase  bool         `json:"erase,omitempty"`
	Params GrowthParams `json:"params,omitzero"`
}

// Dab is a place on any head: degrees toward the client's left, and degrees up.
type Dab [2]float32

const (
	// MaxDabs is the most dabs in one stroke.
	MaxDabs = 4000
	// LongestGrowth is the most mm that hair is grown to.
	LongestGrowth = 250
)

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
		{"Length", "How long it grows, in mm.", 1, LongestGrowth, &p.Length},
		{"Weight", "How soon it turns downward.", 0, 0.2, &p.Gravity},
		{"Hang", "How straight down the ends are pulled.", 0, 1, &p.Deviation},
		{"Spiral", "How strongly it follows its curl.", 0, 1, &p.Spiral},
		{"Curl size", "How wide each curl swings.", 0, 6, &p.Radius},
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
	if g.Beard != "" || len(g.Dabs) == 0 {
		return cmp.Or(oneOf("beard", g.Beard, Beards()...), within("a ready beard's dabs", float32(len(g.Dabs)), 0, 0))
	}
	err := cmp.Or(within("growth.dabs", float32(len(g.Dabs)), 1, MaxDabs), within("growth.brush_mm", g.Brush, 1, 40))
	for _, d := range g.Dabs {
		err = cmp.Or(err, within("a dab's turn", d[0], -180, 180), within("a dab's height", d[1], -90, 90))
	}
	if g.Erase {
		return err
	}
	for _, p := range g.Params.List() {
		err = cmp.Or(err, within("growth's "+strings.ToLower(p.Name), *p.Value, p.Least, p.Most))
	}
	return err
}
