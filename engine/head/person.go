package head

import (
	"fmt"
	"slices"
	"strings"
)

// Person is whose head to make: any face, in any shape and skin tone.
type Person struct {
	Face  string
	Shape string // one of Shapes, or empty for the face's own
	Skin  int    // 1, the palest, to SkinTones, or 0 for the face's own

	Hairline string // one of Hairlines

	Likeness *Likeness `json:"-"` // if set, it stands in for Face and Shape
}

// Check reports the first choice that is not on offer.
func (p Person) Check() error {
	_, err := p.face()
	return err
}

// face returns the face in the person's shape.
func (p Person) face() (Face, error) {
	i := slices.Index(FaceIDs(), p.Face)
	switch {
	case i < 0:
		return Face{}, fmt.Errorf("unknown face %.40q; choose one of %s", p.Face, strings.Join(FaceIDs(), ", "))
	case p.Shape != "" && !slices.Contains(Shapes(), p.Shape):
		return Face{}, fmt.Errorf("unknown face shape %.40q; choose one of %s", p.Shape, strings.Join(Shapes(), ", "))
	case !slices.Contains(Hairlines(), p.Hairline):
		return Face{}, fmt.Errorf("unknown hairline %.40q; choose one of %s", p.Hairline, strings.Join(Hairlines()[1:], ", "))
	case p.Skin < 0 || p.Skin > SkinTones:
		return Face{}, fmt.Errorf("unknown skin tone %d; choose 1, the palest, to %d", p.Skin, SkinTones)
	}
	face := faces[i]
	if p.Shape != "" {
		face.outline = outlines[p.Shape]
	}
	return face, nil
}
