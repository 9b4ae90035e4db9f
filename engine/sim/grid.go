package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// grid runs the hair-on-hair kernels. Its pressure carries over from step to step,
// so a few sweeps are enough.
type grid struct {
	runner   *kernel.Runner
	fromHead geom.Transform // to cells
	splats   [2]kernel.SplatHair
	average  kernel.Average
	squeeze  kernel.Squeeze
	jacobi   kernel.Jacobi
	push     kernel.Push
}

const (
	sweeps = 8
	// mostSamples is enough particles to fill the grid; past it some are skipped.
	mostSamples = 50_000
)

// fit sizes the grid to groomed hair, and notes how crowded each particle is there.
func (g *grid) fit(runner *kernel.Runner, k *kernel.Step) {
	floats := func() []float32 { return make([]float32, kernel.GridCells) }
	ints := func() []int32 { return make([]int32, kernel.GridCells) }
	flow := kernel.Flow{X: floats(), Y: floats(), Z: floats(), Fill: floats(), Solid: floats()}
	k.Grid.Pushes = make([]geom.Vec4, kernel.GridCells)
	g.runner, g.average.Flow = runner, flow
	g.squeeze = kernel.Squeeze{Flow: flow, Out: floats()}
	g.jacobi = kernel.Jacobi{Flow: flow, Squeeze: g.squeeze.Out, In: floats(), Out: floats()}
	g.push = kernel.Push{Flow: flow, Out: k.Grid.Pushes}
	stride := min(1+len(k.Particles)*kernel.Lanes/mostSamples, 4)
	for i := range g.splats {
		g.average.Sums[i] = kernel.Sums{Count: ints(), Crowding: ints(), X: ints(), Y: ints(), Z: ints()}
		g.splats[i] = kernel.SplatHair{Strands: k.Strands, Particles: k.Particles, Stride: int32(stride), Sums: g.average.Sums[i]}
	}

	var box geom.Box
	for i := range k.Particles {
		box = box.Include(k.Particles[i].Groomed.Get(0))
	}
	size := box.Pad(0.05).Size()
	cell := max(size.X, size.Y, size.Z) / (kernel.GridSide - 2)
	corner := box.Min.Lerp(box.Max, 0.5).Sub(geom.Splat(cell * (kernel.GridSide - 1) / 2))
	g.fromHead = geom.Transform{Linear: geom.Diagonal(1 / cell), Offset: corner.Scale(-1 / cell)}
	for i := range flow.Solid {
		at := geom.V(float32(i%kernel.GridSide), float32(i/kernel.GridSide%kernel.GridSide), float32(i/(kernel.GridSide*kernel.GridSide)))
		flow.Solid[i] = geom.Smoothstep(0, -cell, k.Head.Field.Distance(corner.AddScaled(at, cell)))
	}

	groomed, counts := kernel.HairGrid{ToCells: g.fromHead}, floats()
	eachParticle := func(visit func(p *kernel.Particles, lane kernel.Lane, cell int32, sampled bool)) {
		for row, strand := range k.Strands {
			for i := 1; i < int(strand.Count); i++ {
				p := &k.Particles[int(strand.First)+i]
				for lane := range kernel.Lane(kernel.Lanes) {
					visit(p, lane, groomed.CellOf(p.Groomed.Get(lane), int32(row), lane), (i-1)%stride == row%stride)
				}
			}
		}
	}
	eachParticle(func(_ *kernel.Particles, _ kernel.Lane, cell int32, sampled bool) {
		if sampled {
			counts[cell]++
		}
	})
	eachParticle(func(p *kernel.Particles, lane kernel.Lane, cell int32, _ bool) { p.Crowding[lane] = counts[cell] })
}

// solve works out what the hair does to itself, with the head where it last was.
func (g *grid) solve(k *kernel.Step, p *Params) {
	k.Grid.ToCells, k.Grid.Turn, k.Grid.Velocity = k.Head.Inverse.Then(g.fromHead), k.Head.Pose.Linear, k.Head.Velocity
	g.splats[0].Grid, g.splats[1].Grid = k.Grid, k.Grid
	g.runner.Each(g, len(g.splats))

	// These are each a few microseconds, less than waking another core.
	run := func(step kernel.Kernel) { g.runner.RunHere(step, kernel.GridFirstRow, kernel.GridEndRow) }
	run(&g.average)
	g.squeeze.Room, g.squeeze.Recover = p.Room, p.Recover
	run(&g.squeeze)
	for range sweeps {
		run(&g.jacobi)
		g.jacobi.In, g.jacobi.Out = g.jacobi.Out, g.jacobi.In
	}
	g.push.Pressure, g.push.Cling = g.jacobi.In, p.Cling
	run(&g.push)
}

// Part splats one core's half of the strands.
func (g *grid) Part(index int) {
	const stripe = 16
	g.runner.RunHalf(&g.splats[index], index, stripe, len(g.splats[index].Strands))
}
