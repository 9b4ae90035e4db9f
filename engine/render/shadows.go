package render

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// shadows keeps how much of each light reaches each point and vertex. Lights
// are worked out side by side, each on one core.
type shadows struct {
	onFibres, onVertices [kernel.LightCount][]kernel.Floats
	lights               [kernel.LightCount]softbox
	workers              [2]shadowWorker
	posed                *posed
	runner               *kernel.Runner
	cell                 float32 // the least size of a cell
	due                  []int   // the lights to refresh
	turn                 int     // which of the lesser lights was last
}

type shadowWorker struct {
	cells          []int32
	castFibres     kernel.CastFibres
	castVertices   kernel.CastVertices
	sweep          kernel.Sweep
	shadowFibres   kernel.ShadowFibres
	shadowVertices kernel.ShadowVertices
}

// refresh works out all the lights, or else the key and the other that has waited longest.
// A late shadow of the key would show as a stain where the hair had been.
func (s *shadows) refresh(runner *kernel.Runner, p *posed, cell float32, all bool) {
	s.runner, s.posed, s.cell, s.turn = runner, p, cell, s.turn%(kernel.LightCount-1)+1
	s.due = append(s.due[:0], 0)
	for l := 1; l < kernel.LightCount; l++ {
		if all || l == s.turn {
			s.due = append(s.due, l)
		}
	}
	for l := range kernel.LightCount {
		resize(&s.onFibres[l], len(p.points))
		resize(&s.onVertices[l], len(p.vertices))
	}
	runner.Each(s, len(s.workers))
}

func (s *shadows) Part(worker int) {
	for i := worker; i < len(s.due); i += len(s.workers) {
		s.shine(&s.workers[worker], s.due[i])
	}
}

func (s *shadows) shine(w *shadowWorker, light int) {
	const hairOpacity = 0.7 // much of the light that hits a hair carries on forward
	p, box := s.posed, s.lights[light]
	grid := fitGrid(box.Toward, p.outline, max(box.cell, s.cell))
	grid.Cells = resize(&w.cells, int(grid.NX*grid.NY*grid.NZ))
	kernel.Clear(s.runner, grid.Cells)

	w.castFibres = kernel.CastFibres{Grid: grid, Rows: p.rows, Points: p.points, Opacity: hairOpacity}
	s.runner.RunHere(&w.castFibres, 0, len(p.rows))
	w.castVertices = kernel.CastVertices{Grid: grid, Vertices: p.mesh.vertices, Posed: p.vertices}
	s.runner.RunHere(&w.castVertices, 0, len(p.vertices))
	for layer := range grid.NZ {
		w.sweep = kernel.Sweep{Grid: grid, Layer: layer, Spread: 0.2 * box.cell / grid.Cell}
		s.runner.RunHere(&w.sweep, 0, int(grid.NY))
	}
	w.shadowFibres = kernel.ShadowFibres{Grid: grid, Rows: p.rows, Points: p.points, Out: s.onFibres[light]}
	s.runner.RunHere(&w.shadowFibres, 0, len(p.rows))
	w.shadowVertices = kernel.ShadowVertices{Grid: grid, Posed: p.vertices, Out: s.onVertices[light]}
	s.runner.RunHere(&w.shadowVertices, 0, len(p.vertices))
}

// fitGrid returns an empty grid that holds the points and faces a light. Its
// cells keep their places as the box changes, so shadows do not crawl.
func fitGrid(toward geom.Vec3, points []geom.Vec3, cell float32) kernel.LightGrid {
	const mostCells = 6e6
	across := toward.Perpendicular()
	axes := geom.Mat3{X: across, Y: across.Cross(toward), Z: toward.Scale(-1)}
	box := geom.Box{Min: axes.Apply(points[0]), Max: axes.Apply(points[0])}
	for _, p := range points {
		box = box.Include(axes.Apply(p))
	}
	box = box.Pad(0.035)
	size := box.Size()
	for size.X*size.Y*size.Z > mostCells*cell*cell*cell {
		cell *= 1.1
	}
	first := geom.V(geom.Floor(box.Min.X/cell), geom.Floor(box.Min.Y/cell), geom.Floor(box.Min.Z/cell))
	return kernel.LightGrid{
		ToCells: geom.Transform{Linear: axes.Scale(1 / cell), Offset: first.Scale(-1)}, Cell: cell,
		NX: int32(kernel.Rows(int(size.X/cell)+2) * kernel.Lanes), NY: int32(size.Y/cell) + 2, NZ: int32(size.Z/cell) + 2,
	}
}
