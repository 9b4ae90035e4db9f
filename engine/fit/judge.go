package fit

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/strands"
)

// judge tells how well a few of a file's strands sit on a head.
type judge struct {
	head    *head.Head
	scalp   []geom.Vec3
	skull   ball
	strands []geom.Line
	up      geom.Vec3 // as the file states it
}

func newJudge(h *head.Head, file *strands.File) *judge {
	const count = 600
	j := &judge{head: h, up: file.Up}
	for _, root := range h.Scalp.Roots(2*count, 1) {
		j.scalp = append(j.scalp, root.Position)
	}
	j.skull, _ = ballOf(j.scalp)
	taken := min(count, len(file.Sample))
	for i := range taken {
		at := (float64(i) + float64(geom.Hash(int32(i)))) * float64(len(file.Sample)) / float64(taken)
		j.strands = append(j.strands, file.Sample[int(at)])
	}
	return j
}

// along returns the point at a share of a strand's points from its root.
func along(strand geom.Line, share float32, tipFirst bool) geom.Vec3 {
	if tipFirst {
		share = 1 - share
	}
	return strand[int(share*float32(len(strand)-1)+0.5)]
}

func (j *judge) roots(tipFirst bool) (roots []geom.Vec3) {
	for _, strand := range j.strands {
		roots = append(roots, along(strand, 0, tipFirst))
	}
	return roots
}

// settle moves the roots, and perhaps resizes them, until they lie on the skull.
func (j *judge) settle(s *Seating, resize bool) {
	roots, first := j.roots(s.TipFirst), s.scale
	for range 12 {
		var equations leastSquares
		for _, root := range roots {
			p := s.place(root)
			plane := j.head.Cranium.Plane(p)
			gap, growth := plane.Height(p), float32(0)
			if resize { // The gap counts in the file's units, or shrinking would always pay.
				growth = (plane.XYZ().Dot(p.Sub(s.shift)) - gap) / j.skull.radius
			}
			equations.add(plane.XYZ().With(growth), -gap, 1/(1+gap*gap/(0.006*0.006))/float32(len(roots)))
		}
		step := equations.solve(0.01)
		s.shift, s.scale = s.shift.Add(step.XYZ()), geom.Clamp(s.scale*(1+step.W/j.skull.radius), 0.75*first, 1.33*first)
	}
}

// gap returns how many millimetres the median root is from the skull.
func (j *judge) gap(s *Seating) float32 {
	var gaps []float32
	for _, root := range j.roots(s.TipFirst) {
		gaps = append(gaps, min(geom.Abs(j.head.Cranium.Distance(s.place(root))), 1))
	}
	slices.Sort(gaps)
	return geom.Floor(gaps[len(gaps)/2]*1e4) / 10
}

// cost adds up what is wrong with a seating. Each fault counts about 1 at its worst.
func (j *judge) cost(s *Seating) float32 {
	var offSkull, inside, inward, overFace, falling, hanging float32
	roots := j.roots(s.TipFirst)
	for i, strand := range j.strands {
		root, middle, tip := s.place(roots[i]), s.place(along(strand, 0.5, s.TipFirst)), s.place(along(strand, 1, s.TipFirst))
		roots[i] = root
		height := j.head.Cranium.Distance(root)
		offSkull += geom.Abs(height) / (geom.Abs(height) + 0.003)
		inward += geom.Smoothstep(0.0002, -0.0005, j.head.Cranium.Distance(tip)-height)
		for _, p := range [...]geom.Vec3{middle, tip} {
			inside += geom.Smoothstep(-0.003, -0.015, j.head.Cranium.Distance(p)) / 2
			if onFace(p) {
				overFace += 0.5
			}
		}
		// Only long hair hangs, and it is the ends that do.
		weight := geom.Smoothstep(0.05, 0.2, root.Dist(tip))
		falling, hanging = falling+weight*tip.Sub(middle).Unit().Y, hanging+weight
	}
	count, mirrored := float32(len(roots)), make([]geom.Vec3, len(roots))
	for i, p := range roots {
		mirrored[i] = geom.V(-p.X, p.Y, p.Z)
	}
	return (offSkull+2*inside+inward+overFace)/count + 0.25*(falling+hanging)/(hanging+0.1*count) +
		2*strayShare(roots, j.scalp, 0.016) + strayShare(j.scalp, roots, 0.035) + 0.5*strayShare(mirrored, roots, 0.035)
}

// strayShare returns the share of some points that are far from all of some others.
func strayShare(points, others []geom.Vec3, far float32) (share float32) {
	for _, p := range points {
		least := float32(1)
		for _, other := range others {
			if gap := p.Sub(other); gap.Dot(gap) < least {
				least = gap.Dot(gap)
			}
		}
		share += geom.Smoothstep(far/4, far, geom.Sqrt(least)) / float32(len(points))
	}
	return share
}

// unusual is a small cost that settles ties by what the file says, or by custom.
func (j *judge) unusual(s *Seating) (cost float32) {
	switch {
	case s.Up == "+y" && s.Front == "+z", s.Up == "+z" && s.Front == "-y":
	case s.Up == "+y" || s.Up == "+z":
		cost = 0.03
	default:
		cost = 0.06
	}
	if j.up != (geom.Vec3{}) && s.Up.vector() != j.up {
		cost += 0.15
	}
	if s.Up != "+y" {
		cost += 0.01
	}
	if s.TipFirst {
		cost += 0.05
	}
	return cost
}
