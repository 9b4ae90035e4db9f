package card

import (
	"cmp"
	"fmt"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// Cords is the braids, twists, locs or knots.
type Cords struct {
	Kind    string  `json:"kind"`
	Count   int     `json:"count"`
	Size    float64 `json:"size_mm"`    // across each
	Hanging float64 `json:"hanging_mm"` // free of the head, as worn
	Added   bool    `json:"added_hair"`
}

// cords counts and measures them. Only the word for the weave comes from the recipe.
func (s *survey) cords(worn look.Recipe) (*Cords, Feature) {
	kind := map[string]string{"plait": "braid", "fishtail": "fishtail braid", "twist": "twist", "loc": "loc", "knot": "knot"}[cmp.Or(worn.Braid.Kind, worn.Tie.Into)]
	leaders := s.hair.Leaders()
	if kind == "" || len(leaders) == 0 {
		return nil, Feature{}
	}
	leads := func(p piece) bool { return p.Cord > 0 && &s.hair.Locks[leaders[p.Cord]] == p.Lock }
	c := &Cords{Kind: kind, Count: len(leaders), Added: s.hair.Own > 0}
	size := gather(s.pieces, func(p piece) bool { return p.Cord > 0 }, func(p piece) float32 {
		frames := p.Frames[:min(int(p.dry/p.Step)+1, len(p.Frames))]
		f := frames[len(frames)*3/5]
		return 2 * (f.Radius + f.Girth)
	}).median()
	hanging := gather(s.pieces, leads, func(p piece) float32 { return p.dry - p.Pinned }).median()
	c.Size, c.Hanging = millimetres(size), millimetres(hanging)

	text := fmt.Sprintf("%s, about %s thick", counted(c.Count, kind), rough(size))
	if kind == "knot" {
		text = fmt.Sprintf("%d knots, each wound from a twist about %s thick", c.Count, rough(size))
	}
	if worn.Braid.Rows != "" && kind != "knot" {
		text += ", along the scalp"
	} else if c.Count > 4 {
		text += fmt.Sprintf(", from parts about %s square", rough(geom.Sqrt(s.head.Scalp.Area()/float32(c.Count))))
	}
	if hanging > 0.02 {
		text += fmt.Sprintf("; %s hangs free, ending %s", rough(hanging), s.where(gather(s.pieces, leads, tipHeight).at(0.25)))
	}
	if text += "."; c.Added {
		text += " With added hair."
	} else {
		text += " No added hair."
	}
	return c, Feature{Name: kind + "s", Kind: kind, MM: c.Size, Text: text}
}

// tie describes where hair is gathered, and how much goes beyond that.
func (s *survey) tie(worn look.Recipe) Feature {
	// A braid that hangs from its root is pinned only there.
	tied := func(p piece) bool { return p.Pinned > either[float32](worn.Braid.Kind != "", 0.045, 0) }
	tails := gather(s.pieces, tied, func(p piece) float32 { return p.dry - p.Pinned })
	if worn.Tie.At == "" || len(tails) == 0 {
		return Feature{}
	}
	height := gather(s.pieces, tied, func(p piece) float32 { return p.At(p.Pinned).Y }).median()
	f := Feature{Name: "tie", Kind: cmp.Or(worn.Tie.Into, "tail"), MM: millimetres(tails.median())}
	what := map[string]string{"bubbles": "bubble tail", "fishtail": "braid", "plait": "braid"}[f.Kind]
	if what = "one " + cmp.Or(what, f.Kind); worn.Tie.Pair {
		what = "two" + what[len("one"):] + "s"
	}
	f.Text = fmt.Sprintf("%s is gathered into %s, %s.", either(len(tails) > len(s.pieces)*7/10, "The hair", "Part of the hair"), what, beside(height-s.marks.EarTop, "the top of the ear"))
	if f.Kind == "tail" || f.Kind == "bubbles" {
		f.Text += fmt.Sprintf(" It hangs %s from the tie.", rough(tails.at(0.75)))
	}
	return f
}
