package kernel

import (
	"sync/atomic"
	"testing"

	"digitalsalon/engine/geom"
)

// The sweeps must solve A u = b for the A that the springs describe.
func TestBlockSolveLeavesNoResidual(t *testing.T) {
	for _, count := range []int32{2, 3, 4, 9, MaxParticles} {
		var s system
		dice := geom.Dice(count)
		for i := int32(1); i < count; i++ {
			d, e := dice.For(int(i)), &s[i+margin]
			e.diagonal, e.right, e.sideways = e.diagonal.addDiagonal(1+d.Unit(0)), d.Vec(1), d.Unit(4)
			e.diagonal = e.diagonal.addDiagonal(e.sideways)
			for apart, coupling := range []*vec3{&e.edge, &e.bend, &e.torsion} {
				if inner := i - 1 - int32(apart); inner >= 0 {
					*coupling = d.Vec(int32(5 + 3*apart)).Scale(12 / float32(1+3*apart))
					e.diagonal = e.diagonal.addOuter(*coupling, *coupling)
					if other := &s[inner+margin].diagonal; inner > 0 {
						if *other = other.addOuter(*coupling, *coupling); apart == 0 {
							*other = other.addDiagonal(e.sideways)
						}
					}
				}
			}
		}
		given := s
		s.eliminate(count)
		s.substitute(count)
		for i := 1 + margin; i < int(count)+margin; i++ {
			sum := given[i].diagonal.apply(s[i].right).AddScaled(s[i-1].right, -given[i].sideways).AddScaled(s[i+1].right, -given[i+1].sideways)
			for apart := 1; apart <= reach; apart++ {
				for other, row := range map[int]equation{i - apart: given[i], i + apart: given[i+apart]} {
					coupling := []vec3{row.edge, row.bend, row.torsion}[apart-1]
					sum = sum.AddScaled(coupling, -coupling.Dot(s[other].right))
				}
			}
			if residual := sum.Dist(given[i].right); !(residual < 1e-3) {
				t.Errorf("%d particles: row %d is off by %g", count, i-margin, residual)
			}
		}
	}
}

func TestForEachRunsEveryPartOnceEvenWhenNested(t *testing.T) {
	for _, n := range []int{0, 1, 2, 65} {
		runs := make([]atomic.Int32, n*n)
		ForEach(n, func(i int) { ForEach(n, func(j int) { runs[i*n+j].Add(1) }) })
		for i := range runs {
			if runs[i].Load() != 1 {
				t.Fatalf("part %d of %d ran %d times", i, n*n, runs[i].Load())
			}
		}
	}
}
