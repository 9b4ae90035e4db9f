package kernel

import "digitalsalon/engine/geom"

// The Eulerian half of the solver: hair pushes on hair through a grid that is
// fixed to the head. Run SplatHair, Average, Squeeze, Jacobi some times, and Push;
// Step then reads the outcome. A row of the grid's kernels is eight cells, counted
// from GridFirstRow.
const (
	GridSide  = 32
	GridCells = GridSide * GridSide * GridSide
	gridSlab  = GridSide * GridSide
	// GridFirstRow and GridEndRow leave out the two outer slabs, so that every
	// cell has six neighbours. Hair is kept out of all outer cells.
	GridFirstRow = gridSlab / Lanes
	GridEndRow   = (GridCells - gridSlab) / Lanes

	speedUnits = 1024 // to 1 m/s; whole numbers add in any order
)

// HairGrid is where the grid is, and what it does to the hair in each cell.
type HairGrid struct {
	ToCells  geom.Transform // from the world
	Turn     geom.Mat3      // from the head's frame to the world
	Velocity geom.Transform // a point in the world to the head's velocity there
	// Pushes holds a change of velocity in the head's frame, and how much of a
	// particle's own velocity gives way to it.
	Pushes []vec4
}

// scatterOf is a strand's own offset within a cell, which hides the grid at the
// cost of one look-up.
func scatterOf(row int32, lane Lane) vec3 {
	strand := 3 * (row*Lanes + lane)
	return geom.V(geom.Hash(strand), geom.Hash(strand+1), geom.Hash(strand+2))
}

// CellOf returns the cell of a point of a strand, or 0 outside the grid.
func (g *HairGrid) CellOf(p vec3, row int32, lane Lane) int32 { return g.cell(p, scatterOf(row, lane)) }

func (g *HairGrid) cell(p, scatter vec3) int32 {
	at := g.ToCells.Apply(p).Add(scatter)
	if min(at.X, at.Y, at.Z) >= 1 && max(at.X, at.Y, at.Z) < GridSide-1 {
		return (int32(at.Z)*GridSide+int32(at.Y))*GridSide + int32(at.X)
	}
	return 0
}

// jostle returns a particle's velocity once the hair round it has had its say.
func (g *HairGrid) jostle(p, velocity, scatter vec3) vec3 {
	push := g.Pushes[g.cell(p, scatter)]
	return velocity.AddScaled(velocity.Sub(g.Velocity.Apply(p)), -push.W).Add(g.Turn.Apply(push.XYZ()))
}

// Sums is what the sampled particles in each cell add up to.
type Sums struct{ Count, Crowding, X, Y, Z []int32 }

// SplatHair adds every Stride-th particle to the sums. Rows are those of Step.
type SplatHair struct {
	Grid      HairGrid
	Strands   []Span
	Particles []Particles
	Stride    int32
	Sums      Sums
}

func (k *SplatHair) Thread(row int32, lane Lane) {
	strand, scatter := k.Strands[row], scatterOf(row, lane)
	first := 1 + row%k.Stride
	for sample := range (strand.Count - first + k.Stride - 1) / k.Stride {
		p := &k.Particles[strand.First+first+sample*k.Stride]
		x := p.Position.Get(lane)
		cell := k.Grid.cell(x, scatter)
		v := k.Grid.Turn.ApplyTransposed(p.Velocity.Get(lane).Sub(k.Grid.Velocity.Apply(x))).Scale(speedUnits)
		AtomicAdd(&k.Sums.Count[cell], 1)
		AtomicAdd(&k.Sums.Crowding[cell], int32(p.Crowding[lane]))
		AtomicAdd(&k.Sums.X[cell], int32(v.X))
		AtomicAdd(&k.Sums.Y[cell], int32(v.Y))
		AtomicAdd(&k.Sums.Z[cell], int32(v.Z))
	}
}

// Flow is the hair in each cell, as a fluid.
type Flow struct {
	X, Y, Z []float32 // m/s, in the head's frame
	Fill    []float32 // 1 where it is as dense as it was groomed; 0 for air
	Solid   []float32 // 1 inside the head
}

// Average turns the sums of two cores into a flow, and empties them.
type Average struct {
	Sums [2]Sums
	Flow Flow
}

func (k *Average) Thread(row int32, lane Lane) {
	const chance = 2 // samples; fewer may meet by accident
	cell, a, b := row*Lanes+lane, &k.Sums[0], &k.Sums[1]
	count := float32(a.Count[cell] + b.Count[cell])
	if !Any(count+k.Flow.Fill[cell] > 0) { // Most cells were air, and still are.
		return
	}
	each := 1 / max(count, 1)
	k.Flow.X[cell] = float32(a.X[cell]+b.X[cell]) * each * (1.0 / speedUnits)
	k.Flow.Y[cell] = float32(a.Y[cell]+b.Y[cell]) * each * (1.0 / speedUnits)
	k.Flow.Z[cell] = float32(a.Z[cell]+b.Z[cell]) * each * (1.0 / speedUnits)
	k.Flow.Fill[cell] = count / (float32(a.Crowding[cell]+b.Crowding[cell])*each + chance)
	a.empty(cell)
	b.empty(cell)
}

func (s *Sums) empty(cell int32) {
	s.Count[cell], s.Crowding[cell], s.X[cell], s.Y[cell], s.Z[cell] = 0, 0, 0, 0, 0
}

// Squeeze finds how fast each cell is being overfilled: the flow into it, plus
// any excess that it must shed, less any room that it has left.
type Squeeze struct {
	Flow    Flow
	Room    float32 // how much denser than groomed hair may be packed
	Recover float32 // m/s of outflow for a cell that is twice too full
	Out     []float32
}

func (k *Squeeze) Thread(row int32, lane Lane) {
	cell, f := row*Lanes+lane, &k.Flow
	inflow := f.X[cell-1] - f.X[cell+1] + f.Y[cell-GridSide] - f.Y[cell+GridSide] + f.Z[cell-gridSlab] - f.Z[cell+gridSlab]
	fill := f.Fill[cell]
	k.Out[cell] = 0.5*inflow*min(fill, 1) + k.Recover*min(fill-k.Room, 2)
}

// Jacobi is one sweep toward the pressure that undoes the squeeze. Hair parts
// freely, so pressure is never negative.
type Jacobi struct {
	Flow             Flow
	Squeeze, In, Out []float32
}

func (k *Jacobi) Thread(row int32, lane Lane) {
	const weight = 0.8
	cell := row*Lanes + lane
	if !Any(k.Flow.Fill[cell] > 0) {
		k.Out[cell] = 0
		return
	}
	sum := k.Squeeze[cell] + k.Flow.rise(k.In, cell, 1) + k.Flow.rise(k.In, cell, -1) +
		k.Flow.rise(k.In, cell, GridSide) + k.Flow.rise(k.In, cell, -GridSide) +
		k.Flow.rise(k.In, cell, gridSlab) + k.Flow.rise(k.In, cell, -gridSlab)
	k.Out[cell] = max(k.In[cell]+sum*(weight/6), 0) * min(1e3*k.Flow.Fill[cell], 1)
}

// rise returns how much higher the pressure is in a neighbour. Nothing flows into
// the head.
func (f *Flow) rise(pressure []float32, cell, toward int32) float32 {
	return (pressure[cell+toward] - pressure[cell]) * (1 - f.Solid[cell+toward])
}

// Push fills the grid's Pushes: the pressure's push (FLIP), and a share of the
// cell's mean velocity in place of the particle's own (PIC).
type Push struct {
	Flow     Flow
	Pressure []float32
	Cling    float32 // the PIC share
	Out      []vec4
}

func (k *Push) Thread(row int32, lane Lane) {
	cell, f := row*Lanes+lane, &k.Flow
	slope := geom.V(
		f.rise(k.Pressure, cell, 1)-f.rise(k.Pressure, cell, -1),
		f.rise(k.Pressure, cell, GridSide)-f.rise(k.Pressure, cell, -GridSide),
		f.rise(k.Pressure, cell, gridSlab)-f.rise(k.Pressure, cell, -gridSlab),
	)
	cling := k.Cling * min(3*f.Fill[cell], 1)
	k.Out[cell] = geom.V(f.X[cell], f.Y[cell], f.Z[cell]).Scale(cling).AddScaled(slope, -0.5).With(cling)
}
