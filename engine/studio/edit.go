package studio

import (
	"fmt"
	"reflect"
	"slices"

	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Apply makes one edit. A change that makes no sense gets a look.Refusal.
func (s *Studio) Apply(e look.Edit) error {
	err := s.apply(e)
	if err == nil {
		s.past.undone = nil
	} else {
		s.Abandon()
	}
	return err
}

func (s *Studio) apply(e look.Edit) error {
	plan, err := s.planWith(e)
	if err != nil {
		return err
	}
	next := s.now.Look.With(e)
	if e.Colour != nil && e.Colour.Equal(s.now.Look.Shade()) && s.past.plan.Regrown == 0 {
		return ErrNoChange
	}
	if len(next.Edits)%8 == 0 && next.Overflows() { // Measuring costs, and the limit leaves room for the few between.
		return look.Refusal("This look holds as many strokes as its file can. Share it as it is, or undo some.")
	}
	made := s.growth.Planned(plan, next.Edits, false)
	if c := e.Change; c != nil && c.Key == "tie" && plan.Retied() && plan.Tie.At != "" && made.Tied < 0.45 {
		return look.Refusal("This hair is too short to tie there just now.")
	}
	if e.Colour == nil && sameHair(made.Hair, s.now.Hair) {
		return ErrNoChange
	}
	if (e.Trim > 0 || len(e.Cut) > 0) && !s.shown.preview {
		s.dropOffcuts(made.Hair)
	}
	s.past.reach(plan, len(next.Edits))
	s.keep(next, made)
	return nil
}

// planWith returns the plan after an edit, or why it cannot be made.
func (s *Studio) planWith(e look.Edit) (look.Plan, error) {
	const leastFringe = 22 // mm as worn
	plan := s.past.plan
	if err := e.Check(); err != nil {
		return plan, fmt.Errorf("cannot make that edit: %w", err)
	}
	if len(s.now.Look.Edits) >= look.MaxEdits {
		return plan, fmt.Errorf("cannot make more than %d edits to one look", look.MaxEdits)
	}
	if err := plan.Refuses(e); err != nil {
		return plan, err
	}
	if c := e.Change; c != nil && c.Key == "fringe" && c.To != "none" && plan.Cut.Fringe.Kind == "" && s.Worn()["fringe"] < leastFringe {
		return plan, look.NoFringe
	}
	return plan.With(e), nil
}

func sameHair(a, b *hair.Hair) bool {
	return a == b || a.Regrown == b.Regrown && reflect.DeepEqual(a.Grown, b.Grown) && slices.EqualFunc(a.Locks, b.Locks, func(a, b hair.Lock) bool {
		return a.Stretch == b.Stretch && a.Frizz == b.Frizz && a.Matt == b.Matt && reflect.DeepEqual(a.Coats, b.Coats) &&
			slices.Equal(a.Strands, b.Strands) && slices.Equal(a.Line, b.Line) && slices.Equal(a.Frames, b.Frames)
	})
}

// keep makes a look the present one, with the hair that was made for it.
func (s *Studio) keep(l look.Look, made groom.Result) {
	was := s.now
	s.stroke, s.worn, s.now.Look, s.now.Hair = nil, nil, l, made.Hair
	if was.Hair != nil && !s.shown.preview && !s.shown.humid && sameHair(made.Hair, was.Hair) {
		s.now.Hair, s.now.Subject = was.Hair, was.Subject.Dyed(l.Shade())
		s.shown.subject = s.now.Subject
		return
	}
	s.showPresent(made)
}
