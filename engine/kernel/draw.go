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

// tile is one lane's pixel of each block.
type tile [blocksAcross * blocksDown]pixel

// batchSize is the segments between looks at whether the tile is finished.
const batchSize = 48

//kernel:processor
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
		at := top*stride + left + (block/blocksAcross*blockHeight*stride + block%blocksAcross*blockWidth)
		k.Out[at] = t[block].developed(at)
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
	corners, which := &k.Triangles[e.Item>>3], e.Item&7
	a, b, c := &k.Vertices[corners.A[which]], &k.Vertices[corners.B[which]], &k.Vertices[corners.C[which]]
	f := newFacet(a, b, c)
	for y := e.top(); y <= e.bottom(); y++ {
		for x := e.left(); x <= e.right(); x++ {
			f.paint(&t[y*blocksAcross+x], blockCentre(corner, x, y), a, b, c)
		}
	}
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

func (k *DrawTiles) drawSegment(t *tile, corner vec3, e Entry) {
	s := newStrip(&k.Points[e.Item], &k.Points[e.Item+Lanes])
	left := blockCentre(corner, e.left(), e.top()).Sub(s.start.XYZ())
	for y := e.top(); y <= e.bottom(); y++ {
		along, beside := s.along(left), s.beside(left)
		for x := e.left(); x <= e.right(); x++ {
			s.blend(&t[y*blocksAcross+x], along, beside)
			along, beside = along+blockWidth*s.dx, beside+blockWidth*s.dy
		}
		left.Y += blockHeight
	}
}
