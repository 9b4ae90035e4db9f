package kernel

import "digitalsalon/engine/geom"

// MaxParticles is the most that one simulated strand may have.
const MaxParticles = 24

// reach is how many particles apart the longest spring joins.
const reach = 3

// Particles is one particle of each strand in a row. Masses are 1.
type Particles struct {
	Position, Velocity Vec3s
	Groomed            Vec3s         // the rest position, in the head's frame
	Length             [reach]Floats // groomed distance to the particles 1, 2 and 3 before
	Integrity          Floats        // 1/s², the pull toward the ghost
	Clearance          Floats        // m, how near it may come to the head or cape
}

// Step advances the augmented mass-spring model by one semi-implicit step.
// A row is eight strands with the same number of particles.
type Step struct {
	Strands   []Span // into Particles, the root first
	Particles []Particles
	Speed     []Floats // out: the square of each strand's greatest speed

	Head, Cape Collider
	Wind       Wind
	Seconds    float32
	Gravity    vec3           // g − R g, so that the groomed shape does not sag
	Springs    [reach]float32 // 1/s²: edge, bend and torsion
	Angular    float32        // 1/s², turns each edge toward the ghost's
	Drag       float32        // 1/s, toward the speed of the air
	Friction   float32
}

// equation is one particle's block row of A u = b, where u is the new velocity
// less the root's. A has seven diagonals of 3×3 blocks.
type equation struct {
	diagonal symmetric // A_ii, and then D_i⁻¹ of A = L D Lᵀ
	right    vec3      // b_i, then the forward solution, then u_i
	// coupling is h √k d for the springs to the particles 1, 2 and 3 before,
	// so that A_ij is minus its outer product with itself.
	edge, bend, torsion vec3
	lower1, lower2      geom.Mat3 // L_i,i−1 and L_i,i−2
	lower3              vec3      // L_i,i−3 = −torsion lower3ᵀ
}

// system has a zero row for the root, and more at both ends to spare the
// sweeps any tests of bounds. Particle i is at i + margin.
type system [margin + MaxParticles + reach]equation

const margin = reach - 1

func (k *Step) Thread(row int32, lane Lane) {
	strand := k.Strands[row]
	root := &k.Particles[strand.First]
	anchor := k.Head.Pose.Apply(root.Groomed.Get(lane))
	rootVelocity := anchor.Sub(root.Position.Get(lane)).Scale(1 / k.Seconds)

	var s system
	k.addGhostAndAir(&s, strand, rootVelocity, lane)
	k.addSprings(&s, strand, lane)
	s.eliminate(strand.Count)
	s.substitute(strand.Count)

	root.Position.Set(lane, anchor)
	root.Velocity.Set(lane, rootVelocity)
	k.Speed[row][lane] = k.advance(&s, strand, lane)
}

// addGhostAndAir starts each equation with inertia, drag, gravity and the two
// one-way springs to the ghost, which is the groomed strand fixed to the head.
func (k *Step) addGhostAndAir(s *system, strand Span, rootVelocity vec3, lane Lane) {
	h := k.Seconds
	root := &k.Particles[strand.First]
	ghostBefore := k.Head.Pose.Apply(root.Groomed.Get(lane))
	before := ghostBefore
	for i := int32(1); i < strand.Count; i++ {
		p := &k.Particles[strand.First+i]
		x, v, ghost := p.Position.Get(lane), p.Velocity.Get(lane), k.Head.Pose.Apply(p.Groomed.Get(lane))
		integrity := p.Integrity[lane]
		force := k.Gravity.
			AddScaled(ghost.Sub(x), integrity).
			AddScaled(before.Add(ghost.Sub(ghostBefore)).Sub(x), k.Angular).
			AddScaled(k.Wind.at(x), k.Drag)
		inertia := 1 + h*(k.Drag+h*(integrity+k.Angular))
		e := &s[i+margin]
		e.diagonal = symmetric{XX: inertia, YY: inertia, ZZ: inertia}
		e.right = v.AddScaled(force, h).AddScaled(rootVelocity, -inertia)
		before, ghostBefore = x.AddScaled(v, h), ghost
	}
}

// addSprings ties each particle to the three before it, with their directions
// frozen for the step.
func (k *Step) addSprings(s *system, strand Span, lane Lane) {
	for i := int32(1); i < strand.Count; i++ {
		e := &s[i+margin]
		e.edge = k.addSpring(s, strand.First, i, 1, lane)
		if i >= 2 {
			e.bend = k.addSpring(s, strand.First, i, 2, lane)
		}
		if i >= 3 {
			e.torsion = k.addSpring(s, strand.First, i, 3, lane)
		}
	}
}

func (k *Step) addSpring(s *system, first, i, apart int32, lane Lane) vec3 {
	p := &k.Particles[first+i]
	span := p.Position.Get(lane).Sub(k.Particles[first+i-apart].Position.Get(lane))
	length := geom.Sqrt(span.Dot(span) + 1e-16)
	root := geom.Sqrt(k.Springs[apart-1])
	coupling := span.Scale(k.Seconds * root / length)
	tension := root * (length - p.Length[apart-1][lane])
	outerEnd := &s[i+margin]
	outerEnd.diagonal = outerEnd.diagonal.addOuter(coupling, coupling)
	outerEnd.right = outerEnd.right.AddScaled(coupling, -tension)
	if i > apart {
		innerEnd := &s[i-apart+margin]
		innerEnd.diagonal = innerEnd.diagonal.addOuter(coupling, coupling)
		innerEnd.right = innerEnd.right.AddScaled(coupling, tension)
	}
	return coupling
}

// eliminate factors A = L D Lᵀ from root to tip, and solves L z = b as it goes.
// upper stands for L D.
func (s *system) eliminate(count int32) {
	for i := int32(1 + margin); i < count+margin; i++ {
		e, back1, back2, back3 := &s[i], &s[i-1], &s[i-2], &s[i-3]
		t := e.torsion
		e.lower3 = back3.diagonal.apply(t)
		upper2 := outer(t, back2.lower1.Apply(t)).Sub(outer(e.bend, e.bend))
		e.lower2 = back2.diagonal.after(upper2)
		upper1 := outer(t, back1.lower2.Apply(t)).Sub(outer(e.edge, e.edge)).Sub(timesTransposed(upper2, back1.lower1))
		e.lower1 = back1.diagonal.after(upper1)
		e.diagonal = e.diagonal.
			addOuter(t.Scale(-t.Dot(e.lower3)), t).
			subProduct(e.lower2, upper2).
			subProduct(e.lower1, upper1).
			inverse()
		e.right = e.right.
			AddScaled(t, e.lower3.Dot(back3.right)).
			Sub(e.lower2.Apply(back2.right)).
			Sub(e.lower1.Apply(back1.right))
	}
}

// substitute solves D Lᵀ u = z from tip to root.
func (s *system) substitute(count int32) {
	for i := count - 1 + margin; i > margin; i-- {
		e, next1, next2, next3 := &s[i], &s[i+1], &s[i+2], &s[i+3]
		e.right = e.diagonal.apply(e.right).
			AddScaled(next3.lower3, next3.torsion.Dot(next3.right)).
			Sub(next2.lower2.ApplyTransposed(next2.right)).
			Sub(next1.lower1.ApplyTransposed(next1.right))
	}
}

// advance moves the particles from root to tip, each at its groomed distance
// from the last and outside the head and cape. It returns the square of the
// greatest speed.
func (k *Step) advance(s *system, strand Span, lane Lane) float32 {
	root := &k.Particles[strand.First]
	before, rootVelocity := root.Position.Get(lane), root.Velocity.Get(lane)
	fastest := float32(0)
	for i := int32(1); i < strand.Count; i++ {
		p := &k.Particles[strand.First+i]
		old, velocity := p.Position.Get(lane), s[i+margin].right.Add(rootVelocity)
		free := old.AddScaled(velocity, k.Seconds)
		e := edge{before, free.Sub(before).Unit(), velocity, p.Length[0][lane], p.Clearance[lane]}
		k.Cape.deflect(&e, k.Friction)
		k.Head.deflect(&e, k.Friction)
		before = e.end()
		p.Position.Set(lane, before)
		p.Velocity.Set(lane, e.velocity)
		moved := before.Sub(old)
		fastest = max(fastest, moved.Dot(moved))
	}
	return fastest / (k.Seconds * k.Seconds)
}
