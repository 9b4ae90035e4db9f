package kernel

import "digitalsalon/engine/geom"

// The picture is drawn in square tiles. Within a tile the lanes of a row cover
// one block of 4×2 pixels at a time.
const (
	TileSize     = 32
	blockWidth   = 4
	blockHeight  = 2
	blocksAcross = TileSize / blockWidth
	blocksDown   = TileSize / blockHeight
	acrossShift  = 3 // log₂ blocksAcross
	downShift    = 4 // log₂ blocksDown
)

// hidden is the Slice of something that covers no pixel.
const hidden = -1

// Boxes is the blocks that eight segments or triangles may cover.
type Boxes struct {
	First, Last Ints // column | row<<16
	Slice       Ints
}

// set boxes the pixel centres between two corners.
func (b *Boxes) set(lane Lane, from, to vec3, slice int32, c *Camera) {
	left, top := int32(max(from.X+0.5, 0)), int32(max(from.Y+0.5, 0))
	right, bottom := min(int32(geom.Floor(to.X-0.5)), c.Width-1), min(int32(geom.Floor(to.Y-0.5)), c.Height-1)
	if left > right || top > bottom || left < 0 || top < 0 {
		slice = hidden
	}
	b.First[lane], b.Last[lane], b.Slice[lane] = left>>2|top>>1<<16, right>>2|bottom>>1<<16, slice
}

// setSegment takes a shift, a strand's own, of at most half a slice backward. Without
// it the slices show as bands where two colours mingle.
func (b *Boxes) setSegment(lane Lane, from, to vec4, shift float32, c *Camera) {
	slice := min(max(int32(0.5*(from.Z+to.Z)+shift), 0), c.Slices-1)
	if from.W <= 0 {
		slice = hidden
	}
	// A strip is wider than its line only across it. Its faintest edge is left out.
	across := geom.V(geom.Abs(to.Y-from.Y), geom.Abs(to.X-from.X), 0).Unit()
	fringe := geom.Splat(0.45).AddScaled(across, max(from.W, to.W))
	b.set(lane, from.XYZ().Min(to.XYZ()).Sub(fringe), from.XYZ().Max(to.XYZ()).Add(fringe), slice, c)
}

// Triangles is the corners of eight triangles.
type Triangles struct{ A, B, C Ints }

// BoxTriangles boxes the triangles that face the camera, all in slice 0.
type BoxTriangles struct {
	Camera    Camera
	Triangles []Triangles
	Vertices  []ScreenVertex
	Out       []Boxes
}

func (k *BoxTriangles) Thread(row int32, lane Lane) {
	t := &k.Triangles[row]
	pa, pb, pc := k.Vertices[t.A[lane]].At, k.Vertices[t.B[lane]].At, k.Vertices[t.C[lane]].At
	a, b, c := pa.XYZ(), pb.XYZ(), pc.XYZ()
	slice := int32(hidden)
	if b.Sub(a).Cross(c.Sub(a)).Z < 0 {
		slice = 0
	}
	k.Out[row].set(lane, a.Min(b).Min(c), a.Max(b).Max(c), slice, &k.Camera)
}

// Entry is one segment or triangle in the list of one tile.
type Entry struct {
	Item   int32
	Blocks int32 // within the tile, four bits each: left, right, top, bottom; then the slice
}

// Bin sorts boxes by tile and then by slice. It runs twice: first to count,
// and then, once the counts have been turned into cursors, to write.
type Bin struct {
	Boxes               []Boxes
	TilesAcross, Slices int32
	Cursors             []int32 // one for each slice of each tile
	Write               bool
	Entries             []Entry
}

func (k *Bin) Thread(row int32, lane Lane) {
	box := &k.Boxes[row]
	slice := box.Slice[lane]
	if slice == hidden {
		return
	}
	left, top, right, bottom := box.First[lane]&0xffff, box.First[lane]>>16, box.Last[lane]&0xffff, box.Last[lane]>>16
	for y := top >> downShift; y <= bottom>>downShift; y++ {
		for x := left >> acrossShift; x <= right>>acrossShift; x++ {
			at := AtomicAdd(&k.Cursors[(y*k.TilesAcross+x)*k.Slices+slice], 1)
			if k.Write {
				across := max(left-x*blocksAcross, 0) | min(right-x*blocksAcross, blocksAcross-1)<<4
				down := max(top-y*blocksDown, 0) | min(bottom-y*blocksDown, blocksDown-1)<<4
				k.Entries[at] = Entry{row*Lanes + lane, across | down<<8 | slice<<16}
			}
		}
	}
}

// Bins is the outcome of Bin.
type Bins struct {
	Starts  []int32 // where each tile's entries start, and last their total
	Entries []Entry
}
