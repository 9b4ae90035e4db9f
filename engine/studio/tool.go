package studio

import (
	"image"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sim"
)

// Tool is what a finger holds.
type Tool struct {
	Kind   ToolKind
	Mirror bool              // it works on both sides of the head at once
	Guard  float32           // mm, for Clippers
	Curl   float32           // mm across, for CurlingIron
	Shade  hair.Shade        // for ColourBrush
	Growth look.GrowthParams // for GrowBrush
}

// ToolKind names a tool. docs/tools.md says what each does.
type ToolKind int

const (
	Scissors ToolKind = iota
	Clippers
	Thinning
	Comb
	CurlingIron
	Straightener
	Wax
	Parting
	Tie
	ColourBrush
	GrowBrush
	Erase
)

func (s *Studio) edit(tool Tool, stroke []image.Point, size image.Point) (look.Edit, bool) {
	switch tool.Kind {
	case Scissors:
		return s.Scissors(stroke, size)
	case GrowBrush, Erase:
		return s.growthEdit(tool, stroke, size)
	}
	return look.Edit{}, false
}

// Draw previews the whole of a stroke so far, in pixels of a picture of the given size.
func (s *Studio) Draw(Tool, []image.Point, image.Point) {}

// Lift ends a stroke with one edit.
func (s *Studio) Lift(tool Tool, stroke []image.Point, size image.Point) error {
	if e, ok := s.edit(tool, stroke, size); ok {
		return s.Apply(e)
	}
	return ErrNoChange
}

// Abandon drops any preview.
func (s *Studio) Abandon() {}

// Preview shows one edit without keeping it.
func (s *Studio) Preview(look.Edit) error { return ErrNoChange }

// CanRedo reports whether there is an undone edit to make again.
func (s *Studio) CanRedo() bool { return false }

// Redo makes the last undone edit again, and reports whether there was one.
func (s *Studio) Redo() bool { return false }

// Params returns the solver's constants.
func (s *Studio) Params() sim.Params {
	return materialOf(s.now.Look).Params()
}

// SetParams replaces the solver's constants until ResetParams.
func (s *Studio) SetParams(sim.Params) {}

// ResetParams lets the hair decide the solver's constants again.
func (s *Studio) ResetParams() {}

// Worn returns the dry length in mm of "fringe", "top", "sides" and "back".
func (s *Studio) Worn() map[string]float32 {
	z := card.Measure(s.now.Head, s.now.Hair, s.now.Look.Shade()).Zones
	return map[string]float32{"fringe": float32(z["fringe"].Dry), "top": float32(z["top"].Dry), "sides": float32(z["left"].Dry+z["right"].Dry) / 2, "back": float32(z["back"].Dry)}
}
