package kernel

import "digitalsalon/engine/geom"

// Place is a point between a particle and the one before it. The zero value is
// the head.
type Place struct {
	Particle int32
	Lane     Lane
	Back     float32 // the share of the way to the one before
}

// Follower is a particle of a braid, twist or loc that moves as its Leader does.
type Follower struct {
	Particle int32
	Lane     Lane
	Leader   Place
}

// HoldCords moves followers, none of which may lead another. A thread is one of them.
type HoldCords struct {
	Followers      []Follower
	Particles      []Particles
	Head, Velocity geom.Transform
}

//kernel:scalar
func (k *HoldCords) Thread(row int32, lane Lane) {
	if row*Lanes+lane >= int32(len(k.Followers)) {
		return
	}
	f := k.Followers[row*Lanes+lane]
	p := &k.Particles[f.Particle]
	groomed := p.Groomed.Get(f.Lane)
	if f.Leader.Particle == 0 {
		p.Position.Set(f.Lane, k.Head.Apply(groomed))
		p.Velocity.Set(f.Lane, k.Velocity.Apply(p.Position.Get(f.Lane)))
		return
	}
	a, b, its, back := &k.Particles[f.Leader.Particle], &k.Particles[f.Leader.Particle-1], f.Leader.Lane, f.Leader.Back
	beside := groomed.Sub(a.Groomed.Get(its).Lerp(b.Groomed.Get(its), back))
	p.Position.Set(f.Lane, a.Position.Get(its).Lerp(b.Position.Get(its), back).Add(k.Head.Linear.Apply(beside)))
	p.Velocity.Set(f.Lane, a.Velocity.Get(its).Lerp(b.Velocity.Get(its), back))
}

// CarryBands gives each band two bones, from the place that it is tied to. A
// thread is one band.
type CarryBands struct {
	Places []Place
	Head   geom.Transform
	Bones  []Transforms
	First  int32 // the first of the bands' bones
}

//kernel:scalar
func (k *CarryBands) Thread(row int32, lane Lane) {
	if row*Lanes+lane >= int32(len(k.Places)) {
		return
	}
	at, carried := k.Places[row*Lanes+lane], k.Head
	if at.Particle > 0 {
		a, b := k.Bones[at.Particle].Get(at.Lane), k.Bones[at.Particle-1].Get(at.Lane)
		carried = geom.Transform{Linear: a.Linear.Sub(a.Linear.Sub(b.Linear).Scale(at.Back)), Offset: a.Offset.Lerp(b.Offset, at.Back)}
	}
	k.Bones[k.First+2*row].Set(lane, carried)
	k.Bones[k.First+2*row+1].Set(lane, carried)
}
