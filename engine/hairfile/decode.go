package hairfile

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// ErrNotGLB is the answer to a file of some other format.
var ErrNotGLB = errors.New("this is not a .glb file")

// Open reads a handoff file.
func Open(path string) (Contents, error) {
	file, err := os.Open(path)
	if err != nil {
		return Contents{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return Contents{}, err
	}
	contents, err := Decode(data)
	if err != nil {
		return contents, fmt.Errorf("%s: %w", path, err)
	}
	return contents, nil
}

// Decode checks a handoff file and returns what it holds.
func Decode(file []byte) (Contents, error) {
	text, data, err := split(file)
	if err != nil {
		return Contents{}, err
	}
	// A newer file may not fit today's types, so its version is read first.
	var stamp struct {
		Extras struct{ Salon *struct{ Version int } }
	}
	if err := json.Unmarshal(text, &stamp); err != nil {
		return Contents{}, fmt.Errorf("the file is damaged: %w", err)
	}
	if stamp.Extras.Salon == nil {
		return Contents{}, errors.New("this 3D file is not a Digital Salon handoff")
	}
	if version := stamp.Extras.Salon.Version; version < 1 || version > Version {
		return Contents{}, fmt.Errorf("the handoff has format version %d, and this program reads versions 1 to %d", version, Version)
	}
	var doc document
	if err := json.Unmarshal(text, &doc); err != nil {
		return Contents{}, fmt.Errorf("the file is damaged: %w", err)
	}
	contents := Contents{Handoff: *doc.Extras.Salon}
	if err = contents.Restore(); err == nil {
		contents.Strands, contents.Points, err = doc.countHair(len(data))
	}
	if err != nil {
		return Contents{}, fmt.Errorf("the file is damaged: %w", err)
	}
	return contents, nil
}

// split returns the JSON and binary chunks.
func split(file []byte) (text, data []byte, err error) {
	var header fileHeader
	at, err := binary.Decode(file, binary.LittleEndian, &header)
	switch {
	case len(file) == 0:
		return nil, nil, errors.New("the file is empty")
	case len(file) < 4 || binary.LittleEndian.Uint32(file) != magic:
		return nil, nil, ErrNotGLB
	case len(file) > MaxBytes:
		return nil, nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)
	case err != nil:
		return nil, nil, fmt.Errorf("the file is cut off after %d bytes", len(file))
	case int(header.Length) > len(file):
		return nil, nil, fmt.Errorf("the file is cut off: it has %d of its %d bytes", len(file), header.Length)
	}
	var chunks [2][]byte
	for i, kind := range [...]uint32{jsonChunk, binaryChunk} {
		var chunk chunkHeader
		size, err := binary.Decode(file[at:], binary.LittleEndian, &chunk)
		if err != nil || chunk.Type != kind || int(chunk.Length) > len(file)-at-size {
			return nil, nil, errors.New("the file is damaged: a chunk is missing or runs past its end")
		}
		chunks[i] = file[at+size:][:chunk.Length]
		at += size + len(chunks[i])
	}
	return chunks[0], chunks[1], nil
}

// countHair uses that each strand has one more point than it has segments.
func (d *document) countHair(dataBytes int) (strands, points int, err error) {
	count := func(index, bytesEach int) int {
		if index >= 0 && index < len(d.Accessors) {
			if a := d.Accessors[index]; a.BufferView >= 0 && a.BufferView < len(d.BufferViews) {
				view := d.BufferViews[a.BufferView]
				if a.Count > 0 && view.ByteOffset >= 0 && view.ByteOffset <= dataBytes && view.ByteLength <= dataBytes-view.ByteOffset && a.Count <= view.ByteLength/bytesEach {
					return a.Count
				}
			}
		}
		err = errors.New("its hair does not fit in its data")
		return 0
	}
	for _, m := range d.Meshes {
		for _, p := range m.Primitives {
			if m.Name == hairMesh {
				held := count(p.Attributes["POSITION"], 12)
				strands, points = strands+held-count(p.Indices, 2)/2, points+held
			}
		}
	}
	if strands < 0 {
		err = errors.New("its hair has more segments than points")
	}
	return strands, points, err
}
