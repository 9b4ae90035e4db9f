package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// cords keeps braids, twists and locs in one piece: after each step, every lock
// of a cord is moved as its leader was.
type cords struct {
	held, led kernel.HoldCords // A leader's tied part is held, so that comes first.
	bands     kernel.CarryBands
}

func (s *Sim) bindCords() {
	leaders, simulated := s.hair.Leaders(), len(s.step.Strands)*kernel.Lanes
	onLeader := func(cord int32, free float32) kernel.Place {
		i, ok := leaders[cord]
		if !ok || i >= simulated || free <= 0 {
			return kernel.Place{}
		}
		lock, span := &s.hair.Locks[i], s.step.Strands[i/kernel.Lanes]
		at := geom.Saturate((lock.Pinned+free)/max(lock.Length(), 1e-4)) * float32(span.Count-1)
		next := min(int32(at)+1, span.Count-1)
		return kernel.Place{Particle: span.First + next, Lane: kernel.Lane(i % kernel.Lanes), Back: float32(next) - at}
	}
	for i := range min(len(s.hair.Locks), simulated) {
		cord, span, lane := s.hair.Locks[i].Cord, s.step.Strands[i/kernel.Lanes], kernel.Lane(i%kernel.Lanes)
		for p := span.First + 1; cord > 0 && p < span.First+span.Count; p++ {
			if free := s.step.Particles[p].Free[lane]; free <= 0 || leaders[cord] != i {
				follower, group := kernel.Follower{Particle: p, Lane: lane, Leader: onLeader(cord, free)}, &s.cords.led
				if follower.Leader.Particle == 0 {
					group = &s.cords.held
				}
				group.Followers = append(group.Followers, follower)
			}
		}
	}
	for _, band := range s.hair.Bands {
		s.cords.bands.Places = append(s.cords.bands.Places, onLeader(band.Cord, band.Free))
	}
}

func (s *Sim) holdCords() {
	if s.step.Loose {
		return // A cut end comes undone.
	}
	for _, k := range [...]*kernel.HoldCords{&s.cords.held, &s.cords.led} {
		k.Particles, k.Head, k.Velocity = s.step.Particles, s.step.Head.Pose, s.step.Head.Velocity
		s.runner.RunHere(k, 0, kernel.Rows(len(k.Followers)))
	}
}

// carryBands fills in the bones that follow those of the particles.
func (s *Sim) carryBands() {
	k := &s.cords.bands
	k.Head, k.Bones, k.First = s.pose.Head, s.bones.Out, int32(len(s.step.Particles))
	s.runner.RunHere(k, 0, kernel.Rows(len(k.Places)))
}
