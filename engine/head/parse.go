package head

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"digitalsalon/engine/geom"
)

// objMesh is all the vertices of a Wavefront OBJ file and the quads of one group.
type objMesh struct {
	points []geom.Vec3
	quads  []objQuad
}

type objQuad struct {
	points geom.Quad
	uvs    [4]geom.Vec3
}

// eachLine calls handle with the words of each line that is not a comment.
func eachLine(r io.Reader, handle func(words []string) error) error {
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		if words := strings.Fields(lines.Text()); len(words) > 0 && words[0][0] != '#' {
			if err := handle(words); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	return lines.Err()
}

func parseVector(words []string) (geom.Vec3, error) {
	var v [3]float32
	for i, word := range words[:min(len(words), 3)] {
		f, err := strconv.ParseFloat(word, 32)
		if err != nil {
			return geom.Vec3{}, err
		}
		v[i] = float32(f)
	}
	return geom.V(v[0], v[1], v[2]), nil
}

// parseIndex reads a position in a list whose numbers start at first.
func parseIndex(word string, first, length int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < first || n >= first+length {
		return 0, fmt.Errorf("%q is not the number of a vertex", word)
	}
	return n - first, nil
}

// parseBody reads an OBJ file, keeping the quads of the group "body".
func parseBody(r io.Reader) (m objMesh, err error) {
	var uvs []geom.Vec3
	inBody := false
	err = eachLine(r, func(words []string) (err error) {
		var v geom.Vec3
		switch {
		case words[0] == "v":
			v, err = parseVector(words[1:])
			m.points = append(m.points, v)
		case words[0] == "vt":
			v, err = parseVector(words[1:])
			uvs = append(uvs, v)
		case words[0] == "g":
			inBody = len(words) == 2 && words[1] == "body"
		case words[0] == "f" && inBody:
			if len(words) != 5 {
				return errors.New("a face is not a quad")
			}
			var q objQuad
			for c, corner := range words[1:] {
				pointWord, uvWord, _ := strings.Cut(corner, "/")
				point, pointErr := parseIndex(pointWord, 1, len(m.points))
				uv, uvErr := parseIndex(uvWord, 1, len(uvs))
				if err := errors.Join(pointErr, uvErr); err != nil {
					return err
				}
				q.points[c], q.uvs[c] = int32(point), uvs[uv]
			}
			m.quads = append(m.quads, q)
		}
		return err
	})
	return m, err
}

// applyTarget moves points by a morph, whose lines are "vertex dx dy dz".
func applyTarget(r io.Reader, weight float32, points []geom.Vec3) error {
	return eachLine(r, func(words []string) error {
		n, err := parseIndex(words[0], 0, len(points))
		if err != nil {
			return err
		}
		offset, err := parseVector(words[1:])
		points[n] = points[n].AddScaled(offset, weight)
		return err
	})
}
