package hairfile

import (
	"math"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/render"
)

// shortIndices is how many points 16-bit indices can number; glTF reserves the last value.
const shortIndices = math.MaxUint16

// The values that 255 stands for in _SKIN and _FIBRE. The viewer has them too.
var (
	skinRanges  = [4]float32{8, 1, 2, 400}       // grain, openness, gloss, sharpness
	fibreRanges = [4]float32{0.032, 0.032, 4, 1} // width, spread, gloss, buried
)

// builder gathers a document and its binary chunk.
type builder struct {
	document
	data []byte
}

func (b *builder) addSurface(model render.Model) {
	var points, normals []geom.Vec3
	var skin [][4]uint8
	for _, v := range model.Surface.Vertices {
		points, normals = append(points, v.Position), append(normals, v.Normal)
		skin = append(skin, packRoots([4]float32{v.Grain, v.Open, v.Gloss, v.Sharpness}, skinRanges))
	}
	var corners []uint32
	for _, t := range model.Surface.Triangles {
		corners = append(corners, uint32(t[0]), uint32(t[1]), uint32(t[2]))
	}
	b.addMesh(mesh{Name: "head", Primitives: []primitive{{Mode: triangles, Indices: b.addIndices(corners, len(points)), Attributes: map[string]int{
		"POSITION": b.addPositions(points),
		"NORMAL":   b.add(accessor{ComponentType: float, Count: len(normals), Type: "VEC3"}, raw(normals), vertexBuffer),
		"COLOR_0":  b.addColours(model.SurfaceColours, func(i int) float32 { return model.SurfaceShades[i] }),
		"_SKIN":    b.addBytes(skin),
	}}}})
}

func (b *builder) addStrands(name string, s render.Strands) {
	if len(s.Counts) == 0 {
		return
	}
	m := mesh{Name: name}
	m.Extras.Width = s.Width
	m.Primitives = b.addLines(s, func(attributes map[string]int, first, end int) {
		var packed [][4]uint8
		for _, f := range s.Fibres[first:end] {
			packed = append(packed, packRoots([4]float32{f.Width, f.Spread, f.Gloss, f.Buried}, fibreRanges))
		}
		attributes["COLOR_0"] = b.addColours(s.Colours[first:end], func(i int) float32 { return s.Fibres[first+i].Shade })
		attributes["_FIBRE"] = b.addBytes(packed)
	})
	b.addMesh(m)
}

// addGuides puts them in a scene of their own, which viewers show only on request.
func (b *builder) addGuides(guides render.Strands) {
	if len(guides.Counts) > 0 {
		b.Scenes = append(b.Scenes, scene{Name: "guides"})
		b.addMesh(mesh{Name: "guides", Primitives: b.addLines(guides, func(map[string]int, int, int) {})})
	}
}

// addLines uses plain lines, which more programs read than strips, in primitives
// small enough for 16-bit indices. dress adds the attributes of a range of points.
func (b *builder) addLines(s render.Strands, dress func(attributes map[string]int, first, end int)) (primitives []primitive) {
	var ends []uint32
	first, held := 0, 0
	for i, count := range s.Counts {
		for k := range count - 1 {
			ends = append(ends, uint32(held+k), uint32(held+k+1))
		}
		if held += count; i+1 == len(s.Counts) || held+s.Counts[i+1] > shortIndices {
			attributes := map[string]int{"POSITION": b.addPositions(s.Points[first:][:held])}
			dress(attributes, first, first+held)
			primitives = append(primitives, primitive{Attributes: attributes, Indices: b.addIndices(ends, held), Mode: lines})
			ends, first, held = nil, first+held, 0
		}
	}
	return primitives
}

func (b *builder) addIndices(indices []uint32, points int) int {
	if points > shortIndices {
		return b.add(accessor{ComponentType: unsignedInt, Count: len(indices), Type: "SCALAR"}, raw(indices), indexBuffer)
	}
	short := make([]uint16, len(indices))
	for i, index := range indices {
		short[i] = uint16(index)
	}
	return b.add(accessor{ComponentType: unsignedShort, Count: len(short), Type: "SCALAR"}, raw(short), indexBuffer)
}

func (b *builder) addPositions(points []geom.Vec3) int {
	box := geom.BoxOf(points)
	return b.add(accessor{
		ComponentType: float, Count: len(points), Type: "VEC3",
		Min: []float32{box.Min.X, box.Min.Y, box.Min.Z}, Max: []float32{box.Max.X, box.Max.Y, box.Max.Z},
	}, raw(points), vertexBuffer)
}

// addColours keeps each colour's darkening in its alpha, which an opaque material ignores.
func (b *builder) addColours(colours []geom.Vec3, shade func(i int) float32) int {
	// Eight bits of linear light would band in dark hair.
	pack := func(x float32) uint16 { return uint16(geom.Saturate(x)*math.MaxUint16 + 0.5) }
	packed := make([][4]uint16, len(colours))
	for i, c := range colours {
		packed[i] = [4]uint16{pack(c.X), pack(c.Y), pack(c.Z), pack(shade(i))}
	}
	return b.add(accessor{ComponentType: unsignedShort, Normalized: true, Count: len(packed), Type: "VEC4"}, raw(packed), vertexBuffer)
}

func (b *builder) addBytes(values [][4]uint8) int {
	return b.add(accessor{ComponentType: unsignedByte, Normalized: true, Count: len(values), Type: "VEC4"}, raw(values), vertexBuffer)
}

// packRoots stores the square root of each value's share of its range, which keeps small ones exact.
func packRoots(values, ranges [4]float32) (packed [4]uint8) {
	for i, value := range values {
		packed[i] = uint8(geom.Sqrt(geom.Saturate(value/ranges[i]))*math.MaxUint8 + 0.5)
	}
	return packed
}

func (b *builder) add(a accessor, data []byte, target int) int {
	a.BufferView = len(b.BufferViews)
	b.BufferViews = append(b.BufferViews, bufferView{ByteOffset: len(b.data), ByteLength: len(data), Target: target})
	b.data = append(append(b.data, data...), make([]byte, -len(data)&3)...)
	b.Accessors = append(b.Accessors, a)
	return len(b.Accessors) - 1
}

// addMesh adds to the last scene.
func (b *builder) addMesh(m mesh) {
	last := &b.Scenes[len(b.Scenes)-1]
	last.Nodes = append(last.Nodes, len(b.Nodes))
	b.Nodes = append(b.Nodes, node{m.Name, len(b.Meshes)})
	b.Meshes = append(b.Meshes, m)
}
