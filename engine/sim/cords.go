package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// cords keeps braids, twists and locs in one piece: after each step, every lock
// of a cord is moved as its leader was.
type cords struct {
	followers []follower
	bands     []place // on the leader; the zero place for a band that rides the head
}

type follower struct {
	particle int32
	lane     kernel.Lane
	leader   place // the zero place if it is held against the head
}

// place is a point between a particle and the one before it.
type place struct {
	particle int32
	lane     kernel.Lane
	back     float32 // the share of the way to the one before
}

func (s *Sim) bindCords() {
	leaders, simulated := s.hair.Leaders(), len(s.step.Strands)*kernel.Lanes
	onLeader := func(cord int32, free float32) place {
		i, ok := leaders[cord]
		if !ok || i >= simulated || free <= 0 {
			return place{}
		}
		lock, span := &s.hair.Locks[i], s.step.Strands[i/kernel.Lanes]
		at := geom.Saturate((lock.Pinned+free)/max(lock.Length(), 1e-4)) * float32(span.Count-1)
		next := min(int32(at)+1, span.Count-1)
		return place{span.First + next, kernel.Lane(i % kernel.Lanes), float32(next) - at}
	}
	for i := range min(len(s.hair.Locks), simulated) {
		cord, span, lane := s.hair.Locks[i].Cord, s.step.Strands[i/kernel.Lanes], kernel.Lane(i%kernel.Lanes)
		for p := span.First + 1; cord > 0 && p < span.First+span.Count; p++ {
			if free := s.step.Particles[p].Free[lane]; free <= 0 || leaders[cord] != i {
				s.cords.followers = append(s.cords.followers, follower{p, lane, onLeader(cord, free)})
			}
		}
	}
	for _, band := range s.hair.Bands {
		s.cords.bands = append(s.cords.bands, onLeader(band.Cord, band.Free))
	}
}

func (s *Sim) holdCords() {
	if s.step.Loose {
		return // A cut end comes undone.
	}
	particles, head := s.step.Particles, &s.step.Head
	for _, f := range s.cords.followers {
		p := &particles[f.particle]
		groomed := p.Groomed.Get(f.lane)
		if f.leader.particle == 0 {
			p.Position.Set(f.lane, head.Pose.Apply(groomed))
			p.Velocity.Set(f.lane, head.Velocity.Apply(p.Position.Get(f.lane)))
			continue
		}
		a, b, lane, back := &particles[f.leader.particle], &particles[f.leader.particle-1], f.leader.lane, f.leader.back
		beside := groomed.Sub(a.Groomed.Get(lane).Lerp(b.Groomed.Get(lane), back))
		p.Position.Set(f.lane, a.Position.Get(lane).Lerp(b.Position.Get(lane), back).Add(head.Pose.Linear.Apply(beside)))
		p.Velocity.Set(f.lane, a.Velocity.Get(lane).Lerp(b.Velocity.Get(lane), back))
	}
}

// carryBands fills in the bones that follow those of the particles.
func (s *Sim) carryBands() {
	bones := s.bones.Out
	for i, at := range s.cords.bands {
		carried := s.pose.Head
		if at.particle > 0 {
			a, b := bones[at.particle].Get(at.lane), bones[at.particle-1].Get(at.lane)
			carried = geom.Transform{Linear: a.Linear.Sub(a.Linear.Sub(b.Linear).Scale(at.back)), Offset: a.Offset.Lerp(b.Offset, at.back)}
		}
		for end := range 2 {
			bones[len(s.step.Particles)+i/kernel.Lanes*2+end].Set(kernel.Lane(i%kernel.Lanes), carried)
		}
	}
}
