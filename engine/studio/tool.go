package studio

import (
	"image"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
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

// Draw previews the whole of a stroke so far, in pixels of a picture of the given size.
// Scissors, the parting and the tie act only at Lift.
func (s *Studio) Draw(tool Tool, stroke []image.Point, size image.Point) {
	if tool.Kind == Scissors || tool.Kind == Parting || tool.Kind == Tie {
		return
	}
	if e, ok := s.edit(tool, stroke, size); ok {
		_ = s.Preview(e) // Lift reports any fault.
	}
}

// Lift ends a stroke with one edit, or with ErrNoChange if it missed.
func (s *Studio) Lift(tool Tool, stroke []image.Point, size image.Point) error {
	e, ok := s.edit(tool, stroke, size)
	if !ok {
		s.Abandon()
		return ErrNoChange
	}
	return s.Apply(e)
}

func (s *Studio) edit(tool Tool, stroke []image.Point, size image.Point) (look.Edit, bool) {
	if len(stroke) == 0 || size.X < 1 || size.Y < 1 {
		return look.Edit{}, false
	}
	if s.stroke == nil || s.stroke.size != size {
		s.Abandon()
		s.stroke = s.look(size)
	}
	switch tool.Kind {
	case Scissors:
		return s.stroke.scissors(stroke, tool.Mirror)
	case Clippers:
		return s.stroke.clippers(stroke, tool)
	case Parting:
		return s.stroke.parting(stroke)
	case Tie:
		return s.stroke.tie(stroke, tool.Mirror, s.now.Look.Chosen("tie"))
	case GrowBrush, Erase:
		return s.growthEdit(tool, stroke, size)
	default:
		return s.stroke.brush(stroke, tool)
	}
}
