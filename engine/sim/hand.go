package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Grab takes hold of the strands that pass within reach of a point, each by its
// nearest particle, and returns how many.
func (s *Sim) Grab(at geom.Vec3, reach float32) (held int) {
	const gathered = 0.5 // fingers draw the strands together
	s.LetGo()
	s.MoveHand(at)
	for row := range s.step.Strands {
		grip, particles := &s.step.Grips[row], s.particles(row)
		for lane := range kernel.Lane(kernel.Lanes) {
			nearest := reach
			for i := 2; i < len(particles); i++ {
				if offset := particles[i].Position.Get(lane).Sub(at); offset.Len() < nearest && particles[i].Free[lane] > 0 {
					nearest, grip.Particle[lane] = offset.Len(), float32(i)
					grip.Offset.Set(lane, offset.Scale(gathered))
				}
			}
			if nearest < reach {
				held++
			}
		}
	}
	kernel.Send(s.runner, s.step.Grips)
	return held
}

// MoveHand draws the held strands toward a point.
func (s *Sim) MoveHand(to geom.Vec3) { s.step.Hand = to }

// LetGo opens the hand.
func (s *Sim) LetGo() {
	clear(s.step.Grips)
	kernel.Send(s.runner, s.step.Grips)
}
