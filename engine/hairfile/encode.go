package hairfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"
	"unsafe"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/render"
)

// Encode returns the file for a handoff and its model.
func Encode(h Handoff, model render.Model) ([]byte, error) {
	h.Version = Version
	h.Look, _ = h.Look.Compact()
	var b builder
	b.Asset.Version, b.Asset.Generator = "2.0", "Digital Salon"
	b.Asset.Copyright = "The head is derived from MakeHuman's CC0 assets."
	b.Extras.Salon, b.Scenes, b.Materials = &h, make([]scene, 1), make([]material, 1)
	b.Materials[0].PBR.Roughness = 0.7
	b.addSurface(model)
	b.addStrands(hairMesh, model.Hair)
	b.addStrands("beard", model.Beard)
	b.addStrands("details", model.Details)
	b.Buffers = []buffer{{len(b.data)}}

	text, err := json.Marshal(b.document)
	if err != nil {
		return nil, err
	}
	text = append(text, bytes.Repeat([]byte(" "), -len(text)&3)...)
	length := binary.Size(fileHeader{}) + 2*binary.Size(chunkHeader{}) + len(text) + len(b.data)
	return slices.Concat(
		raw([]fileHeader{{magic, 2, uint32(length)}}),
		raw([]chunkHeader{{uint32(len(text)), jsonChunk}}), text,
		raw([]chunkHeader{{uint32(len(b.data)), binaryChunk}}), b.data,
	), nil
}

// raw returns the memory of values, which is little-endian wherever the kiosk runs.
func raw[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(values[0])))
}

type builder struct {
	document
	data []byte
}

func (b *builder) addSurface(model render.Model) {
	var points, normals []geom.Vec3
	for _, v := range model.Surface.Vertices {
		points, normals = append(points, v.Position), append(normals, v.Normal)
	}
	attributes := b.addPoints(points, model.SurfaceColours)
	attributes["NORMAL"] = b.add(accessor{ComponentType: float, Count: len(normals), Type: "VEC3"}, raw(normals), vertexBuffer)
	corners := model.Surface.Triangles
	indices := b.add(accessor{ComponentType: unsignedInt, Count: 3 * len(corners), Type: "SCALAR"}, raw(corners), indexBuffer)
	b.addMesh(mesh{Name: "head", Primitives: []primitive{{Attributes: attributes, Indices: indices, Mode: triangles}}})
}

// addStrands uses plain lines, which more programs read than strips.
func (b *builder) addStrands(name string, s render.Strands) {
	if len(s.Counts) == 0 {
		return
	}
	var ends []uint32
	first := uint32(0)
	for _, count := range s.Counts {
		for i := range uint32(count - 1) {
			ends = append(ends, first+i, first+i+1)
		}
		first += uint32(count)
	}
	indices := b.add(accessor{ComponentType: unsignedInt, Count: len(ends), Type: "SCALAR"}, raw(ends), indexBuffer)
	m := mesh{Name: name, Primitives: []primitive{{Attributes: b.addPoints(s.Points, s.Colours), Indices: indices, Mode: lines}}}
	m.Extras.Width = s.Width
	b.addMesh(m)
}

func (b *builder) addPoints(points, colours []geom.Vec3) map[string]int {
	const full = 0xffff // Eight bits of linear light would band in dark hair.
	packed := make([][4]uint16, len(colours))
	for i, c := range colours {
		c = c.Min(geom.Splat(1)).Scale(full)
		packed[i] = [4]uint16{uint16(c.X), uint16(c.Y), uint16(c.Z), full}
	}
	box := geom.BoxOf(points)
	return map[string]int{
		"POSITION": b.add(accessor{
			ComponentType: float, Count: len(points), Type: "VEC3",
			Min: []float32{box.Min.X, box.Min.Y, box.Min.Z}, Max: []float32{box.Max.X, box.Max.Y, box.Max.Z},
		}, raw(points), vertexBuffer),
		"COLOR_0": b.add(accessor{ComponentType: unsignedShort, Normalized: true, Count: len(packed), Type: "VEC4"}, raw(packed), vertexBuffer),
	}
}

func (b *builder) add(a accessor, data []byte, target int) int {
	a.BufferView = len(b.BufferViews)
	b.BufferViews = append(b.BufferViews, bufferView{ByteOffset: len(b.data), ByteLength: len(data), Target: target})
	b.data, b.Accessors = append(b.data, data...), append(b.Accessors, a)
	return len(b.Accessors) - 1
}

func (b *builder) addMesh(m mesh) {
	b.Scenes[0].Nodes = append(b.Scenes[0].Nodes, len(b.Nodes))
	b.Nodes = append(b.Nodes, node{m.Name, len(b.Meshes)})
	b.Meshes = append(b.Meshes, m)
}
