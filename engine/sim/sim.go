// Package sim moves hair with the augmented mass-spring model (Amador Herrera et
// al., arXiv 2412.17144). It lays locks out for kernel.Step and drives it. Start
// at Sim.Step.
package sim

import (
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// StepSeconds is the time that one Step covers.
const StepSeconds = 1.0 / 60

// Pose is where the head and the shoulders are.
type Pose struct{ Head, Body geom.Transform }

// Upright returns the pose in which hair was groomed.
func Upright() Pose { return Pose{geom.Identity(), geom.Identity()} }

// Sim is the moving state of one head of hair. Strand i is the line of lock i.
type Sim struct {
	head   *head.Head
	hair   *hair.Hair
	params Params
	runner *kernel.Runner
	pose   Pose
	time   float64
	step   kernel.Step
	grid   grid
	bones  kernel.Bones
	cords  cords
	onCard bool
	fetch  func() // brings the particles from the card, once after each step
}

// New returns hair at rest in a pose. Every strand has the given number of
// particles, or with 0 as many as suit its length.
func New(runner *kernel.Runner, h *head.Head, grown *hair.Hair, params Params, pose Pose, particles int) *Sim {
	s := &Sim{head: h, hair: grown, params: params.clamped(), runner: runner, pose: pose, onCard: runner.OnCard()}
	s.step.Head.Field, s.step.Cape.Field = *h.Skull, *h.Cape
	s.layOut(particles)
	s.grid.fit(runner, &s.step)
	s.moveTo(pose)
	s.bones = kernel.Bones{Strands: s.step.Strands, Particles: s.step.Particles, Out: make([]kernel.Transforms, len(s.step.Particles)+2*kernel.Rows(len(grown.Bands)))}
	s.bindCords()
	return s
}

// SetParams changes the constants, keeping each within its range.
func (s *Sim) SetParams(p Params) { s.params = p.clamped() }

// Tidy makes the steps that follow put hair a share of the way back into its
// style, through anything that it is caught on. 0 leaves it to physics.
func (s *Sim) Tidy(share float32) { s.step.Tidy = share }

// Step moves the head to a pose, and the hair with it, in a wind in m/s.
func (s *Sim) Step(to Pose, wind geom.Vec3) {
	s.outliveCard()
	k, p := &s.step, &s.params
	s.grid.solve(k, p)
	s.moveTo(to)
	s.time += StepSeconds

	k.Seconds, k.Weight, k.Wind = StepSeconds, geom.V(0, -kernel.Gravity, 0), gusts(wind, s.time)
	if !k.Loose {
		k.Weight = k.Weight.Sub(to.Head.Linear.Apply(k.Weight))
	}
	k.Springs = [...]float32{p.Edge, p.Bend, p.Torsion}
	k.Angular, k.Stiffness, k.Droop, k.Yield = p.Angular, p.Stiffness, p.Droop, p.Yield
	k.Grip, k.Drag, k.Viscosity, k.Friction = p.Grip, p.Drag, p.Viscosity, p.Friction
	s.runner.Run(k, len(k.Strands))
	s.holdCords()
	if s.onCard {
		s.fetch = sync.OnceFunc(func() { kernel.Fetch(s.runner, k.Particles) })
	}
}

// outliveCard starts again from rest if the hair's motion was on a card that has failed.
func (s *Sim) outliveCard() {
	if s.runner.Recover(); s.onCard && !s.runner.OnCard() {
		s.onCard = false
		s.Settle(s.pose)
	}
}

func (s *Sim) moveTo(pose Pose) {
	move(&s.step.Head, s.pose.Head, pose.Head)
	move(&s.step.Cape, s.pose.Body, pose.Body)
	s.pose = pose
}

func move(c *kernel.Collider, from, to geom.Transform) {
	c.Pose, c.Inverse = to, to.Inverse()
	back := c.Inverse.Then(from)
	c.Velocity = geom.Transform{Linear: geom.Diagonal(1).Sub(back.Linear).Scale(1 / StepSeconds), Offset: back.Offset.Scale(-1 / StepSeconds)}
}

// Settle puts the hair at rest in an upright pose.
func (s *Sim) Settle(pose Pose) {
	s.pose, s.fetch = pose, nil
	s.moveTo(pose)
	for i := range s.step.Particles {
		p := &s.step.Particles[i]
		p.Velocity, p.Tension = kernel.Vec3s{}, kernel.Floats{}
		for lane := range kernel.Lane(kernel.Lanes) {
			p.Position.Set(lane, pose.Head.Apply(p.Groomed.Get(lane)))
		}
	}
	kernel.Send(s.runner, s.step.Particles)
}

// Speed returns the mean of the strands' greatest speeds, in m/s.
func (s *Sim) Speed() float32 {
	kernel.Fetch(s.runner, s.step.Speed)
	var sum float32
	for _, row := range s.step.Speed {
		for _, speed := range row {
			sum += speed
		}
	}
	return sum / float32(max(len(s.step.Speed)*kernel.Lanes, 1))
}

// Rows returns the bones of each row of locks, and then of each row of bands.
func (s *Sim) Rows() []kernel.Span {
	rows := make([]kernel.Span, kernel.Rows(len(s.hair.Locks)))
	copy(rows, s.step.Strands)
	for row := range kernel.Rows(len(s.hair.Bands)) {
		rows = append(rows, kernel.Span{First: int32(len(s.step.Particles) + 2*row), Count: 2})
	}
	return rows
}

// Bones returns the transforms that carry groomed hair to where it is now. The
// next call overwrites them. On a card they stay there, for a renderer on the same.
func (s *Sim) Bones() []kernel.Transforms {
	s.outliveCard()
	s.bones.Head = s.pose.Head
	s.runner.Run(&s.bones, len(s.step.Strands))
	s.carryBands()
	return s.bones.Out
}

// Line returns where the line of a lock is now, at even steps from root to tip.
func (s *Sim) Line(lock int) (line geom.Line) {
	row, lane := lock/kernel.Lanes, kernel.Lane(lock%kernel.Lanes)
	if row >= len(s.step.Strands) {
		l := &s.hair.Locks[lock]
		return geom.Line{s.pose.Head.Apply(l.Line[0]), s.pose.Head.Apply(l.At(l.Length()))}
	}
	for _, p := range s.particles(row) {
		line = append(line, p.Position.Get(lane))
	}
	return line
}

func (s *Sim) particles(row int) []kernel.Particles {
	if s.fetch != nil {
		s.fetch()
	}
	span := s.step.Strands[row]
	return s.step.Particles[span.First:][:span.Count]
}
