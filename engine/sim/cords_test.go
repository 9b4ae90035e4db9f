package sim

import (
	"testing"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

func TestBraidsSwingInOnePieceWithTheirBands(t *testing.T) {
	for _, id := range []string{"dutch-braids", "fulani-braids", "bubble-ponytail"} {
		s := newSubject(t, id, "4B", 240, kernel.Fastest())
		leaders, swing := s.hair.Leaders(), float32(0)
		at := func(lock int, free float32) geom.Vec3 {
			l, line := &s.hair.Locks[lock], s.Line(lock)
			return line.At((l.Pinned + free) / l.Length() * float32(len(line)-1))
		}
		s.shake(45, geom.V(2, 0, 0), func() {
			for i, lock := range s.hair.Locks {
				if free := 0.8 * (lock.Length() - lock.Pinned); free > 0.05 {
					swing = max(swing, at(i, free).Dist(s.pose.Head.Apply(lock.At(lock.Pinned+free))))
					if apart := at(i, free).Dist(at(leaders[lock.Cord], free)); apart > 0.005 {
						t.Fatalf("%s: a lock is %.0f mm out of its cord", id, 1000*apart)
					}
				}
			}
			bones, rows := s.Bones(), s.Rows()[kernel.Rows(len(s.hair.Locks)):]
			for i, band := range s.hair.Bands {
				centre := bones[rows[i/kernel.Lanes].First].Get(kernel.Lane(i % kernel.Lanes)).Apply(band.Ring[0].Lerp(band.Ring[len(band.Ring)/2], 0.5))
				if apart := centre.Dist(at(leaders[band.Cord], band.Free)); apart > 0.015 {
					t.Fatalf("%s: a band is %.0f mm from its place", id, 1000*apart)
				}
			}
		})
		if swing < 0.04 || len(s.hair.Bands) == 0 {
			t.Errorf("%s swings by %.0f mm, with %d bands", id, 1000*swing, len(s.hair.Bands))
		}
	}
}
