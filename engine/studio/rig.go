package studio

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/sim"
)

const (
	mostNod   = 0.45 // radians
	mostTwist = 0.6  // radians between head and shoulders
)

// follower trails a target like a critically damped spring.
type follower struct{ at, speed float32 }

func (f *follower) follow(target, rate float32) {
	const h = sim.StepSeconds
	f.speed = (f.speed + h*rate*rate*(target-f.at)) / ((1 + h*rate) * (1 + h*rate))
	f.at += h * f.speed
	if geom.Abs(target-f.at) < 1e-3 && geom.Abs(f.speed) < 1e-2 {
		f.at, f.speed = target, 0
	}
}

// rig gives the client inertia: the head leads a turn, and the chair catches up.
type rig struct{ turn, chair, nod, wind follower }

func (r *rig) targets(c Controls) (nod, wind float32) {
	if c.Wind {
		wind = 1
	}
	return geom.Clamp(c.Nod, -mostNod, mostNod), wind
}

func (r *rig) step(c Controls) {
	const fastest = 0.6 // radians that the head aims ahead, which caps its speed
	nod, wind := r.targets(c)
	r.turn.follow(geom.Clamp(c.Turn, r.turn.at-fastest, r.turn.at+fastest), 18)
	r.chair.follow(r.turn.at, 14)
	r.chair.at = geom.Clamp(r.chair.at, r.turn.at-mostTwist, r.turn.at+mostTwist)
	r.nod.follow(nod, 16)
	r.wind.follow(wind, 7)
}

// busy reports whether the client or the air still moves enough to stir hair.
func (r *rig) busy(c Controls) bool {
	return c.Wind || r.wind.at > 0.15 || geom.Abs(r.chair.at-c.Turn) > 0.03 || geom.Abs(r.nod.at) > 0.02
}

func (r *rig) settled(c Controls) bool {
	nod, wind := r.targets(c)
	return wind == 0 && *r == rig{turn: follower{at: c.Turn}, chair: follower{at: c.Turn}, nod: follower{at: nod}}
}

func (r *rig) pose(h *head.Head) sim.Pose {
	up, twist := geom.V(0, 1, 0), r.turn.at-r.chair.at
	lean := geom.Rotation(geom.V(0, 0, 1), -0.16*twist)
	neck := geom.About(h.Landmarks.Pivot, geom.Rotation(up, twist).Mul(lean).Mul(geom.Rotation(geom.V(1, 0, 0), r.nod.at)))
	chair := geom.Transform{Linear: geom.Rotation(up, r.chair.at)}
	return sim.Pose{Head: neck.Then(chair), Body: chair}
}
