package sim

import (
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

// subject is a style on a curl type, with one strand a lock.
type subject struct {
	*Sim
	t      *testing.T
	growth *groom.Growth
}

func newSubject(t *testing.T, id string, texture hair.Texture, strands int, backend kernel.Backend) subject {
	l := enginetest.Look(t, id)
	// Curlier hair is grown longer, so that it hangs about as far.
	longer := texture.Stretch() / l.Recipe.Texture.Stretch()
	for _, length := range []*float32{&l.Recipe.Length.Front, &l.Recipe.Length.Top, &l.Recipe.Length.Crown, &l.Recipe.Length.Sides, &l.Recipe.Length.Back, &l.Recipe.Length.Nape} {
		*length *= longer
	}
	l.Recipe.Texture = texture
	h := enginetest.Head(t, l)
	growth := groom.Grow(h, l, groom.Density{Locks: strands, StrandsPerLock: 1})
	return subject{New(kernel.NewRunner(backend), h, growth.After(nil), Typical(texture, l.Recipe.Finish.Hold).Params(), Upright(), 0), t, growth}
}

func onEveryCurlType(t *testing.T, id string, test func(t *testing.T, s subject)) {
	for _, texture := range hair.Textures() {
		if kernel.Fastest() == kernel.Scalar && texture[1] != 'B' {
			continue // The scalar kernels are slow; one type of each family keeps this quick.
		}
		t.Run(string(texture), func(t *testing.T) { test(t, newSubject(t, id, texture, 240, kernel.Fastest())) })
	}
}

func (s subject) turned(axis geom.Vec3, degrees float32) Pose {
	return Pose{geom.About(s.head.Landmarks.Pivot, geom.Rotation(axis, geom.Radians(degrees))), geom.Identity()}
}

// shake turns the head ±35° twice a second, calling each after every step.
func (s subject) shake(steps int, wind geom.Vec3, each func()) {
	for step := 1; step <= steps; step++ {
		s.Step(s.turned(geom.V(0, 1, 0), 35*geom.Sin(2*geom.Pi*float32(step)/30)), wind)
		each()
	}
}

func (s subject) hold(steps int, pose Pose) {
	for range steps {
		s.Step(pose, geom.Vec3{})
	}
}

// eachParticle visits all but the roots, with the particle before.
func (s subject) eachParticle(visit func(p, before *kernel.Particles, lane kernel.Lane)) {
	for row := range s.step.Strands {
		particles := s.particles(row)
		for i := 1; i < len(particles); i++ {
			for lane := range kernel.Lane(kernel.Lanes) {
				visit(&particles[i], &particles[i-1], lane)
			}
		}
	}
}

// stray returns the mean and greatest distance of particles from their ghosts.
func (s subject) stray() (mean, most float32) {
	var count float32
	s.eachParticle(func(p, _ *kernel.Particles, lane kernel.Lane) {
		d := p.Position.Get(lane).Dist(s.pose.Head.Apply(p.Groomed.Get(lane)))
		mean, most, count = mean+d, max(most, d), count+1
	})
	return mean / count, most
}

// checkSound asserts that nothing is NaN or flying, and that segments keep their length.
func (s subject) checkSound() {
	s.t.Helper()
	// The solver does not place followers. cords_test.go holds them to their leaders.
	type at struct {
		particle *kernel.Particles
		lane     kernel.Lane
	}
	follows := map[at]bool{}
	for _, f := range slices.Concat(s.cords.held.Followers, s.cords.led.Followers) {
		follows[at{&s.step.Particles[f.Particle], f.Lane}] = true
	}
	s.eachParticle(func(p, before *kernel.Particles, lane kernel.Lane) {
		length, rest := p.Position.Get(lane).Dist(before.Position.Get(lane)), p.Length[0][lane]
		give := 0.02*rest + 1e-6
		if follows[at{p, lane}] || follows[at{before, lane}] {
			give = 0.05
		}
		if !(geom.Abs(length-rest) <= give) || !(p.Velocity.Get(lane).Len() < 60) {
			s.t.Fatalf("at %.2f s a segment of %g m is %g m long and moves at %v", s.time, rest, length, p.Velocity.Get(lane))
		}
	})
}

// deepest returns how far the worst particle is inside the head or cape.
func (s subject) deepest() (depth float32) {
	toHead, toBody := s.pose.Head.Inverse(), s.pose.Body.Inverse()
	s.eachParticle(func(p, _ *kernel.Particles, lane kernel.Lane) {
		x := p.Position.Get(lane)
		depth = max(depth, -s.head.Cape.Distance(toBody.Apply(x)))
		if local := toHead.Apply(x); local.Y > s.head.Landmarks.Collar {
			depth = max(depth, -s.head.Cranium.Distance(local))
		}
	})
	return depth
}

// volume returns how many cubic centimetres hold a particle.
func (s subject) volume() float32 {
	filled, toHead := map[[3]int]bool{}, s.pose.Head.Inverse()
	s.eachParticle(func(p, _ *kernel.Particles, lane kernel.Lane) {
		at := toHead.Apply(p.Position.Get(lane)).Scale(100).Add(geom.Splat(100))
		filled[[3]int{int(at.X), int(at.Y), int(at.Z)}] = true
	})
	return float32(len(filled))
}
