package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// fitBody lets coarse hair stand fuller than the recipe says, and fine hair flatter.
func (s *stylist) fitBody(l look.Look) {
	s.diameter = l.Diameter()
	s.Finish.Volume *= s.diameter * geom.Sqrt(s.diameter)
	s.Finish.Lift *= geom.Sqrt(s.diameter)
	s.Finish.Frizz *= s.diameter
}

// fitStrands gives grown hair the client's own thickness, and leaves a thinning crown downy.
func (s *stylist) fitStrands(grown *hair.Hair) {
	grown.Width *= s.diameter
	for i := range grown.Locks {
		for k := range grown.Locks[i].Strands {
			if strand := &grown.Locks[i].Strands[k]; grown.Locks[i].Cord == 0 {
				strand.Fine += max(0.95-strand.Fine, 0) * s.head.Scalp.Thinning(strand.Root)
			}
		}
	}
}
