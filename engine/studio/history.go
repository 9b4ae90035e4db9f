package studio

import "digitalsalon/engine/look"

// history is a look's plan, and what it takes to move to the one before or after.
type history struct {
	plan   look.Plan
	saved  []look.Plan // after each whole number of strides
	undone []look.Edit // the latest last
}

// stride is the most edits that an undo has to fold again.
const stride = 64

func newHistory(l look.Look) history {
	edits := l.Edits
	l.Edits = nil
	h := history{plan: l.Plan()}
	h.saved = []look.Plan{h.plan}
	for i, e := range edits {
		h.reach(h.plan.With(e), i+1)
	}
	return h
}

// reach moves to the plan for a number of edits.
func (h *history) reach(plan look.Plan, edits int) {
	if h.plan, h.saved = plan, h.saved[:min(edits/stride+1, len(h.saved))]; len(h.saved) <= edits/stride {
		h.saved = append(h.saved, plan)
	}
}

// CanUndo reports whether there is an edit to take back.
func (s *Studio) CanUndo() bool { return len(s.now.Look.Edits) > 0 }

// Undo takes back the last edit, and reports whether there was one.
func (s *Studio) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	earlier, last := s.now.Look, len(s.now.Look.Edits)-1
	s.past.undone, earlier.Edits = append(s.past.undone, earlier.Edits[last]), earlier.Edits[:last]
	plan := s.past.saved[last/stride]
	for _, e := range earlier.Edits[last/stride*stride:] {
		plan = plan.With(e)
	}
	s.past.reach(plan, last)
	s.offcuts = offcuts{}
	s.keep(earlier, s.growth.Planned(plan, earlier.Edits, false))
	return true
}

// CanRedo reports whether there is an undone edit to make again.
func (s *Studio) CanRedo() bool { return len(s.past.undone) > 0 }

// Redo makes the last undone edit again, and reports whether there was one.
func (s *Studio) Redo() bool {
	last := len(s.past.undone) - 1
	if last < 0 {
		return false
	}
	e := s.past.undone[last]
	next := s.now.Look.With(e)
	s.past.undone = s.past.undone[:last]
	s.past.reach(s.past.plan.With(e), len(next.Edits))
	s.keep(next, s.growth.Planned(s.past.plan, next.Edits, false))
	return true
}
