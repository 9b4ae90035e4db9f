package groom_test

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// A salon's own recipe may pair any values.
func TestAnyRecipeGrowsFiniteHair(t *testing.T) {
	_ = flag.Set("rapid.checks", "1000")
	base := enginetest.Look(t, "shag")
	h := enginetest.Head(t, base)
	rapid.Check(t, func(t *rapid.T) {
		l := enginetest.AnyLook(t, base)
		if err := l.Check(); err != nil {
			t.Fatal(err)
		}
		grown := groom.Grow(h, l, groom.Density{Locks: 160, StrandsPerLock: 2}).After([]look.Edit{{Trim: 30}})
		var winder hair.Winder
		var points [hair.MaxPoints]hair.Point
		for i := range grown.Locks {
			lock := &grown.Locks[i]
			winder.Start(lock, lock.Points())
			for _, p := range points[:winder.Wind(1, points[:])] {
				if !(p.Position.Len() < 2 && p.Width >= 0 && p.Buried <= 1 && lock.Stretch >= 1) {
					t.Fatalf("%v is a point of %+v", p, lock)
				}
			}
		}
		if len(grown.Locks) < 60 {
			t.Fatalf("%d locks, with %+v", len(grown.Locks), l.Recipe.Braid)
		}
	})
}
