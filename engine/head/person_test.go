package head_test

import (
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

func headOf(t *testing.T, source *head.Source, p head.Person) *head.Head {
	t.Helper()
	h, err := source.Head(p)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestFaceShapesAreWholeAndTrueToTheirNames(t *testing.T) {
	length, jaw := map[string]float32{}, map[string]float32{} // each over the width at the cheeks
	for _, shape := range head.Shapes() {
		h := headOf(t, enginetest.RealHeads(t), head.Person{Face: "honey", Shape: shape})
		checkHead(t, h)
		halfWidth := func(y float32) (most float32) {
			for _, v := range h.Fine.Vertices {
				if geom.Abs(v.Position.Y-y) < 0.002 && v.Position.Z > 0.025 {
					most = max(most, v.Position.X)
				}
			}
			return most
		}
		cheeks := halfWidth(-0.02)
		length[shape], jaw[shape] = (h.Landmarks.Apex-h.Landmarks.Chin)/cheeks, halfWidth(h.Landmarks.Lip-0.015)/cheeks
	}
	if !(length["round"] < length["oval"] && length["oval"] < length["oblong"]) {
		t.Errorf("lengths are %v", length)
	}
	if !(max(jaw["heart"], jaw["diamond"]) < jaw["oval"] && jaw["oval"] < min(jaw["square"], jaw["triangle"])) {
		t.Errorf("jaws are %v", jaw)
	}
}

func TestSkinTonesDeepenAndRepaintOnlyTheSkinOfACopy(t *testing.T) {
	source := head.Mannequin()
	own := headOf(t, source, head.Person{Face: "sand"})
	first, paler := own.Fine.Vertices[0], float32(1)
	for tone := 1; tone <= head.SkinTones; tone++ {
		h := headOf(t, source, head.Person{Face: "sand", Skin: tone})
		skin, last := h.Fine.Vertices[0].Albedo.Y, len(h.Fine.Vertices)-1
		if skin >= paler || h.Skull != own.Skull || h.Fine.Vertices[last] != own.Fine.Vertices[last] || own.Fine.Vertices[0] != first {
			t.Errorf("tone %d, of albedo %g, is no deeper than the last or changed more than its own skin", tone, skin)
		}
		paler = skin
	}
}

func TestASourceKeepsOnlyTheHeadsUsedLast(t *testing.T) {
	source, ids := head.Mannequin(), head.FaceIDs()
	used, idle := headOf(t, source, head.Person{Face: ids[0]}), headOf(t, source, head.Person{Face: ids[1]})
	for _, id := range ids {
		headOf(t, source, head.Person{Face: id, Shape: "round"})
		if headOf(t, source, head.Person{Face: ids[0]}) != used {
			t.Fatal("a head in use was built again")
		}
	}
	if headOf(t, source, head.Person{Face: ids[1]}) == idle {
		t.Error("all the heads were kept")
	}
}
