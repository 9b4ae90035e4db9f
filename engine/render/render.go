// Package render lights and draws a head of hair with the kernels: pose, shadow,
// shade, bin by tile and depth, composite. It needs no display. Start at
// Renderer.Draw.
package render

import (
	"image"
	"unsafe"

	"digitalsalon/engine/kernel"
)

// Quality trades detail for time.
type Quality struct {
	Points      int     // the most points of hair; fewer strands are drawn wider
	FineMesh    bool    // twice subdivided rather than once
	Supersample bool    // four samples a pixel
	ShadowCell  float32 // m, the least size of a shadow cell
	Animated    bool    // the last picture's shadows may serve for two of the lesser lights
	// Interrupted, if set, is asked between stages whether to give up.
	Interrupted func() bool
}

// Still returns full quality.
func Still() Quality { return Quality{Points: 2_600_000, FineMesh: true, Supersample: true} }

// Moving returns the quality for frames of an animation, with a budget of points.
func Moving(points int) Quality { return Quality{Points: points, ShadowCell: 0.0055, Animated: true} }

// MaxSide is the most pixels along one side of a picture.
const MaxSide = 4096

// Renderer draws pictures. Once its buffers have grown it does not allocate.
// One goroutine at a time may use it.
type Renderer struct {
	runner  *kernel.Runner
	posed   posed
	shadows shadows
	lit     litState

	shadeVertices       kernel.ShadeVertices
	shadeFibres         kernel.ShadeFibres
	boxTriangles        kernel.BoxTriangles
	triangles, segments binner
	draw                kernel.DrawTiles
	drawBlocks          kernel.DrawBlocks
	halve               kernel.Halve
	picture             image.RGBA
}

// litState is what the kept shadows belong to.
type litState struct {
	mesh *mesh
	rows int
}

// NewRenderer returns a renderer that runs its kernels on a back end.
func NewRenderer(backend kernel.Backend) *Renderer {
	return &Renderer{runner: kernel.NewRunner(backend)}
}

// Draw returns a picture of the scene, which the next call overwrites, or nil if
// it was interrupted.
func (r *Renderer) Draw(scene *Scene, q Quality) *image.RGBA {
	picture := r.attempt(scene, q)
	if r.runner.Recover() { // The bones and the kept shadows were on the card.
		atRest := *scene
		atRest.Bones, atRest.Offcuts, r.lit = nil, Offcuts{}, litState{}
		return r.attempt(&atRest, q)
	}
	return picture
}

func (r *Renderer) attempt(scene *Scene, q Quality) *image.RGBA {
	sampled := scene.Size
	// Past this size a pixel is already finer than a hair.
	q.Supersample = q.Supersample && scene.Size.X*scene.Size.Y <= 2<<20
	if q.Supersample {
		sampled = scene.Size.Mul(2)
	}
	camera := scene.sample.through(scene.Frame.Camera(sampled))

	r.light(scene, q)
	if q.interrupted() {
		return nil
	}
	r.shade(camera, skinLighting(scene.Subject.head.Face.Depth()))
	if q.interrupted() {
		return nil
	}
	tiles := r.bin(camera)
	if q.interrupted() {
		return nil
	}
	r.draw.Backdrop = scene.Backdrop.before(camera)
	if r.runner.OnCard() {
		r.drawBlocks.Picture = r.draw
		r.runner.Run(&r.drawBlocks, tiles*kernel.BlocksInTile)
	} else {
		r.runner.Run(&r.draw, tiles)
	}

	pixels, stride := r.draw.Out, int(r.draw.TilesAcross)*kernel.TileSize
	if q.Supersample {
		r.halve = kernel.Halve{In: pixels, InStride: int32(stride), Out: resize(&r.halve.Out, stride/2*scene.Size.Y), OutStride: int32(stride / 2)}
		r.runner.Run(&r.halve, scene.Size.Y)
		pixels, stride = r.halve.Out, stride/2
	}
	kernel.Fetch(r.runner, pixels)
	// The kernels pack RGBA into little-endian words.
	r.picture = image.RGBA{Pix: unsafe.Slice((*byte)(unsafe.Pointer(&pixels[0])), 4*len(pixels)), Stride: 4 * stride, Rect: image.Rectangle{Max: scene.Size}}
	return &r.picture
}

// Picture returns a full-quality picture that the caller keeps.
func (r *Renderer) Picture(scene Scene) *image.RGBA {
	// A small picture cannot show every strand, and need not pay for them.
	kept, q := new(image.RGBA), Still()
	pixels := scene.Size.X * scene.Size.Y
	q.Points = min(30*pixels, 900_000) + 3*pixels/2
	Copy(kept, r.Draw(&scene, q))
	return kept
}

func tileQuality(size image.Point) Quality {
	return Quality{Points: min(300_000+2*size.X*size.Y, Still().Points), Supersample: true, FineMesh: size.X > 400, ShadowCell: 0.0036}
}

// Tile is Picture for one of many on a screen, in half the time.
func (r *Renderer) Tile(scene Scene) *image.RGBA {
	kept := new(image.RGBA)
	Copy(kept, r.Draw(&scene, tileQuality(scene.Size)))
	return kept
}

// Copy copies a picture with no gaps between its lines, reusing to's memory.
func Copy(to, from *image.RGBA) {
	to.Rect, to.Stride = from.Rect, 4*from.Rect.Dx()
	resize(&to.Pix, to.Stride*to.Rect.Dy())
	for y := range to.Rect.Dy() {
		copy(to.Pix[y*to.Stride:][:to.Stride], from.Pix[y*from.Stride:])
	}
}

// Drawn returns how many strands and points the last picture had.
func (r *Renderer) Drawn() (strands, points int) {
	return len(r.posed.rows) * kernel.Lanes, len(r.posed.points) * kernel.Lanes
}

func (q Quality) interrupted() bool { return q.Interrupted != nil && q.Interrupted() }

func (r *Renderer) light(scene *Scene, q Quality) {
	r.posed.update(r.runner, scene, q)
	lit := litState{r.posed.mesh, len(r.posed.rows)}
	r.shadows.lights = scene.sample.lights()
	r.shadows.refresh(r.runner, &r.posed, q.ShadowCell, !q.Animated || lit != r.lit)
	r.lit = lit
}

func (r *Renderer) shade(camera kernel.Camera, skin kernel.SkinLighting) {
	p := &r.posed
	r.shadeVertices = kernel.ShadeVertices{
		Camera: camera, Lighting: lighting(r.shadows.lights), Skin: skin, Vertices: p.mesh.vertices, Posed: p.vertices, Albedo: p.mesh.albedo,
		Shadows: r.shadows.onVertices, Out: resize(&r.shadeVertices.Out, len(p.vertices)*kernel.Lanes),
	}
	r.runner.Run(&r.shadeVertices, len(p.vertices))
	r.shadeFibres = kernel.ShadeFibres{
		Camera: camera, Lighting: lighting(r.shadows.lights), Rows: p.rows, Points: p.points, Shadows: r.shadows.onFibres,
		Out: resize(&r.shadeFibres.Out, len(p.points)*kernel.Lanes), Boxes: resize(&r.shadeFibres.Boxes, len(p.points)),
	}
	r.runner.Run(&r.shadeFibres, len(p.rows))
}

// bin sorts triangles and segments into tiles, readies the drawing, and returns
// the number of tiles.
func (r *Renderer) bin(camera kernel.Camera) int {
	triangles := r.posed.mesh.triangles
	r.boxTriangles = kernel.BoxTriangles{Camera: camera, Triangles: triangles, Vertices: r.shadeVertices.Out, Out: resize(&r.boxTriangles.Out, len(triangles))}
	r.runner.Run(&r.boxTriangles, len(triangles))

	across := (int(camera.Width) + kernel.TileSize - 1) / kernel.TileSize
	tiles := across * ((int(camera.Height) + kernel.TileSize - 1) / kernel.TileSize)
	r.draw = kernel.DrawTiles{
		TilesAcross: int32(across),
		Vertices:    r.shadeVertices.Out, Triangles: triangles, Points: r.shadeFibres.Out,
		TriangleBins: r.triangles.sort(r.runner, r.boxTriangles.Out, across, tiles, 1),
		SegmentBins:  r.segments.sort(r.runner, r.shadeFibres.Boxes, across, tiles, int(camera.Slices)),
		Out:          resize(&r.draw.Out, tiles*kernel.TileSize*kernel.TileSize),
	}
	return tiles
}

// resize sets a buffer's length, keeping its memory if that is large enough. A
// new one has room to spare, as sizes creep from frame to frame.
func resize[T any](buffer *[]T, length int) []T {
	if cap(*buffer) < length {
		*buffer = make([]T, length, length+length/8)
	}
	*buffer = (*buffer)[:length]
	return *buffer
}
