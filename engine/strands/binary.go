package strands

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"slices"

	"digitalsalon/engine/geom"
)

// All the binary formats are little-endian.
var little = binary.LittleEndian

func floatAt(data []byte) float32 { return math.Float32frombits(little.Uint32(data)) }

func vectorAt(data []byte) geom.Vec3 {
	return geom.V(floatAt(data), floatAt(data[4:]), floatAt(data[8:]))
}

func appendFloats(data []byte, values ...float32) []byte {
	for _, v := range values {
		data = little.AppendUint32(data, math.Float32bits(v))
	}
	return data
}

// pointReader reads strands whose points are stride bytes apart.
type pointReader struct {
	from   *bufio.Reader
	stride int
	data   []byte
	points []geom.Vec3
}

// strand adds the next strand to a file.
func (r *pointReader) strand(f *File, count int64) error {
	if err := checkLength(f.Strands+1, count); err != nil {
		return err
	}
	size := int(count) * r.stride
	r.data, r.points = slices.Grow(r.data[:0], size)[:size], r.points[:0]
	if _, err := io.ReadFull(r.from, r.data); err != nil {
		return err
	}
	for at := 0; at < size; at += r.stride {
		r.points = append(r.points, vectorAt(r.data[at:]))
	}
	return f.add(r.points)
}
