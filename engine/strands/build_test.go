package strands

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"

	"digitalsalon/engine/geom"
)

// These write files as other programs do, without the package's own writers.

func pack(values ...any) []byte {
	var file bytes.Buffer
	for _, v := range values {
		if err := binary.Write(&file, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return file.Bytes()
}

func comb(strands, points int) []geom.Line {
	var lines []geom.Line
	for k := range strands {
		line := make(geom.Line, points)
		for i := range line {
			line[i] = geom.V(float32(k), -0.25*float32(i), 1.5)
		}
		lines = append(lines, line)
	}
	return lines
}

var builders = map[string]func(lines []geom.Line, points int) []byte{
	"even.hair": func(lines []geom.Line, points int) []byte {
		file := pack([]byte("hair"), []uint32{uint32(len(lines)), uint32(len(lines) * points), 2 | 4, uint32(points - 1)}, [5]float32{0, 1}, [88]byte{})
		for _, line := range lines {
			file = append(file, pack(line)...)
		}
		return append(file, make([]byte, 4*len(lines)*points)...)
	},
	"LISTED.HAIR": func(lines []geom.Line, points int) []byte {
		file := pack([]byte("HAIR"), []uint32{uint32(len(lines)), uint32(len(lines) * points), 1 | 2, 0}, [5]float32{}, [88]byte{})
		file = append(file, bytes.Repeat(pack(uint16(points-1)), len(lines))...)
		for _, line := range lines {
			file = append(file, pack(line)...)
		}
		return file
	},
	"usc.data": func(lines []geom.Line, points int) []byte {
		file := pack(int32(len(lines)))
		for _, line := range lines {
			file = append(file, pack(int32(points), line)...)
		}
		return file
	},
	"v4.tfx": func(lines []geom.Line, points int) []byte {
		file := pack(float32(4), []uint32{uint32(len(lines)), uint32(points), 160, uint32(160 + 16*len(lines)*points)}, [140]byte{})
		for _, line := range lines {
			for _, p := range line {
				file = append(file, pack(p.With(1))...)
			}
		}
		return append(file, make([]byte, 8*len(lines))...)
	},
	"v3.tfx": func(lines []geom.Line, points int) []byte {
		file := pack(float32(3), []uint32{uint32(len(lines)), uint32(points)}, [132]byte{}, uint32(296), [148]byte{})
		for _, line := range lines {
			file = append(file, pack(line)...)
		}
		return file
	},
	"segments.obj": func(lines []geom.Line, points int) []byte {
		var vertices, segments []byte
		for k, line := range lines {
			for i, p := range line {
				if vertices = fmt.Appendf(vertices, "v %g %g %g\n", p.X, p.Y, p.Z); i > 0 {
					segments = fmt.Appendf(segments, "l %d %d\n", k*points+i, k*points+i+1)
				}
			}
		}
		return append(vertices, segments...)
	},
	"windows.obj": func(lines []geom.Line, points int) []byte {
		file := []byte("\xef\xbb\xbf")
		for _, line := range lines {
			indices := "l"
			for i, p := range line {
				file, indices = fmt.Appendf(file, "v\t%e %e \\\r\n %e 1 0 0 # red\r\nvt 0 0\r\n", p.X, p.Y, p.Z), fmt.Sprintf("%s %d/1", indices, i-points)
			}
			file = append(file, indices+"\r\n"...)
		}
		return bytes.TrimSpace(file)
	},
	"scene.usda": func(lines []geom.Line, points int) []byte {
		var all []string
		for _, line := range lines {
			for _, p := range line {
				all = append(all, fmt.Sprintf("(%g, %g, %g)", p.X, p.Y, p.Z))
			}
		}
		return fmt.Appendf(nil, "\xef\xbb\xbf#usda 1.0\r\n(doc = \"\"\"a \" { b\"\"\"\r\nupAxis = \"Z\"\r\nmetersPerUnit = 0.01)\r\ndef Xform \"A\" {\r\n"+
			"def Mesh \"M\" { point3f[] points = [(9, 9, 9)] } # {\r\ndef BasisCurves \"H\" (active = true) { int[] curveVertexCounts = [%s]\r\n"+
			"point3f[] points.timeSamples = { 1: [%s], 2: [(0, 0, 0)] } } }", strings.Repeat(fmt.Sprint(points, ", "), len(lines)), strings.Join(all, ", "))
	},
}

func parse(name string, file []byte) (*File, error) {
	return Read(name, bytes.NewReader(file), int64(len(file)))
}
