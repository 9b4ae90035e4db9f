package kernel

import "digitalsalon/engine/geom"

// BlocksInTile is how many rows of DrawBlocks make one tile.
const BlocksInTile = blocksAcross * blocksDown

// DrawBlocks draws what DrawTiles does, with a thread for each pixel. Every
// thread reads all its tile's entries, which only a card has the threads for.
type DrawBlocks struct{ Picture DrawTiles }

//kernel:scalar
func (d *DrawBlocks) Thread(row int32, lane Lane) {
	const slant = 4 // slices by which a segment's end may be nearer than its middle
	k, tile := &d.Picture, row/BlocksInTile
	// The four rows of a warp make a patch of 8×4 pixels, which fewer strands cross than a line.
	x, y := row&1|row>>1&6, row>>1&1|row>>3&14
	left, top := tile%k.TilesAcross*TileSize+x*blockWidth+lane&3, tile/k.TilesAcross*TileSize+y*blockHeight+lane>>2
	centre := geom.V(float32(left)+0.5, float32(top)+0.5, 0)
	p := pixel{surface: k.Backdrop.at(centre), limit: farAway, clear: 1}
	for i, end := k.TriangleBins.Starts[tile], k.TriangleBins.Starts[tile+1]; i < end; i++ {
		if e := k.TriangleBins.Entries[i]; e.holds(x, y) {
			corners, which := &k.Triangles[e.Item>>3], e.Item&7
			a, b, c := &k.Vertices[corners.A[which]], &k.Vertices[corners.B[which]], &k.Vertices[corners.C[which]]
			newFacet(a, b, c).paint(&p, centre, a, b, c)
		}
	}
	for i, end := k.SegmentBins.Starts[tile], k.SegmentBins.Starts[tile+1]; i < end && k.SegmentBins.Entries[i].slice()-slant < p.limit; i++ {
		if e := k.SegmentBins.Entries[i]; e.holds(x, y) {
			s := newStrip(&k.Points[e.Item], &k.Points[e.Item+Lanes])
			offset := centre.Sub(s.start.XYZ())
			s.blend(&p, s.along(offset), s.beside(offset))
		}
	}
	at := top*k.TilesAcross*TileSize + left
	k.Out[at] = p.developed(at)
}

func (e Entry) holds(x, y int32) bool {
	return min(x-e.left(), e.right()-x, y-e.top(), e.bottom()-y) >= 0
}
