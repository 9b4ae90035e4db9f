package look

import (
	"errors"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Plan is all that some edits do to a recipe, folded into a value of fixed size, so
// hair costs the same to make however many there were. Plans share their maps, which
// are copied before they are changed.
type Plan struct {
	Styling
	Natural hair.Colour // what the roots grow in
	Regrown float32     // m, stretched, of undyed root

	dyed      bool
	curves    *curves // nil until a length is trimmed, stepped or grown
	keep      *keeps  // nil until something is cut
	marks     *marks  // nil until something is brushed
	sketching bool    // only Styling is wanted
}

// Plan folds a look's edits.
func (l Look) Plan() Plan { return l.fold(Plan{}) }

func (l Look) fold(p Plan) Plan {
	p.Styling, p.Natural = Styling{Cut: l.Recipe, Set: l.Recipe.Set, Tie: l.Recipe.Tie}, l.Colour
	imported, _ := l.Recipe.Imported.Cuts.Unpack() // Check has passed them.
	for _, edits := range [][]Edit{imported, l.Edits} {
		for i := range edits {
			p.add(&edits[i])
		}
	}
	return p
}

// Worn returns the recipe after the changes. It names the style and what it needs;
// lengths are measured on the hair.
func (l Look) Worn() Recipe {
	p := l.fold(Plan{sketching: true})
	return p.Worn()
}

// Chosen returns the present word for the key of a Change.
// It is empty for a parting that does not show.
func (l Look) Chosen(key string) string {
	p := l.fold(Plan{sketching: true})
	return p.chosen(key)
}

// Refuses returns why the recipe cannot take an edit. Such an edit does nothing in a plan.
func (p *Plan) Refuses(e Edit) error {
	if e.Change == nil {
		return nil
	}
	if err := p.refusal(*e.Change); !errors.Is(err, errSame) {
		return err
	}
	return nil
}

// With returns the plan after one more edit.
func (p Plan) With(e Edit) Plan {
	p.add(&e)
	return p
}

func (p *Plan) add(e *Edit) {
	switch {
	case e.Change != nil:
		p.addChange(*e.Change)
	case e.Weeks > 0:
		p.growOut(e.Weeks)
	case e.Trim > 0:
		// Scissors stop a finger's width from the scalp, and leave shorter hair alone.
		const closest = 10
		p.stepped = true
		p.resize(allOver, true, func(length float32) float32 { return min(length, max(length-e.Trim, closest)) })
	case p.sketching:
	case e.Colour != nil:
		p.dyed, p.Regrown = !e.Colour.Equal(p.Natural), 0
	case e.Brush != nil:
		p.marks = p.marks.brushed(e.Brush)
	case len(e.Cut) > 0:
		p.keep = p.keep.cut(e.Cut)
	}
}

func (p *Plan) addChange(c Change) {
	if p.refusal(c) != nil {
		return
	}
	held := p.change(c)
	if p.sketching {
		return
	}
	// What is cut or dressed afresh forgets what tools did there.
	switch c.Key {
	case "length":
		p.resize(butFringe, !held, p.step(c.To == "longer"))
	case "fringe":
		p.restore(fringeZone, longest)
	case "fade":
		p.restore(sidesZone, longestGuard)
		p.restore(backZone, longestGuard)
	case "parting", "tie", "comb", "tuck":
		p.marks = p.marks.each(func(m *Marks) { m.Way = geom.Vec3{} })
	case "set", "size":
		p.marks = p.marks.each(func(m *Marks) { m.Iron = Span{} })
	default:
		if !held {
			p.resize(zoneOf(c.Key), true, p.step(c.To == "longer"))
		}
	}
}

// WeeklyGrowth returns the mm that hair typically grows in a week. Tight coils grow about a quarter less.
func WeeklyGrowth(t hair.Texture) float32 {
	return 2.8 * (1 - 0.25*geom.Smoothstep(0.5, 0.78, t.Curl().Shrinkage))
}

// growOut adds the same to every strand, and carries dye and thinning along with it.
func (p *Plan) growOut(weeks int) {
	r, retied := &p.Cut, p.Retied()
	more := float32(weeks) * WeeklyGrowth(r.Texture)
	if b := &r.Braid; b.Kind != "" { // It grows at the root, and loosens.
		b.Rough, r.Finish.Frizz = min(b.Rough+more/80, 1), min(r.Finish.Frizz+more/60, 1)
		if b.Length > 0 {
			b.Length = min(b.Length+0.6*more, 700)
		}
		if b.Added {
			r.Length.Top = min(max(r.Length.Top, 100)+more, longest)
		}
	} else if r.Tie.Into != "" && r.Tie.Length > 0 && !retied {
		r.Tie.Length = min(r.Tie.Length+0.75*more, 700)
		p.Tie = r.Tie
	}
	p.stepped = true
	if p.sketching {
		return
	}
	p.resize(allOver, true, func(length float32) float32 { return min(length+more, max(length, longest)) })
	p.marks = p.marks.each(func(m *Marks) { m.grow(more) })
	if p.dyed {
		p.Regrown += more / 1000
	}
}

// On returns the look on another curl type. As in Recipe.On, guards stay as they are,
// and scissors leave more on hair that shrinks more.
func (l Look) On(texture hair.Texture) Look {
	was := l.Recipe
	l.Recipe = was.On(texture)
	more := allowance(was.Curl().Shrinkage, l.Recipe.Curl().Shrinkage)
	if more == 1 || was.Braid.Kind != "" {
		return l
	}
	l.Edits = slices.Clone(l.Edits)
	for i := range l.Edits {
		e := &l.Edits[i]
		e.Cut = slices.Clone(e.Cut)
		for k := range e.Cut {
			e.Cut[k].Keep = allowed(e.Cut[k].Keep, more)
		}
		if e.Brush != nil {
			brush := *e.Brush
			e.Brush, brush.Touches = &brush, slices.Clone(brush.Touches)
			for k := range brush.Touches {
				brush.Touches[k].From = allowed(brush.Touches[k].From, more)
			}
		}
	}
	return l
}

// Untouched reports whether the hair is just as Cut grows it.
func (p *Plan) Untouched() bool {
	return p.curves == nil && p.keep == nil && p.marks == nil && p.Set == p.Cut.Set && !p.Retied()
}
