package look_test

import (
	"reflect"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

func TestWithLeavesEarlierLooksAlone(t *testing.T) {
	base := look.Look{Edits: make([]look.Edit, 0, 8)}
	first, second := base.With(look.Edit{Trim: 1}), base.With(look.Edit{Trim: 2})
	if !reflect.DeepEqual(first.Edits, []look.Edit{{Trim: 1}}) || second.Edits[0].Trim != 2 {
		t.Errorf("got %v and %v", first.Edits, second.Edits)
	}
}

func TestACutShortensItsPatchAlone(t *testing.T) {
	for i := range 2000 {
		root := geom.Dice(i).Vec(0).Unit().Scale(0.09)
		var tally look.Tally
		tally.Shorten(root, 0.05)
		limit := tally.Cut().Limit()
		here, opposite := look.SpotOf(root), look.SpotOf(root.Scale(-1))
		if geom.Abs(limit(here, 0.3)-0.05) > 1e-6 || limit(here, 0.02) != 0.02 || limit(opposite, 0.3) != 0.3 {
			t.Fatalf("at %v: %g, %g and opposite %g", root, limit(here, 0.3), limit(here, 0.02), limit(opposite, 0.3))
		}
	}
}

func TestSizesStepAndStopAtTheirLimits(t *testing.T) {
	for id, size := range map[string]func(look.Recipe) float32{
		"box-braids": func(r look.Recipe) float32 { return r.Braid.Size }, "cornrows": func(r look.Recipe) float32 { return r.Braid.Size },
		"spiral-perm": func(r look.Recipe) float32 { return r.Set.Size },
	} {
		for to, way := range map[string]float32{"smaller": -1, "larger": 1} {
			start, step := enginetest.Look(t, id), look.Edit{Change: &look.Change{Key: "size", To: to}}
			l := start
			for range 20 {
				l = l.With(step)
			}
			if plan := l.Plan(); way*(size(l.Worn())-size(start.Recipe)) <= 0 || plan.Refuses(step) == nil || l.Worn().Check() != nil {
				t.Errorf("%s goes %s to %g", id, to, size(l.Worn()))
			}
		}
	}
}
