package kernel

import "digitalsalon/engine/geom"

// DrawTiles rasterises the picture: triangles against a depth buffer, then hair
// blended from front to back. A row is one tile.
type DrawTiles struct {
	TilesAcross  int32
	Backdrop     Backdrop
	Vertices     []ScreenVertex
	Triangles    []Triangles
	TriangleBins Bins
	Points       []ScreenPoint
	SegmentBins  Bins
	Out          []int32 // RGBA; lines are TilesAcross tiles long
}

type pixel struct {
	surface vec3
	limit   float32 // the depth past which nothing shows
	hair    vec3
	clear   float32 // how much of the surface shows through the hair
}

// tile is one lane's pixel of each block.
type tile [blocksAcross * blocksDown]pixel

const (
	opaque    = 0.1 // hair hides what is behind it once less than this shows
	farAway   = 1e6
	batchSize = 48 // segments between looks at whether the tile is finished
)

func (k *DrawTiles) Thread(row int32, lane Lane) {
	left, top := row%k.TilesAcross*TileSize+lane&3, row/k.TilesAcross*TileSize+lane>>2
	corner := geom.V(float32(left)+0.5, float32(top)+0.5, 0)
	var t tile
	for block := range int32(blocksAcross * blocksDown) {
		t[block].surface = k.Backdrop.at(blockCentre(corner, block%blocksAcross, block/blocksAcross))
		t[block].limit, t[block].clear = farAway, 1
	}
	for i := k.TriangleBins.Starts[row]; i < k.TriangleBins.Starts[row+1]; i++ {
		k.drawTriangle(&t, corner, k.TriangleBins.Entries[i])
	}
	k.drawHair(&t, corner, k.SegmentBins.Starts[row], k.SegmentBins.Starts[row+1])

	stride := k.TilesAcross * TileSize
	for block := range int32(blocksAcross * blocksDown) {
		p := &t[block]
		at := top*stride + left + (block/blocksAcross*blockHeight*stride + block%blocksAcross*blockWidth)
		k.Out[at] = develop(p.hair.AddScaled(p.surface, max(p.clear-opaque, 0)).Scale(1/max(1-p.clear, 1-opaque)), geom.Hash(at))
	}
}

func blockCentre(corner vec3, x, y int32) vec3 {
	return geom.V(float32(x)*blockWidth+corner.X, float32(y)*blockHeight+corner.Y, 0)
}

func (e Entry) left() int32    { return e.Blocks & 15 }
func (e Entry) right() int32   { return e.Blocks >> 4 & 15 }
func (e Entry) top() int32     { return e.Blocks >> 8 & 15 }
func (e Entry) bottom() int32  { return e.Blocks >> 12 & 15 }
func (e Entry) slice() float32 { return float32(e.Blocks >> 16) }

func (k *DrawTiles) drawTriangle(t *tile, corner vec3, e Entry) {
	const overlap = -1e-4 // closes cracks between neighbours
	corners, which := &k.Triangles[e.Item>>3], e.Item&7
	a, b, c := &k.Vertices[corners.A[which]], &k.Vertices[corners.B[which]], &k.Vertices[corners.C[which]]
	origin := a.At.XYZ()
	ab, ac := b.At.XYZ().Sub(origin), c.At.XYZ().Sub(origin)
	perArea := 1 / ab.Cross(ac).Z
	for y := e.top(); y <= e.bottom(); y++ {
		for x := e.left(); x <= e.right(); x++ {
			at := blockCentre(corner, x, y).Sub(origin)
			u, v := at.Cross(ac).Z*perArea, ab.Cross(at).Z*perArea
			depth := u*ab.Z + (v*ac.Z + origin.Z)
			if p := &t[y*blocksAcross+x]; min(u, v, 1-u-v) >= overlap && depth < p.limit {
				p.limit = depth
				p.surface = withPores(between(a.Colour, b.Colour, c.Colour, u, v), between(a.Grain, b.Grain, c.Grain, u, v))
			}
		}
	}
}

func between(a, b, c vec4, u, v float32) vec4 { return a.AddScaled(b.Sub(a), u).AddScaled(c.Sub(a), v) }

// withPores breaks up the colour of skin a little, and its highlight a lot.
func withPores(colour, grain vec4) vec3 {
	cell := int32(geom.Floor(grain.X) + 613*geom.Floor(grain.Y) + 7919*geom.Floor(grain.Z))
	pore := (geom.Hash(cell) - 0.5) * grain.W
	return geom.Splat(colour.W*(1+geom.Clamp(0.7*pore, -0.4, 0.4))).AddScaled(colour.XYZ(), 1+0.07*pore)
}

func (k *DrawTiles) drawHair(t *tile, corner vec3, first, end int32) {
	deepest := float32(farAway)
	for batch := range (end - first + batchSize - 1) / batchSize {
		from, to := first+batch*batchSize, min(first+(batch+1)*batchSize, end)
		if !Any(k.SegmentBins.Entries[from].slice()-1 < deepest) {
			continue
		}
		if Any(k.nearest(from, to) < deepest) {
			for i := from; i < to; i++ {
				if e := k.SegmentBins.Entries[i]; Any(e.slice()-1 < t.deepest(e)) {
					k.drawSegment(t, corner, e)
				}
			}
			deepest = t.deepest(Entry{Blocks: (blocksAcross-1)<<4 | (blocksDown-1)<<12})
		}
	}
}

// nearest returns the least depth of some entries. Their points are scattered in
// memory, and this loop without branches fetches them all at once.
func (k *DrawTiles) nearest(from, to int32) float32 {
	depth := float32(farAway)
	for i := from; i < to; i++ {
		item := k.SegmentBins.Entries[i].Item
		depth = min(depth, k.Points[item].At.Z, k.Points[item+Lanes].At.Z)
	}
	return depth
}

// deepest returns the greatest depth that still shows in an entry's blocks.
func (t *tile) deepest(e Entry) float32 {
	depth := float32(-farAway)
	for y := e.top(); y <= e.bottom(); y++ {
		for x := e.left(); x <= e.right(); x++ {
			depth = max(depth, t[y*blocksAcross+x].limit)
		}
	}
	return depth
}

// drawSegment blends in a strip, by the share of each pixel that it covers.
func (k *DrawTiles) drawSegment(t *tile, corner vec3, e Entry) {
	from, to := &k.Points[e.Item], &k.Points[e.Item+Lanes]
	start, colour := from.At, from.Colour.XYZ()
	change, recolour := to.At.Sub(start), to.Colour.XYZ().Sub(colour)
	length := geom.Sqrt(change.X*change.X + (change.Y*change.Y + 1e-6))
	perLength := 1 / length
	dx, dy := change.X*perLength, change.Y*perLength
	// A wide strand stands for several fine ones, so it is soft-edged and streaked.
	radius, pattern := 0.5*change.W+start.W, from.Colour.W
	wide := geom.Saturate(radius - 0.8)
	feather, solid := 1/(1+0.75*wide*radius), min(2*radius, 0.92-0.3*wide)
	rate, contrast, dullest := 0.17+0.14*pattern, 1.1*wide, 1-0.275*wide
	reach := max(start.W, to.At.W) + 0.5
	left := blockCentre(corner, e.left(), e.top()).Sub(start.XYZ())
	for y := e.top(); y <= e.bottom(); y++ {
		along, beside := left.X*dx+left.Y*dy, left.X*dy-left.Y*dx
		for x := e.left(); x <= e.right(); x++ {
			p, share := &t[y*blocksAcross+x], geom.Saturate(along*perLength)
			if Any(min(p.limit, reach-geom.Abs(beside)) > 0) {
				cover := min(along+0.5, length) - max(along-0.5, 0)
				cover = max(min(cover, (p.limit-(share*change.Z+start.Z))*farAway), 0)
				weight := cover * geom.Clamp((share*change.W+(start.W+0.5)-geom.Abs(beside))*feather, 0, solid) * p.clear
				ripple := beside*rate + pattern
				streak := geom.Abs(ripple-geom.Floor(ripple)-0.5)*contrast + dullest
				p.hair = p.hair.AddScaled(colour.AddScaled(recolour, share), weight*streak)
				showing := p.clear - weight
				p.clear, p.limit = showing, min(p.limit, showing*(farAway*farAway)-opaque*farAway*farAway) // far below 0 once opaque
			}
			along, beside = along+blockWidth*dx, beside+blockWidth*dy
		}
		left.Y += blockHeight
	}
}
