package kernel

import "digitalsalon/engine/geom"

// LightGrid holds how much of one light reaches each cell of a box. Its Z axis
// points the way that the light travels. Fill it with the two Cast
// kernels, run Sweep for each layer in turn, then read it with the Shadow kernels.
type LightGrid struct {
	ToCells    geom.Transform // cell centres fall on whole numbers
	Cell       float32        // m
	NX, NY, NZ int32          // NX is a multiple of Lanes
	// Cells starts as optical depth in depthUnits, as whole numbers add in any order.
	// Sweep replaces that with the bits of the square root of the transmittance.
	Cells []int32
}

const depthUnits = 4096

func (g *LightGrid) index(at vec3) int32 {
	x := min(max(int32(at.X), 0), g.NX-2)
	y := min(max(int32(at.Y), 0), g.NY-2)
	z := min(max(int32(at.Z), 0), g.NZ-2)
	return (z*g.NY+y)*g.NX + x
}

func (g *LightGrid) light(cell int32) float32 { return geom.FromBits(g.Cells[cell]) }

// block adds something of the given cross-section, in m², to the cell at p.
func (g *LightGrid) block(p vec3, area float32) {
	at := g.ToCells.Apply(p).Add(geom.Splat(0.5))
	inside := min(at.X, at.Y, at.Z) >= 2 && at.X < float32(g.NX-2) && at.Y < float32(g.NY-2) && at.Z < float32(g.NZ-2)
	if inside && area > 0 {
		AtomicAdd(&g.Cells[g.index(at)], int32(area*(depthUnits/(g.Cell*g.Cell))+0.5))
	}
}

// CastFibres adds hair to a grid. A row is a FibreRow.
type CastFibres struct {
	Grid    LightGrid
	Rows    []FibreRow
	Points  []FibrePoints
	Opacity float32
}

func (k *CastFibres) Thread(row int32, lane Lane) {
	points := k.Rows[row].Points
	// Each strand is offset by its own part of a cell, or thin sheets would show the grid.
	along, offset := geom.Hash(-row*Lanes-lane), scatterOf(row+1<<20, lane).Sub(geom.Splat(0.5)).Scale(k.Grid.Cell)
	for i := points.First + 1; i < points.First+points.Count; i++ {
		from, to := k.Points[i-1].Position.Get(lane), k.Points[i].Position.Get(lane)
		k.Grid.block(from.Lerp(to, along).Add(offset), k.Opacity*k.Points[i-1].Width[lane]*from.Dist(to))
	}
}

// CastVertices adds the head and cape to a grid, a little under their surface
// so that they do not shade themselves.
type CastVertices struct {
	Grid     LightGrid
	Vertices []Vertices
	Posed    []PosedVertices
}

func (k *CastVertices) Thread(row int32, lane Lane) {
	const opacity = 2.5
	v := &k.Posed[row]
	k.Grid.block(v.Position.Get(lane).AddScaled(v.Normal.Get(lane), -1.4*k.Grid.Cell), opacity*k.Vertices[row].Area[lane])
}

// Sweep carries light through one layer of a grid. The
// light spreads as it goes, so shadows soften with distance as under a softbox.
// A row is one line of cells.
type Sweep struct {
	Grid   LightGrid
	Layer  int32
	Spread float32 // the share taken from each of four neighbours, at most 0.2
}

func (k *Sweep) Thread(row int32, lane Lane) {
	g := &k.Grid
	for group := range g.NX / Lanes {
		cell := (k.Layer*g.NY+row)*g.NX + group*Lanes + lane
		if k.Layer == 0 || row == 0 || row == g.NY-1 {
			g.Cells[cell] = geom.Bits(1)
			continue
		}
		above := cell - g.NX*g.NY
		around := g.light(above-1) + g.light(above+1) + g.light(above-g.NX) + g.light(above+g.NX)
		arriving := g.light(above)*(1-4*k.Spread) + around*k.Spread
		depth := float32(g.Cells[cell]) * (0.5 / depthUnits)
		g.Cells[cell] = geom.Bits(max(arriving/(1+depth*(1+0.5*depth)), 1e-4))
	}
}

// ShadowFibres reads the light at each point of hair. Each strand is offset by
// its own part of a cell, which hides the grid at the cost of one look-up.
type ShadowFibres struct {
	Grid   LightGrid
	Rows   []FibreRow
	Points []FibrePoints
	Out    []Floats
}

func (k *ShadowFibres) Thread(row int32, lane Lane) {
	points, offset := k.Rows[row].Points, scatterOf(row, lane).Sub(geom.V(0, 0, 1.8))
	for i := points.First; i < points.First+points.Count; i++ {
		k.Out[i][lane] = k.Grid.light(k.Grid.index(k.Grid.ToCells.Apply(k.Points[i].Position.Get(lane)).Add(offset)))
	}
}

// ShadowVertices reads the light just above each vertex.
type ShadowVertices struct {
	Grid  LightGrid
	Posed []PosedVertices
	Out   []Floats
}

func (k *ShadowVertices) Thread(row int32, lane Lane) {
	g, v := &k.Grid, &k.Posed[row]
	at := g.ToCells.Apply(v.Position.Get(lane).AddScaled(v.Normal.Get(lane), 0.8*g.Cell)).Sub(geom.V(0, 0, 1))
	cell := g.index(at)
	t := at.Sub(geom.V(geom.Floor(at.X), geom.Floor(at.Y), geom.Floor(at.Z)))
	k.Out[row][lane] = geom.Lerp(g.bilinear(cell, t), g.bilinear(cell+g.NX*g.NY, t), t.Z)
}

func (g *LightGrid) bilinear(cell int32, t vec3) float32 {
	near := geom.Lerp(g.light(cell), g.light(cell+1), t.X)
	far := geom.Lerp(g.light(cell+g.NX), g.light(cell+g.NX+1), t.X)
	return geom.Lerp(near, far, t.Y)
}
