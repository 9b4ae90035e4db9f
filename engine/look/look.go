// Package look holds the values that say what a client's hair is: a face, a
// recipe and a list of edits. The hair at rest is a pure function of a Look.
// Start at Look.
package look

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Look is one client's hair. Handoff files store it as JSON.
type Look struct {
	Face   string      `json:"face"`
	Shape  string      `json:"face_shape,omitempty"` // empty for the face's own
	Skin   int         `json:"skin,omitempty"`       // 0 for the face's own
	Colour hair.Colour `json:"colour"`               // before any edit
	Recipe Recipe      `json:"recipe"`
	Seed   int32       `json:"seed"`
	Edits  []Edit      `json:"edits"`

	Thickness string `json:"thickness,omitempty"` // one of Thicknesses; empty for medium
	Hairline  string `json:"hairline,omitempty"`  // one of Hairlines

	// Likeness is the client's own face, in place of Face. No JSON of a look holds it.
	Likeness *head.Likeness `json:"-"`
}

// Edit is one change to the hair. Exactly one field is set.
type Edit struct {
	Colour *hair.Colour `json:"colour,omitempty"`
	Trim   float32      `json:"trim_mm,omitempty"` // off the stretched length of every strand
	Cut    Cut          `json:"cut,omitempty"`
	Growth *Growth      `json:"growth,omitempty"`
	Change *Change      `json:"change,omitempty"`
	Brush  *Brush       `json:"brush,omitempty"`
	Weeks  int          `json:"weeks,omitempty"` // of growing out
}

// MaxEdits is the most edits that a look holds.
const MaxEdits = 10000

// Of returns a recipe as the catalogue shows it.
func Of(r Recipe) Look {
	colour, _ := r.Model.colour()
	return Look{Face: r.Model.Face, Shape: r.Model.Shape, Skin: r.Model.Skin, Colour: colour, Recipe: r, Seed: 1, Edits: []Edit{}}
}

// Person returns whose head it is.
func (l Look) Person() head.Person {
	return head.Person{Face: l.Face, Shape: l.Shape, Skin: l.Skin, Hairline: l.Hairline, Likeness: l.Likeness}
}

// With returns the look after one more edit.
func (l Look) With(e Edit) Look {
	l.Edits = append(slices.Clip(l.Edits), e)
	return l
}

// Shade returns the colour after the edits.
func (l Look) Shade() hair.Colour {
	for _, e := range slices.Backward(l.Edits) {
		if e.Colour != nil {
			return *e.Colour
		}
	}
	return l.Colour
}

// Check reports the first thing that keeps a look from being grown.
func (l Look) Check() error {
	if len(l.Edits) > MaxEdits {
		return fmt.Errorf("a look holds at most %d edits", MaxEdits)
	}
	err := cmp.Or(l.Person().Check(), l.Colour.Check(), l.Recipe.Check(), l.checkOwnHair())
	for _, e := range l.Edits {
		err = cmp.Or(err, e.Check())
	}
	return err
}

// Check reports the first thing that keeps an edit from being made.
func (e Edit) Check() error {
	kinds := 0
	for _, set := range [...]bool{e.Colour != nil, e.Trim != 0, len(e.Cut) > 0, e.Growth != nil, e.Change != nil, e.Brush != nil, e.Weeks != 0} {
		if set {
			kinds++
		}
	}
	if kinds != 1 {
		return errors.New("an edit is of no known kind")
	}
	err := cmp.Or(within("trim_mm", e.Trim, 0, 2000), within("weeks", float32(e.Weeks), 0, 520), e.Growth.check(), e.Change.check(), e.Brush.check())
	if e.Colour != nil {
		err = cmp.Or(err, e.Colour.Check())
	}
	for _, cell := range e.Cut {
		err = cmp.Or(err, within("a cut's cell", float32(cell.Cell), 0, cutCells-1), within("a cut's length", cell.Keep, 0, 2000))
	}
	return err
}

// Title names the look. A style's own name is left out once a change may have made it untrue.
func (l Look) Title() string {
	for _, e := range l.Edits {
		if e.Change != nil && l.Recipe.Name != l.Recipe.Cut {
			return l.Recipe.Cut + ", with changes"
		}
	}
	return l.Recipe.Name
}
