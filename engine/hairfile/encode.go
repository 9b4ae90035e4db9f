package hairfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"
	"unsafe"

	"digitalsalon/engine/render"
)

// Encode returns the file for a handoff and its model.
func Encode(h Handoff, model render.Model) ([]byte, error) {
	h.Version = Version
	h.Look, _ = h.Look.Compact()
	var b builder
	b.Asset.Version, b.Asset.Generator = "2.0", "Digital Salon"
	b.Asset.Copyright = "The head is derived from MakeHuman's CC0 assets."
	b.Extras.Salon, b.Scenes, b.Materials = &h, []scene{{Name: "look"}}, make([]material, 1)
	b.Extras.Stage = stage{model.Frame.Middle, model.Frame.Width, model.Frame.Height, model.Skin.Exposure, model.Skin.Fill, model.Skin.Sheen}
	b.Materials[0].PBR.Roughness = 0.7
	b.addSurface(model)
	b.addStrands(hairMesh, model.Hair)
	b.addStrands("beard", model.Beard)
	b.addStrands("details", model.Details)
	b.addGuides(model.Guides)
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
