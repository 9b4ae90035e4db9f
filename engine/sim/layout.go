package sim

import (
	"cmp"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

const (
	shortestMoving = 0.015 // m; shorter hair rides the scalp
	segment        = 0.012 // m, where the number of particles allows
	tied           = 3e5   // 1/s², the integrity of hair that a tie holds
)

// layOut fills rows with eight locks each. Locks are sorted by length, so those
// too short to move are all at the end.
func (s *Sim) layOut(h *head.Head) {
	locks, total := s.hair.Locks, int32(0)
	for first := 0; first < len(locks); first += kernel.Lanes {
		var longest float32
		for i := first; i < min(first+kernel.Lanes, len(locks)); i++ {
			longest = max(longest, locks[i].Length())
		}
		if longest < shortestMoving && s.params.Particles == 0 {
			break
		}
		count := int32(min(cmp.Or(s.params.Particles, max(int(longest/segment)+1, 4)), kernel.MaxParticles))
		s.step.Strands, total = append(s.step.Strands, kernel.Span{First: total, Count: count}), total+count
	}
	s.step.Particles, s.step.Speed = make([]kernel.Particles, total), make([]kernel.Floats, len(s.step.Strands))
	kernel.ForEach(len(s.step.Strands), func(row int) {
		for lane := range kernel.Lanes {
			// Spare lanes repeat the last lock.
			s.place(h, &locks[min(row*kernel.Lanes+lane, len(locks)-1)], s.particles(row), kernel.Lane(lane))
		}
	})
}

func (s *Sim) place(h *head.Head, lock *hair.Lock, particles []kernel.Particles, lane kernel.Lane) {
	length := max(lock.Length(), 1e-4)
	for i := range particles {
		p, along := &particles[i], length*float32(i)/float32(len(particles)-1)
		groomed := lock.At(along)
		p.Groomed.Set(lane, groomed)
		p.Position.Set(lane, s.pose.Head.Apply(groomed))
		for apart := 1; apart <= min(i, len(p.Length)); apart++ {
			p.Length[apart-1][lane] = groomed.Dist(particles[i-apart].Groomed.Get(lane))
		}
		// g/s makes hair swing and hang as a pendulum of its length would.
		free := along - lock.Pinned
		p.Integrity[lane] = gravity/max(free, 0.02) + s.params.Stand*geom.Exp(-max(free, 0)/s.params.StandLength)
		if free < 0 {
			p.Integrity[lane] = tied
		}
		// Outer layers stop short of the skin, as if the inner ones bore them.
		gap := min(h.Skull.Distance(groomed), h.Cape.Distance(groomed))
		p.Clearance[lane] = min(gap-0.0002, 0.002+0.4*gap, 0.009)
	}
}

// Inherit takes over the motion of the same hair before a cut.
func (s *Sim) Inherit(old *Sim) {
	s.time = old.time
	was := make(map[int32]int, len(old.hair.Locks))
	for i := range min(len(old.hair.Locks), len(old.step.Strands)*kernel.Lanes) {
		was[old.hair.Locks[i].ID] = i
	}
	for i := range min(len(s.hair.Locks), len(s.step.Strands)*kernel.Lanes) {
		before, ok := was[s.hair.Locks[i].ID]
		if !ok {
			continue
		}
		from, fromLane := old.particles(before/kernel.Lanes), kernel.Lane(before%kernel.Lanes)
		to, lane := s.particles(i/kernel.Lanes), kernel.Lane(i%kernel.Lanes)
		scale := s.hair.Locks[i].Length() / max(old.hair.Locks[before].Length(), 1e-4) * float32(len(from)-1) / float32(len(to)-1)
		for k := 1; k < len(to); k++ {
			p := &from[min(int(float32(k)*scale+0.5), len(from)-1)]
			swung := p.Position.Get(fromLane).Sub(old.pose.Head.Apply(p.Groomed.Get(fromLane)))
			to[k].Position.Set(lane, to[k].Position.Get(lane).Add(swung))
			to[k].Velocity.Set(lane, p.Velocity.Get(fromLane))
		}
	}
}
