// Package vision looks at photos: it finds the one face and its landmarks with MediaPipe's models, and says what
// the haircut is like with SigLIP. It keeps nothing of a photo. Start at Faces.Find and Encoder.See.
package vision

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/onnx"
)

// Landmarks is how many points a Face has.
const Landmarks = 468

// Face is MediaPipe's face mesh on a photo, in pixels. Z grows away from the camera.
type Face [Landmarks]geom.Vec3

// The errors of a photo that does not show one face.
var (
	ErrNoFace    = errors.New("there is no face that I can see in that photo; try one that shows the whole head, from the front or a little turned")
	ErrManyFaces = errors.New("that photo shows more than one person; crop it to the one you mean")
)

// Faces finds faces. It is safe for concurrent use.
type Faces struct{ detector, mesh, eye *onnx.Network }

// OpenFaces loads the models from MediaPipe's folder of modules. onnx.Load must have succeeded.
func OpenFaces(modules fs.FS) (*Faces, error) {
	var f Faces
	for name, network := range map[string]**onnx.Network{
		"face_detection/face_detection_short_range.tflite": &f.detector, "face_landmark/face_landmark.tflite": &f.mesh, "iris_landmark/iris_landmark.tflite": &f.eye,
	} {
		file, err := fs.ReadFile(modules, name)
		if err == nil {
			*network, err = onnx.OpenLite(file, 1)
		}
		if err != nil {
			return nil, fmt.Errorf("the face models are damaged (%w); run `salon setup`", err)
		}
	}
	return &f, nil
}

// bystander is the size, against the largest face, under which another is part of the background.
const bystander = 0.5

// Find returns the one face of a photo.
func (f *Faces) Find(p Photo) (*Face, error) {
	const zooms = 3 // The detector sees faces of a seventh of its view or more, so it looks ever closer.
	var faces []*Face
	for zoom, side := 0, max(p.Size().X, p.Size().Y); zoom < zooms && (len(faces) == 0 || bystander*faces[0].window().side < side/4); zoom++ {
		side = max(p.Size().X, p.Size().Y) / float32(int(1)<<zoom)
		found, err := f.detectAll(p, side)
		if err != nil {
			return nil, err
		}
		for _, d := range found {
			if slices.ContainsFunc(faces, d.covers) {
				continue
			}
			face, err := f.trace(p, d.window)
			if err != nil {
				return nil, err
			}
			if face != nil && !slices.ContainsFunc(faces, face.window().covers) {
				faces = append(faces, face)
			}
		}
		slices.SortFunc(faces, func(a, b *Face) int { return cmp.Compare(b.window().side, a.window().side) })
	}
	switch {
	case len(faces) == 0:
		return nil, ErrNoFace
	case len(faces) > 1 && faces[1].window().side > bystander*faces[0].window().side:
		return nil, ErrManyFaces
	}
	return faces[0], nil
}

func (w window) covers(face *Face) bool {
	other := face.window()
	return w.centre.Dist(other.centre) < 0.3*max(w.side, other.side)
}

type detection struct {
	window
	score float32
}

// detectAll looks through overlapping windows of a side, and returns the surest detections first.
func (f *Faces) detectAll(p Photo, side float32) ([]detection, error) {
	const most = 40
	centres := func(length float32) (at []float32) {
		count := max(int(2*length/side-0.01), 1)
		for i := range count {
			at = append(at, length/2+(float32(i)-float32(count-1)/2)*side/2)
		}
		return at
	}
	xs, ys := centres(p.Size().X), centres(p.Size().Y)
	found, faults := make([][]detection, len(xs)*len(ys)), make([]error, len(xs)*len(ys))
	kernel.ForEach(len(found), func(i int) {
		found[i], faults[i] = f.detect(p, window{geom.V(xs[i%len(xs)], ys[i/len(xs)], 0), side, 0})
	})
	all := slices.Concat(found...)
	slices.SortStableFunc(all, func(a, b detection) int { return cmp.Compare(b.score, a.score) })
	var apart []detection
	for _, d := range all {
		if len(apart) < most && !slices.ContainsFunc(apart, func(o detection) bool { return d.centre.Dist(o.centre) < 0.15*o.side }) {
			apart = append(apart, d)
		}
	}
	return apart, errors.Join(faults...)
}

// detect runs BlazeFace. Its anchors are two for each cell of a grid of 16, and then six for each of a grid of 8.
func (f *Faces) detect(p Photo, w window) (found []detection, err error) {
	const size, leastLogit = 128, 0.4
	outputs, err := f.detector.Run(p.cut(w, size, -1))
	if err != nil {
		return nil, err
	}
	for i, score := range outputs[1] {
		if score < leastLogit {
			continue
		}
		cell, grid := i/2, 16
		if i >= 512 {
			cell, grid = (i-512)/6, 8
		}
		box := outputs[0][16*i:] // Its middle, its size, and then the two eyes.
		centre := geom.V(float32(cell%grid)+0.5, float32(cell/grid)+0.5, 0).Scale(1/float32(grid)).AddScaled(geom.V(box[0], box[1], 0), 1.0/size)
		found = append(found, detection{window{w.at(centre), margin * w.side * box[2] / size, geom.Atan2(box[7]-box[5], box[6]-box[4])}, score})
	}
	return found, nil
}

// margin is the side of the window that the mesh model expects, against the face's.
const margin = 1.5

// trace returns the face in a window, or nil if there is none. Each pass centres the next one's window.
func (f *Faces) trace(p Photo, w window) (*Face, error) {
	const size, passes = 192, 3
	face := new(Face)
	for range passes {
		outputs, err := f.mesh.Run(p.cut(w, size, 0))
		if err != nil || outputs[1][0] < 0 {
			return nil, err
		}
		for i := range face {
			face[i] = w.at(point(outputs[0], i, size))
		}
		w = face.window()
	}
	return face, nil
}

func point(numbers []float32, i int, size float32) geom.Vec3 {
	return geom.V(numbers[3*i], numbers[3*i+1], numbers[3*i+2]).Scale(1 / size)
}

// window returns the upright window round a face.
func (f *Face) window() window {
	eyes := f[LeftEye[outerCorner]].Sub(f[RightEye[outerCorner]])
	upright := geom.Rotation(geom.V(0, 0, 1), -geom.Atan2(eyes.Y, eyes.X))
	turned := *f
	for i, p := range f {
		turned[i] = upright.Apply(geom.V(p.X, p.Y, 0))
	}
	box := geom.BoxOf(turned[:])
	return window{upright.ApplyTransposed(box.Min.Lerp(box.Max, 0.5)), margin * max(box.Size().X, box.Size().Y), geom.Atan2(eyes.Y, eyes.X)}
}
