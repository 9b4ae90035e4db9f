package look

import (
	"cmp"
	"errors"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Brush is one stroke of a tool that leaves the longest hair its length, as values
// on the patches of the scalp that a Cut uses.
type Brush struct {
	Tool    string      `json:"tool"`            // "comb", "wax", "iron", "thin" or "colour"
	Shade   *hair.Shade `json:"shade,omitempty"` // for "colour"
	Touches []Touch     `json:"touches"`
}

// Touch is what a stroke does to the hair of one patch.
type Touch struct {
	Cell   int        `json:"cell"`
	Amount float32    `json:"amount,omitempty"`  // a share of wax or thinning, or the mm across an iron's curl
	From   float32    `json:"from_mm,omitempty"` // stretched, from the root; for a comb, how far it went
	Way    [3]float32 `json:"way,omitzero"`      // that it is combed, no longer than 1
}

// Flat is the Amount of an iron that straightens.
const Flat = 1

func (b *Brush) check() error {
	if b == nil {
		return nil
	}
	if len(b.Touches) > cutCells || b.Tool == "colour" && b.Shade == nil {
		return errors.New("a brush stroke is damaged")
	}
	most := float32(1)
	if b.Tool == "iron" {
		most = 100
	}
	err := oneOf("a brush's tool", b.Tool, "comb", "wax", "iron", "thin", "colour")
	for _, t := range b.Touches {
		err = cmp.Or(err, within("a brush's cell", float32(t.Cell), 0, cutCells-1), within("a brush's amount", t.Amount, 0, most),
			within("a brush's from_mm", t.From, 0, 2000), within("a brush's way", t.way().Len(), 0, 1.05))
	}
	return err
}

func (t Touch) way() geom.Vec3 { return geom.V(t.Way[0], t.Way[1], t.Way[2]) }

// Marks is all that brushes have done to the hair of one patch. The zero value is nothing.
type Marks struct {
	Way        geom.Vec3 // that it is combed; its length is how firmly
	Reach      float32   // mm, stretched, for which it keeps to that
	Wax        float32
	Iron, Thin Span
	Coats      [2]Coat // the second lies over the first, and starts further down
}

// Span is an amount of something, from a stretched distance in mm to the ends.
type Span struct{ Amount, From float32 }

// Coat is a shade from a stretched distance in mm to the ends.
type Coat struct {
	Shade *hair.Shade // nil for none
	From  float32
}

type marks [cutCells]Marks

// Marks returns what brushes have done at a place.
func (p *Plan) Marks(at Spot) Marks {
	if p.marks == nil {
		return Marks{}
	}
	return p.marks[at.cell()]
}

func (m *marks) brushed(b *Brush) *marks {
	var all marks
	if m != nil {
		all = *m
	}
	for _, t := range b.Touches {
		all[t.Cell].touch(b, t)
	}
	return &all
}

func (m *marks) each(change func(*Marks)) *marks {
	if m == nil {
		return nil
	}
	all := *m
	for i := range all {
		change(&all[i])
	}
	return &all
}

func (m *Marks) touch(b *Brush, t Touch) {
	const mostThinned = 0.75
	switch b.Tool {
	case "comb", "wax":
		if way := t.way(); way != (geom.Vec3{}) {
			m.Way, m.Reach = way.AddScaled(m.Way, max(1-way.Len(), 0)), t.From
		}
		m.Wax = min(m.Wax+t.Amount, 1)
	case "iron":
		if t.Amount == m.Iron.Amount {
			t.From = min(t.From, m.Iron.From)
		}
		m.Iron = Span{t.Amount, t.From}
	case "thin":
		if m.Thin.Amount > 0 {
			t.From = min(t.From, m.Thin.From)
		}
		m.Thin = Span{min(m.Thin.Amount+(1-m.Thin.Amount)*t.Amount, mostThinned), t.From}
	case "colour":
		m.coat(Coat{b.Shade, t.From})
	}
}

// coat lays a shade over the others. Of three that would show, the middle one goes.
func (m *Marks) coat(c Coat) {
	under, over := &m.Coats[0], &m.Coats[1]
	switch {
	case under.Shade == nil || c.From <= under.From:
		m.Coats = [2]Coat{c}
	case over.Shade != nil && *over.Shade == *c.Shade:
		over.From = min(over.From, c.From)
	case over.Shade != nil || *under.Shade != *c.Shade:
		*over = c
	}
}

// grow moves marks down the hair as it grows by some mm.
func (m *Marks) grow(by float32) {
	const furthest = 2000
	if m.Thin.Amount > 0 {
		m.Thin.From = min(m.Thin.From+by, furthest)
	}
	for i := range m.Coats {
		if c := &m.Coats[i]; c.Shade != nil {
			c.From = min(c.From+by, furthest)
		}
	}
}
