package look

import (
	"encoding/json"
	"slices"

	"digitalsalon/engine/hair"
)

// Compact returns a look with the same hair, and the bytes that its edits take as JSON.
// If they are many, it merges cuts and brush strokes and drops covered colours.
func (l Look) Compact() (compact Look, size int) {
	const few = 200 << 10
	sizeOf := func(edits []Edit) int {
		text, _ := json.Marshal(edits) // Only a NaN fails, and Check refuses those.
		return len(text)
	}
	if size = sizeOf(l.Edits); size <= few || l.Recipe.Imported.Cuts != "" {
		return l, size
	}
	// Cuts trim a beard too, so none may move past the growing of one.
	shaven, colour := l, -1
	if first := slices.IndexFunc(l.Edits, func(e Edit) bool { return e.Growth != nil }); first >= 0 {
		shaven.Edits = l.Edits[:first]
	}
	for i, e := range l.Edits {
		if e.Colour != nil {
			colour = i
		}
	}
	var edits []Edit
	var run *keeps
	endRun := func() {
		if cut := run.asCut(); len(cut) > 0 {
			edits = append(edits, Edit{Cut: cut})
		}
		run = nil
	}
	for i, e := range l.Edits {
		switch {
		case len(e.Cut) > 0 && i >= len(shaven.Edits):
			run = run.cut(e.Cut)
		case len(e.Cut) == 0 && e.Brush == nil && (e.Colour == nil || i == colour):
			endRun()
			edits = append(edits, e)
		}
		if i == len(shaven.Edits)-1 {
			run = shaven.Plan().keep
		}
	}
	endRun()
	l.Edits = append(edits, l.Plan().marks.asBrushes()...)
	return l, sizeOf(l.Edits)
}

// Overflows reports whether the edits take too much of a handoff file, even when compact. Only grown hair
// keeps them from merging to a fixed size.
func (l Look) Overflows() bool {
	const most = 2 << 20
	if !slices.ContainsFunc(l.Edits, func(e Edit) bool { return e.Growth != nil }) {
		return false
	}
	_, size := l.Compact()
	return size > most
}

// asBrushes returns the strokes that leave these marks on unmarked hair.
func (m *marks) asBrushes() (edits []Edit) {
	if m == nil {
		return nil
	}
	type kind struct {
		tool  string
		shade hair.Shade
	}
	for layer := range len(Marks{}.Coats) {
		brushes := map[kind]*Brush{}
		add := func(tool string, shade *hair.Shade, t Touch) {
			k := kind{tool: tool}
			if shade != nil {
				k.shade = *shade
			}
			if brushes[k] == nil {
				brushes[k] = &Brush{Tool: tool, Shade: shade}
				edits = append(edits, Edit{Brush: brushes[k]})
			}
			brushes[k].Touches = append(brushes[k].Touches, t)
		}
		for cell := range m {
			at := &m[cell]
			if c := at.Coats[layer]; c.Shade != nil {
				add("colour", c.Shade, Touch{Cell: cell, From: c.From})
			}
			if layer > 0 {
				continue
			}
			if at.Wax > 0 || at.Way.Len() > 0 {
				add("wax", nil, Touch{cell, at.Wax, at.Reach, [3]float32{at.Way.X, at.Way.Y, at.Way.Z}})
			}
			if at.Iron.Amount > 0 {
				add("iron", nil, Touch{Cell: cell, Amount: at.Iron.Amount, From: at.Iron.From})
			}
			if at.Thin.Amount > 0 {
				add("thin", nil, Touch{Cell: cell, Amount: at.Thin.Amount, From: at.Thin.From})
			}
		}
	}
	return edits
}
