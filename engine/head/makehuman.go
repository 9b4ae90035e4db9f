package head

import (
	"compress/gzip"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Vertex numbers in MakeHuman's base mesh.
const (
	baseVertices = 19158
	neckJoint    = 14534 // a joint is a cube of eight vertices
	rightLashes  = 125   // added to a left lash's number
)

var (
	eyeJoints = [2]int{13606, 13614}
	eyeballs  = [2]int{14598, 14670} // 72 vertices each

	upperLashRoots = []int{14785, 14773, 14774, 14775, 14794, 14795, 14791, 14790, 14789, 14788, 14787}
	upperLashTips  = []int{14808, 14807, 14806, 14809, 14816, 14817, 14815, 14814, 14813, 14812, 14811}
	lowerLashRoots = []int{14776, 14767, 14777, 14778, 14779, 14780, 14781, 14782, 14783, 14768}
	lowerLashTips  = []int{14833, 14830, 14834, 14835, 14836, 14837, 14838, 14839, 14840, 14831}
)

// MakeHuman returns a source of realistic heads, sculpted from MakeHuman's CC0
// assets. files holds the folders 3dobjs, targets and textures.
func MakeHuman(files fs.FS) *Source {
	load := sync.OnceValues(func() (*makeHuman, error) { return loadMakeHuman(files) })
	return &Source{model: load, shape: func(face Face) (s sculpt, err error) {
		model, err := load()
		if err == nil {
			s, err = model.sculpt(face)
		}
		if err != nil {
			return s, fmt.Errorf("the head data is damaged (%w); run `salon setup`", err)
		}
		return s, nil
	}}
}

type makeHuman struct {
	files      fs.FS
	base       objMesh
	lips, ears image.Image
}

func loadMakeHuman(files fs.FS) (*makeHuman, error) {
	m := &makeHuman{files: files}
	var faults [3]error
	kernel.ForEach(len(faults), func(part int) {
		switch part {
		case 0:
			m.base, faults[0] = readFile(files, "3dobjs/base.obj", parseBody)
		case 1:
			m.lips, faults[1] = readFile(files, "textures/mpfb_lips.jpg", jpeg.Decode)
		case 2:
			m.ears, faults[2] = readFile(files, "textures/mpfb_ears.jpg", jpeg.Decode)
		}
	})
	if faults[0] == nil && len(m.base.points) != baseVertices {
		faults[0] = fmt.Errorf("the base mesh has %d vertices, not %d", len(m.base.points), baseVertices)
	}
	return m, errors.Join(faults[:]...)
}

func readFile[T any](files fs.FS, name string, parse func(io.Reader) (T, error)) (parsed T, err error) {
	file, err := files.Open(name)
	if err != nil {
		return parsed, err
	}
	defer file.Close()
	if parsed, err = parse(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return parsed, err
}

// morphed returns the whole body in metres, in the head's frame.
func (m *makeHuman) morphed(morphs []morph) ([]geom.Vec3, error) {
	points := append([]geom.Vec3(nil), m.base.points...)
	for _, morph := range morphs {
		names := []string{morph.target}
		if strings.Contains(morph.target, "*") {
			names = []string{strings.Replace(morph.target, "*", "l", 1), strings.Replace(morph.target, "*", "r", 1)}
		}
		for _, name := range names {
			_, err := readFile(m.files, "targets/"+name+".target.gz", func(packed io.Reader) (any, error) {
				text, err := gzip.NewReader(packed)
				if err != nil {
					return nil, err
				}
				return nil, applyTarget(text, morph.weight, points)
			})
			if err != nil {
				return nil, err
			}
		}
	}
	const metresPerUnit = 0.1
	origin := mean(points[eyeJoints[0]:][:16]).Sub(geom.V(0, 0, 0.07/metresPerUnit))
	for i := range points {
		points[i] = points[i].Sub(origin).Scale(metresPerUnit)
	}
	return points, nil
}

func (m *makeHuman) sculpt(face Face) (sculpt, error) {
	points, err := m.morphed(slices.Concat(face.outline, face.morphs))
	if err != nil {
		return sculpt{}, err
	}
	for i, p := range points {
		if face.pulled != nil && p.Y > -0.17 && p.Z > -0.04 {
			points[i] = face.pulled(p)
		}
	}
	s := sculpt{neck: mean(points[neckJoint:][:8])}
	for side := range s.eyes {
		eye := eyeball{centre: mean(points[eyeJoints[side]:][:8])}
		for _, p := range points[eyeballs[side]:][:72] {
			eye.radius += p.Dist(eye.centre) / 72
		}
		pick := func(numbers []int) (line geom.Line) {
			for _, n := range numbers {
				line = append(line, points[n+side*rightLashes])
			}
			return line
		}
		s.eyes[side] = eye
		s.upper[side] = lashLine{pick(upperLashRoots), pick(upperLashTips)}
		s.lower[side] = lashLine{pick(lowerLashRoots), pick(lowerLashTips)}
	}

	var kept []objQuad
	numbers, neck := map[int32]int32{}, collar{centre: s.neck}
	for _, q := range m.base.quads {
		if p := points[q.points[0]]; neck.above(p) < -0.028 || geom.Abs(p.X) > 0.11 {
			continue
		}
		var quad geom.Quad
		for c, n := range q.points {
			if _, ok := numbers[n]; !ok {
				numbers[n] = int32(len(s.skin.Points))
				s.skin.Points = append(s.skin.Points, points[n])
			}
			quad[c] = numbers[n]
		}
		kept, s.skin.Quads = append(kept, q), append(s.skin.Quads, quad)
	}
	s.mask = func(quad int, u, v float32) masks {
		uv := kept[quad].uvs
		at := uv[0].Lerp(uv[1], u).Lerp(uv[3].Lerp(uv[2], u), v)
		return masks{lips: sample(m.lips, at), ears: sample(m.ears, at)}
	}
	return s, nil
}

func sample(mask image.Image, uv geom.Vec3) float32 {
	size := mask.Bounds().Size()
	return float32(color.GrayModel.Convert(mask.At(int(uv.X*float32(size.X)), int((1-uv.Y)*float32(size.Y)))).(color.Gray).Y) / 255
}

func mean(points []geom.Vec3) (centre geom.Vec3) {
	for _, p := range points {
		centre = centre.AddScaled(p, 1/float32(len(points)))
	}
	return centre
}
