package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// settle lets a lock find its rest again with only a share of its length left.
// Freed of weight its curl springs up, and it is draped afresh, so ends that lay
// on a shoulder drop.
func (s *stylist) settle(lock *hair.Lock, sec section, share float32) {
	spring := 1 - 0.45*s.curl.Shrinkage*(1-share)
	lock.Stretch, lock.Coil.Pitch = lock.Stretch/spring, lock.Coil.Pitch*spring
	for k := range lock.Strands {
		lock.Strands[k].Length *= spring
	}

	old := sec
	sec.cutTo = max(lock.Length(), 0.001)
	s.drape(&sec)
	points := min(int(lock.Length()/lock.Step)+3, len(lock.Line))
	line, frames := make(geom.Line, points), slices.Clone(lock.Frames[:points])
	// A light trim hardly changes how hair falls.
	change := geom.Smoothstep(1, 0.8, share)
	var inClump geom.Vec3
	for i := range line {
		along := float32(i) * lock.Step
		// It keeps its place in its clump, but not what the shoulder or a brush did to its old end.
		if lock.Line[i].Y > s.marks.Lip {
			inClump = lock.Line[i].Sub(old.line.At(along / old.step))
		}
		line[i] = lock.Line[i].Lerp(sec.line.At(along/sec.step).Add(inClump), change)
		at := float32(i) / spring
		k := min(int(at), len(lock.Frames)-2)
		frames[i].Phase = geom.Lerp(lock.Frames[k].Phase, lock.Frames[k+1].Phase, at-float32(k))
	}
	// Moving its points has changed how far apart they are.
	even := line.Resampled(lock.Step)
	for i := range line {
		line[i] = even.At(float32(i))
	}
	s.keepOut(line, lock.Step)
	lock.Line, lock.Frames = line, frames
}
