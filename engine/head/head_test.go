package head_test

import (
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

func TestEveryFaceIsWholeAndCaped(t *testing.T) {
	for _, id := range head.FaceIDs() {
		h, err := enginetest.RealHeads(t).Head(head.Person{Face: id})
		if err != nil {
			t.Fatal(err)
		}
		checkHead(t, h)
	}
}

func TestMannequinIsWholeAndCaped(t *testing.T) {
	h, err := head.Mannequin().Head(head.Person{Face: "ivory"})
	if err != nil {
		t.Fatal(err)
	}
	checkHead(t, h)
}

func checkHead(t *testing.T, h *head.Head) {
	id, l := h.Face.ID, h.Landmarks
	heights := []float32{l.Apex, l.Brow, l.EarTop, l.Lobe, l.Lip, l.Chin, l.Collar, l.Shoulder}
	for i := 1; i < len(heights); i++ {
		if !(heights[i] < heights[i-1]) {
			t.Errorf("%s: landmarks are out of order: %+v", id, l)
		}
	}
	if area := h.Scalp.Area() * 1e4; area < 450 || area > 750 {
		t.Errorf("%s: the scalp is %.0f cm², and real ones are about 500 to 700", id, area)
	}
	if len(h.Brows) == 0 || len(h.Lashes) == 0 {
		t.Errorf("%s lacks brows or lashes", id)
	}
	for _, v := range append(h.Coarse.Vertices[:len(h.Coarse.Vertices):len(h.Coarse.Vertices)], h.Fine.Vertices...) {
		if v.Flesh > 0 && v.Position.Y < l.Collar-0.035 {
			t.Fatalf("%s: skin at %v is below the collar", id, v.Position)
		}
		if !(geom.Abs(v.Normal.Len()-1) < 0.01 && v.Albedo.Len() < 2 && v.Open >= 0 && v.Open < 1.01) {
			t.Fatalf("%s: bad vertex %+v", id, v)
		}
	}
	for i := range 20000 {
		if p := geom.Dice(i).Vec(0).Scale(0.3); p.Y > l.Collar+0.055 && h.Cape.Distance(p) < 0 || p.Y > l.Chin && p.Len() > 0.16 && h.Skull.Distance(p) < 0 {
			t.Fatalf("%s: a field takes the air at %v for solid", id, p)
		}
	}
	for _, root := range h.Scalp.Roots(5000, 1) {
		if root.Normal.Dot(root.Position.Unit()) < -0.1 {
			t.Fatalf("%s: the root at %v faces inward", id, root.Position)
		}
		const cell = 0.004 // of the skull's field
		if gap := h.Cranium.Distance(root.Position); geom.Abs(gap) > cell && h.Skull.Distance(root.Position) > cell {
			t.Fatalf("%s: the root at %v is %g m from the skull", id, root.Position, gap)
		}
	}
}
