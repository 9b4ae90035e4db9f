package sim

import (
	"cmp"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

const (
	shortestMoving = 0.015 // m; shorter hair rides the scalp
	segment        = 0.012 // m, where the number of particles allows
)

// layOut fills rows with eight locks each. Locks are sorted by length, so those
// too short to move are all at the end.
func (s *Sim) layOut(particles int) {
	locks, total := s.hair.Locks, int32(0)
	for first := 0; first < len(locks); first += kernel.Lanes {
		var longest float32
		for i := first; i < min(first+kernel.Lanes, len(locks)); i++ {
			longest = max(longest, locks[i].Length())
		}
		if longest < shortestMoving && particles == 0 {
			break
		}
		count := int32(min(cmp.Or(particles, max(int(longest/segment)+1, 4)), kernel.MaxParticles))
		s.step.Strands, total = append(s.step.Strands, kernel.Span{First: total, Count: count}), total+count
	}
	s.step.Particles, s.step.Speed = make([]kernel.Particles, total), make([]kernel.Floats, len(s.step.Strands))
	s.step.Grips = make([]kernel.Grips, len(s.step.Strands))
	kernel.ForEach(len(s.step.Strands), func(row int) {
		for lane := range kernel.Lanes {
			s.place(s.lockIn(row*kernel.Lanes+lane), s.particles(row), kernel.Lane(lane))
		}
	})
}

func (s *Sim) place(lock *hair.Lock, particles []kernel.Particles, lane kernel.Lane) {
	length := max(lock.Length(), 1e-4)
	for i := range particles {
		p, along := &particles[i], length*float32(i)/float32(len(particles)-1)
		groomed := lock.At(along)
		p.Groomed.Set(lane, groomed)
		p.Position.Set(lane, s.pose.Head.Apply(groomed))
		for apart := 1; apart <= min(i, len(p.Length)); apart++ {
			p.Length[apart-1][lane] = groomed.Dist(particles[i-apart].Groomed.Get(lane))
		}
		p.Free[lane] = along - lock.Pinned
		// Outer layers stop short of the skin, as if the inner ones bore them.
		gap := min(s.head.Skull.Distance(groomed), s.head.Cape.Distance(groomed))
		frame := lock.Frames[min(int(along/lock.Step), len(lock.Frames)-1)]
		p.Clearance[lane] = min(2*gap-0.001, 0.7*gap-0.0005, 0.002+0.35*gap+frame.Girth, 0.009+frame.Girth)
	}
}

// lockIn returns the lock in a lane, counted through all rows. Spare lanes repeat
// the last lock.
func (s *Sim) lockIn(lane int) *hair.Lock { return &s.hair.Locks[min(lane, len(s.hair.Locks)-1)] }
