package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

// Inherit takes over the place and motion of the same hair before an edit. Each
// strand's particles and springs were laid out afresh, to end exactly at the cut.
func (s *Sim) Inherit(old *Sim) {
	s.time = old.time
	s.follow(old, func(*hair.Lock, *hair.Lock) float32 { return 0 })
}

// Offcuts returns the falling ends that a cut took from this hair. ends must come
// from hair.Offcuts.
func (s *Sim) Offcuts(ends *hair.Hair) *Sim {
	loose := New(s.runner, s.head, ends, s.params, s.pose, kernel.MaxParticles/3)
	loose.time, loose.step.Loose, loose.bones.Loose = s.time, true, true
	loose.follow(s, func(end, whole *hair.Lock) float32 { return whole.Length() - end.Length() })
	for i := range loose.step.Particles {
		for lane := range kernel.Lanes {
			loose.step.Particles[i].Clearance[lane] = 0.003
		}
	}
	return loose
}

// follow puts each lock where it is in another simulation, starting at some
// distance along it there.
func (s *Sim) follow(old *Sim, start func(lock, was *hair.Lock) float32) {
	numbers := make(map[int32]int, len(old.hair.Locks))
	for i := range min(len(old.hair.Locks), len(old.step.Strands)*kernel.Lanes) {
		numbers[old.hair.Locks[i].ID] = i
	}
	for i := range len(s.step.Strands) * kernel.Lanes {
		lock := s.lockIn(i)
		before, ok := numbers[lock.ID]
		if !ok {
			continue
		}
		was := &old.hair.Locks[before]
		line, from, to := old.Line(before), old.particles(before/kernel.Lanes), s.particles(i/kernel.Lanes)
		first, length, perMetre := start(lock, was), lock.Length(), float32(len(line)-1)/max(was.Length(), 1e-4)
		lane := kernel.Lane(i % kernel.Lanes)
		for k := range to {
			at := (first + length*float32(k)/float32(len(to)-1)) * perMetre
			if last := float32(len(line) - 1); at > last {
				// Hair that an undo brings back hangs from the old tip as it was groomed.
				to[k].Position.Set(lane, to[k-1].Position.Get(lane).Add(s.pose.Head.Linear.Apply(to[k].Groomed.Get(lane).Sub(to[k-1].Groomed.Get(lane)))))
				continue
			}
			to[k].Position.Set(lane, line.At(at))
			to[k].Velocity.Set(lane, from[int(geom.Floor(at+0.5))].Velocity.Get(kernel.Lane(before%kernel.Lanes)))
		}
	}
	kernel.Send(s.runner, s.step.Particles)
}
