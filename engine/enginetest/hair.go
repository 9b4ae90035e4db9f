package enginetest

import (
	"fmt"
	"testing"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// CheckHair asserts what holds of all hair.
func CheckHair(t testing.TB, h *head.Head, grown *hair.Hair) {
	t.Helper()
	if err := HairFault(h, grown); err != nil {
		t.Fatal(err)
	}
}

// HairFault returns the first way in which hair is not finite, rooted and outside the body.
func HairFault(h *head.Head, grown *hair.Hair) error {
	const sunk = -0.003 // m
	if !(grown.Width > 0) {
		return fmt.Errorf("not visible: strands are %g wide", grown.Width)
	}
	var winder hair.Winder
	var points [hair.MaxPoints]hair.Point
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		winder.Start(lock, lock.Points())
		used := winder.Wind(0, points[:])
		for _, p := range points[:used] {
			if !(p.Position.Len() < 2 && p.Width >= 0) {
				return fmt.Errorf("not finite: lock %d has the point %v", lock.ID, p)
			}
		}
		root := lock.Strands[0].Root
		if points[0].Position.Dist(root) > 1e-4 {
			return fmt.Errorf("not rooted: lock %d starts at %.3f, not at its root %.3f", lock.ID, points[0].Position, root)
		}
		if off := h.Cranium.Distance(root); off > 0.01 || off < -0.01 {
			return fmt.Errorf("not rooted: the root %.3f is %.0f mm off the scalp", root, 1000*off)
		}
		for along, length := lock.Step, lock.Length(); along < length; along += lock.Step {
			p := lock.At(along)
			if h.Cape.Distance(p) < sunk || p.Y > h.Landmarks.Collar && h.Cranium.Distance(p) < sunk {
				return fmt.Errorf("inside the body: the lock from %.3f at %.3f, %.0f mm from the cape and %.0f from the skull",
					lock.Line[0], p, 1000*h.Cape.Distance(p), 1000*h.Cranium.Distance(p))
			}
		}
	}
	return nil
}
