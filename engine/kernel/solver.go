package kernel

import "digitalsalon/engine/geom"

// MaxParticles is the most that one simulated strand may have.
const MaxParticles = 24

// reach is how many particles apart the longest spring joins.
const reach = 3

// Gravity is its strength in m/s².
const Gravity = 9.81

// Particles is one particle of each strand in a row. Masses are 1.
type Particles struct {
	Position, Velocity Vec3s
	Groomed            Vec3s         // the rest position, in the head's frame
	Length             [reach]Floats // groomed distance to the particles 1, 2 and 3 before
	Free               Floats        // m along the strand from its root or tie; negative where tied
	Clearance          Floats        // m, how near it may come to the head or cape
	Crowding           Floats        // how many samples share its cell of the HairGrid when groomed
	Tension            Floats        // in the edge before it, at the last step
}

// Grips is how a hand holds each strand of a row.
type Grips struct {
	Particle Floats // which one; 0 for none
	Offset   Vec3s  // from the hand
}

// Step advances the augmented mass-spring model by one semi-implicit step.
// A row is eight strands with the same number of particles. sim.Params gives the
// meaning and units of the constants.
type Step struct {
	Strands   []Span // into Particles, the root first
	Particles []Particles
	Grips     []Grips
	Speed     []Floats // out: each strand's greatest speed

	Head, Cape Collider
	Grid       HairGrid
	Wind       Wind
	Hand       vec3
	Seconds    float32
	Weight     vec3    // g − R g, so that the groomed shape does not sag
	Tidy       float32 // the share of the way to the ghost that hair is put back
	Loose      bool    // the strands are offcuts, with no root

	Springs             [reach]float32 // edge, bend and torsion
	Angular, Stiffness  float32
	Droop, Yield        float32
	Grip, Drag          float32
	Viscosity, Friction float32
}

// equation is one particle's block row of A u = b, where u is the new velocity
// less the root's. A has seven diagonals of 3×3 blocks.
type equation struct {
	diagonal symmetric // A_ii, and then D_i⁻¹ of A = L D Lᵀ
	right    vec3      // b_i, then the forward solution, then u_i
	// Each spring's coupling is h √k d, for the particles 1, 2 and 3 before, so
	// that A_ij is minus its outer product with itself.
	edge, bend, torsion vec3
	sideways            float32   // A_i,i−1 also has minus this times I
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
	anchor := k.anchor(root, lane)
	rootVelocity := anchor.Sub(root.Position.Get(lane)).Scale(1 / k.Seconds)

	var s system
	k.addOutsideForces(&s, row, rootVelocity, lane)
	k.addSprings(&s, strand, lane)
	s.eliminate(strand.Count)
	s.substitute(strand.Count)

	root.Position.Set(lane, anchor)
	root.Velocity.Set(lane, rootVelocity)
	k.Speed[row][lane] = k.advance(&s, strand, lane)
}

// anchor returns where a root ends the step: on the scalp, or else a little
// further in its fall.
func (k *Step) anchor(root *Particles, lane Lane) vec3 {
	if !k.Loose {
		return k.Head.Pose.Apply(root.Groomed.Get(lane))
	}
	x, v := root.Position.Get(lane), root.Velocity.Get(lane)
	v = v.AddScaled(k.Weight.AddScaled(k.Wind.at(x), k.Drag), k.Seconds).Scale(1 / (1 + k.Seconds*k.Drag))
	flight := edge{x, v.Unit(), v, v.Len()*k.Seconds + 1e-6, root.Clearance[lane]}
	k.collide(&flight)
	return flight.end()
}

func (k *Step) collide(e *edge) {
	// A swing can end on a curve of the same body, or in the other one at the
	// collar, so an edge that touched is tried again.
	touched := true
	for range int32(3) {
		if touched {
			onHead := k.Head.deflect(e, k.Friction)
			onCape := k.Cape.deflect(e, k.Friction)
			touched = onHead > 0.001 || onCape > 0.001
		}
	}
}

// addOutsideForces starts each equation with inertia, other hair, the air, gravity,
// the hand, and the two one-way springs to the ghost: the groomed strand, fixed to
// the head. Integrity pulls a particle toward its ghost, and the angular spring
// turns an edge toward the ghost's.
func (k *Step) addOutsideForces(s *system, row int32, rootVelocity vec3, lane Lane) {
	const furthestPull = 0.08 // m; a hand that goes further slips
	h, strand, grip := k.Seconds, k.Strands[row], &k.Grips[row]
	root := &k.Particles[strand.First]
	strayBefore := k.Head.Pose.Apply(root.Groomed.Get(lane)).Sub(root.Position.Get(lane))
	scatter := scatterOf(row, lane)
	for i := int32(1); i < strand.Count; i++ {
		p := &k.Particles[strand.First+i]
		x, ghost := p.Position.Get(lane), k.Head.Pose.Apply(p.Groomed.Get(lane))
		v := k.Grid.jostle(x, p.Velocity.Get(lane), scatter)
		stray := ghost.Sub(x)
		// The angular spring does part of gravity's work in turning a strand back.
		weight := max(Gravity-k.Angular*p.Length[0][lane]/float32(strand.Count-1), Gravity/3)
		integrity := k.integrity(weight, p.Free[lane], stray.Dot(stray))
		turning := stray.Sub(strayBefore).Scale(k.angular(strand, i))
		if i > 1 {
			s[i-1+margin].right = s[i-1+margin].right.AddScaled(turning, -h)
		}
		force := k.Weight.Add(turning).AddScaled(stray, integrity).AddScaled(k.Wind.at(x), k.Drag)
		stiffness := integrity
		if grip.Particle[lane] == float32(i) {
			pull := k.Hand.Add(grip.Offset.Get(lane)).Sub(x)
			force = force.AddScaled(pull, k.Grip*furthestPull/max(pull.Len(), furthestPull))
			stiffness += k.Grip
		}
		inertia := 1 + h*(k.Drag+h*stiffness)
		e := &s[i+margin]
		e.diagonal = symmetric{XX: inertia, YY: inertia, ZZ: inertia}
		e.right = v.AddScaled(force, h).AddScaled(rootVelocity, -inertia)
		strayBefore = stray
	}
}

// angular returns the stiffness of edge i. Like the tension in hanging hair, it
// falls toward the tip.
func (k *Step) angular(strand Span, i int32) float32 {
	return k.Angular * float32(strand.Count-i) / float32(strand.Count-1)
}

// integrity returns the stiffness of the spring to the ghost. g/s makes hair
// swing and hang as a pendulum of its length would. The rest is the fibre's own
// stiffness, which fades along the strand and is not Hookean: past the yield
// distance its force falls, so a large pull leaves hair disturbed.
func (k *Step) integrity(weight, free, straySquared float32) float32 {
	const tied = 3e5
	if k.Loose {
		return 0
	}
	if free < 0 {
		return tied
	}
	return weight/max(free, 0.02) + k.Stiffness*geom.Exp(-free/k.Droop)/(1+straySquared/(k.Yield*k.Yield))
}

// addSprings ties each particle to the three before it, with their directions
// frozen for the step.
func (k *Step) addSprings(s *system, strand Span, lane Lane) {
	for i := int32(1); i < strand.Count; i++ {
		e := &s[i+margin]
		e.edge = k.addSpring(s, strand.First, i, 1, lane)
		// Viscosity, the angular spring and tension all resist an edge's turning.
		// Without tension, strands zigzag in wind; last step's is near enough.
		p := &k.Particles[strand.First+i]
		e.sideways = k.Seconds * (k.Viscosity + k.Seconds*(k.angular(strand, i)+p.Tension[lane]/(p.Length[0][lane]+1e-4)))
		e.diagonal = e.diagonal.addDiagonal(e.sideways)
		if i >= 2 {
			s[i-1+margin].diagonal = s[i-1+margin].diagonal.addDiagonal(e.sideways)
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
		upper1 := outer(t, back1.lower2.Apply(t)).Sub(outer(e.edge, e.edge)).Sub(geom.Diagonal(e.sideways)).Sub(timesTransposed(upper2, back1.lower1))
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
// from the last and outside the head and cape. It returns the greatest speed.
func (k *Step) advance(s *system, strand Span, lane Lane) float32 {
	root := &k.Particles[strand.First]
	before, rootVelocity := root.Position.Get(lane), root.Velocity.Get(lane)
	fastest := float32(0)
	for i := int32(1); i < strand.Count; i++ {
		p := &k.Particles[strand.First+i]
		old, velocity := p.Position.Get(lane), s[i+margin].right.Add(rootVelocity)
		free := old.AddScaled(velocity, k.Seconds)
		e := edge{before, free.Sub(before).Unit(), velocity, p.Length[0][lane], p.Clearance[lane]}
		k.collide(&e)
		before = e.end()
		ghost := k.Head.Pose.Apply(p.Groomed.Get(lane))
		if p.Free[lane] < 0 { // A hard pull would ratchet hair out through a tie that was only a spring.
			before = ghost
		}
		x := before.Lerp(ghost, k.Tidy)
		p.Position.Set(lane, x)
		// What the passes above took from the step must not live on as speed.
		p.Velocity.Set(lane, e.velocity.Lerp(before.Sub(old).Scale(1/k.Seconds), 0.3).Scale(1-k.Tidy))
		p.Tension[lane] = max(s[i+margin].edge.Dot(s[i+margin].right.Sub(s[i-1+margin].right))*geom.Sqrt(k.Springs[0]), 0)
		moved := x.Sub(old)
		fastest = max(fastest, moved.Dot(moved))
	}
	return geom.Sqrt(fastest) / k.Seconds
}
