package groom_test

import (
	"slices"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

func grow(t *testing.T, l look.Look) (*head.Head, *hair.Hair) {
	t.Helper()
	h := enginetest.Head(t, l)
	return h, groom.Grow(h, l, groom.Density{}).After(l.Edits)
}

// In a plait each ply passes in front of each other one, and then behind it. In a
// twist or a bundle, one would keep to the same side as it crossed the same way.
func TestPliesOfAPlaitPassOverAndUnderInTurn(t *testing.T) {
	_, grown := grow(t, enginetest.Look(t, "long-plait"))
	leader := &grown.Locks[grown.Leaders()[1]]
	const samples, spacing = 100, 0.003
	// The middle of each ply down the plait, which hangs behind the client.
	var plies [3][samples]geom.Vec4
	var winder hair.Winder
	var points [hair.MaxPoints]hair.Point
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		if lock.Cord == 0 {
			continue
		}
		turn := (lock.Frames[len(lock.Frames)-1].Phase - leader.Frames[len(leader.Frames)-1].Phase) / (2 * geom.Pi / 3)
		winder.Start(lock, hair.MaxPoints)
		winder.Wind(0, points[:])
		for k := range samples {
			at := (lock.Pinned + 0.01 + spacing*float32(k)) / lock.Length() * (hair.MaxPoints - 1)
			ply := &plies[int(turn+3.5)%3][k]
			*ply = ply.AddScaled(points[int(at)].Position.With(1), 1)
		}
	}
	for ply := range 3 {
		var over []bool
		for k := 1; k < samples; k++ {
			apart := func(other, k int) geom.Vec3 {
				return plies[ply][k].XYZ().Scale(1 / plies[ply][k].W).Sub(plies[other%3][k].XYZ().Scale(1 / plies[other%3][k].W))
			}
			for other := ply + 1; other < ply+3; other++ {
				if now := apart(other, k); now.X*apart(other, k-1).X < 0 {
					if over = append(over, now.Z < 0); now.Len() < 0.004 {
						t.Errorf("plies %d and %d pass through each other", ply, other%3)
					}
				}
			}
		}
		if len(over) < 8 || len(slices.Compact(slices.Clone(over))) != len(over) {
			t.Errorf("ply %d crosses over the others like this: %v", ply, over)
		}
	}
}

func TestRowsFollowTheScalpOfEveryFace(t *testing.T) {
	for i, face := range head.FaceIDs() {
		l := enginetest.Look(t, []string{"cornrows", "lemonade-braids", "flat-twists"}[i%3])
		l.Face = face
		h, grown := grow(t, l)
		if rows := len(grown.Leaders()); rows != l.Recipe.Braid.Count {
			t.Errorf("%s on %s has %d rows", l.Recipe.ID, face, rows)
		}
		for _, lock := range grown.Locks {
			for along := float32(0); along < min(lock.Pinned, lock.Length())-0.015; along += lock.Step {
				if height := h.Cranium.Distance(lock.At(along)); height > 0.7*l.Recipe.Braid.Size/1000 {
					t.Fatalf("%s on %s is %.1f mm off the scalp at %v", l.Recipe.ID, face, 1000*height, lock.At(along))
				}
			}
		}
	}
}

func TestTiedHairRunsThroughItsBand(t *testing.T) {
	for id, ties := range map[string]int{"ponytail": 1, "pigtails": 2} {
		_, grown := grow(t, enginetest.Look(t, id))
		used := map[int]bool{}
		for _, lock := range grown.Locks {
			if lock.Pinned == 0 {
				continue
			}
			at := lock.At(lock.Pinned - 0.008)
			band := slices.IndexFunc(grown.Bands, func(b hair.Band) bool {
				centre := b.Ring[0].Lerp(b.Ring[len(b.Ring)/2], 0.5)
				return at.Dist(centre) < b.Ring[0].Dist(centre)+0.002
			})
			if band < 0 {
				t.Fatalf("%s: the lock from %v passes %v, outside any band", id, lock.Line[0], at)
			}
			used[band*ties/len(grown.Bands)] = true
		}
		if len(used) != ties {
			t.Errorf("%s uses %d ties", id, len(used))
		}
	}
}

func TestAFadeClimbsThroughEveryGuard(t *testing.T) {
	l := enginetest.Look(t, "skin-fade")
	h, grown := grow(t, l)
	var bands [14]geom.Vec4 // the side of the head, 4 mm at a time
	for _, lock := range grown.Locks {
		for _, s := range lock.Strands {
			if band := int(geom.Floor((s.Root.Y - h.Landmarks.EarTop + 0.016) / 0.004)); band >= 0 && band < len(bands) && s.Root.X > 0 && s.Root.Z > 0 && s.Root.Z < 0.045 {
				bands[band] = bands[band].AddScaled(geom.Vec4{X: 1000 * s.Length * lock.Stretch, W: 1}, 1)
			}
		}
	}
	before := float32(0)
	for i, band := range bands[:11] {
		length := band.X / band.W
		if i == 0 && length > 0.01 || !(length >= before && length < before+3) {
			t.Errorf("band %d is %.1f mm, over one of %.1f", i, length, before)
		}
		before = length
	}
	if before < 3 {
		t.Errorf("it only reaches %.1f mm", before)
	}
}

func TestAFlatTopIsLevel(t *testing.T) {
	l := enginetest.Look(t, "flat-top")
	h, grown := grow(t, l)
	for _, lock := range grown.Locks {
		if tip := lock.At(lock.Strands[0].Length); lock.Line[0].Y > 0.085 && geom.Abs(tip.Y-h.Landmarks.Apex-l.Recipe.Finish.FlatTop/1000) > 0.005 {
			t.Fatalf("the lock from %v ends at %v", lock.Line[0], tip)
		}
	}
}

func TestTheCardLeavesOutAddedHair(t *testing.T) {
	l := enginetest.Look(t, "box-braids")
	h, grown := grow(t, l)
	measured := card.Measure(h, grown, l.Colour)
	if top := measured.Zones["top"]; measured.Falls != "long" || geom.Abs(float32(top.Stretched)-l.Recipe.Length.Top) > 0.2 {
		t.Errorf("braids on %g mm of own hair measure %s, %+v", l.Recipe.Length.Top, measured.Falls, top)
	}
}

func TestBeadsGoWithTheEndsThatAreCutOff(t *testing.T) {
	l := enginetest.Look(t, "fulani-braids")
	_, whole := grow(t, l)
	_, cut := grow(t, l.With(look.Edit{Trim: 100}))
	if len(whole.Bands) == 0 || len(cut.Bands) != 0 {
		t.Errorf("%d turns of beads before the cut, and %d after", len(whole.Bands), len(cut.Bands))
	}
}

func TestEachCurlTypeShrinksByItsOwnShare(t *testing.T) {
	for _, texture := range hair.Textures() {
		l := enginetest.Look(t, "blunt-bob")
		l.Recipe = l.Recipe.On(texture)
		h := enginetest.Head(t, l)
		top := card.Measure(h, groom.Grow(h, l, sparse).After(nil), l.Colour).Zones["top"]
		if shrinkage := float32(1 - top.Dry/top.Stretched); geom.Abs(shrinkage-texture.Curl().Shrinkage) > 0.005 {
			t.Errorf("%s shrinks by %.2f", texture, shrinkage)
		}
	}
}

func TestALookSaysWhatItNeeds(t *testing.T) {
	for _, c := range []struct {
		id      string
		texture hair.Texture
		needs   []string
	}{
		{"blunt-bob", "1A", nil}, {"blunt-bob", "4C", nil}, {"afro", "4C", nil}, {"afro", "1B", []string{"a perm"}},
		{"silk-press", "4B", []string{"heat"}}, {"hime", "1A", nil}, {"hime", "3B", []string{"heat"}},
		{"beach-waves", "2B", nil}, {"beach-waves", "1A", []string{"heat"}}, {"pompadour", "1B", []string{"product"}},
		{"box-braids", "4C", []string{"added hair"}}, {"buzz", "1C", nil}, {"cornrows", "4B", nil},
	} {
		if got := enginetest.Look(t, c.id).Recipe.On(c.texture).Needs(); !slices.Equal(got, c.needs) {
			t.Errorf("%s on %s needs %q, not %q", c.id, c.texture, got, c.needs)
		}
	}
}
