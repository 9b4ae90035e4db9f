package kernel

import "digitalsalon/engine/geom"

// Bones finds, for each simulated particle, the transform that carries the
// groomed hair round it to where it is now. Rows are those of Step.
type Bones struct {
	Strands   []Span
	Particles []Particles
	Head      geom.Transform
	Loose     bool         // roots do not ride the head
	Out       []Transforms // one for each of Particles
}

func (k *Bones) Thread(row int32, lane Lane) {
	strand := k.Strands[row]
	last := strand.First + strand.Count - 1
	for i := strand.First; i <= last; i++ {
		if i == strand.First && !k.Loose {
			k.Out[i].Set(lane, k.Head)
			continue
		}
		before, here, after := &k.Particles[max(i-1, strand.First)], &k.Particles[i], &k.Particles[min(i+1, last)]
		groomed := k.Head.Linear.Apply(after.Groomed.Get(lane).Sub(before.Groomed.Get(lane))).Unit()
		present := after.Position.Get(lane).Sub(before.Position.Get(lane)).Unit()
		turn := geom.RotationBetween(groomed, present).Mul(k.Head.Linear)
		k.Out[i].Set(lane, geom.Transform{Linear: turn, Offset: here.Position.Get(lane).Sub(turn.Apply(here.Groomed.Get(lane)))})
	}
}
