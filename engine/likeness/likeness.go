// Package likeness puts a client's face on the 3D head. It compares the landmarks of a selfie with those that the
// same model finds on a picture of the average head, so that the model's habits cancel. Start at Fitter.Fit.
package likeness

import (
	"errors"
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
	"digitalsalon/engine/vision"
)

// The errors of a selfie that would make a poor likeness.
var (
	ErrTurned = errors.New("that face is turned too far; look straight at the camera")
	ErrSmall  = errors.New("that face is too small to use; come closer, or send a sharper photo")
	ErrCut    = errors.New("part of that face is outside the photo; hold the camera further away")
)

// marks is a point for each landmark, in the head's frame.
type marks [vision.Landmarks]geom.Vec3

// Fitter makes likenesses. It is safe for concurrent use.
type Fitter struct {
	faces *vision.Faces
	seen  marks // on the average head, with the depths that the model gives
	skin  marks // the same, on its skin
	moves []head.Move
}

// NewFitter measures the average head.
func NewFitter(heads *head.Source, faces *vision.Faces) (*Fitter, error) {
	if heads.Plain {
		return nil, head.ErrPlain
	}
	average, err := heads.Head(head.Person{Face: head.FaceIDs()[0], Likeness: new(head.Likeness)})
	if err != nil {
		return nil, err
	}
	scene := render.AtRest(render.NewSubject(average, &hair.Hair{}, hair.Colour{}, nil), 0, image.Pt(512, 512))
	scene.Frame = render.Frame{Middle: -0.02, Width: 0.3, Height: 0.3}
	photo := vision.NewPhoto(render.NewRenderer(kernel.OnProcessor()).Draw(&scene, render.Quality{Points: 1e5, ShadowCell: 0.0055}))
	face, err := faces.Find(photo)
	if err == nil {
		_, err = faces.TraceEyes(photo, face)
	}
	if err != nil {
		return nil, err
	}
	f := &Fitter{faces: faces}
	f.place(face, scene.Frame.Camera(scene.Size), average)
	f.moves, err = heads.Moves(f.skin[:])
	return f, err
}

// place finds the landmarks of a picture of a head on that head.
func (f *Fitter) place(face *vision.Face, camera kernel.Camera, h *head.Head) {
	var points, projected []geom.Vec3
	var tip geom.Vec3
	for _, v := range h.Coarse.Vertices {
		if v.Flesh > 0 && v.Open > 0.2 && v.Normal.Z > -0.1 && v.Position.Z > 0 {
			if points, projected = append(points, v.Position), append(projected, camera.Project(v.Position).XYZ()); v.Position.Z > tip.Z {
				tip = v.Position
			}
		}
	}
	perMetre, nearest := camera.Project(tip).W, geom.BoxOf(face[:]).Min.Z
	kernel.ForEach(len(face), func(i int) {
		p, depth := face[i], tip.Z-(face[i].Z-nearest)/perMetre
		k := geom.Nearest(len(points), func(k int) float32 {
			return geom.V(projected[k].X-p.X, projected[k].Y-p.Y, 0.15*perMetre*(points[k].Z-depth)).Len()
		})
		f.skin[i] = points[k].AddScaled(geom.V(p.X-projected[k].X, projected[k].Y-p.Y, 0), 1/camera.Project(points[k]).W)
		f.seen[i] = geom.V(f.skin[i].X, f.skin[i].Y, depth)
	})
}

// Fit returns the likeness of a face in a photo.
func (f *Fitter) Fit(photo vision.Photo, found vision.Face) (*head.Likeness, error) {
	face := &found
	irises, err := f.faces.TraceEyes(photo, face)
	if err != nil {
		return nil, err
	}
	frontal, p := f.frontal(face)
	if err := p.check(photo, face); err != nil {
		return nil, err
	}
	l := new(head.Likeness)
	fitted := f.shape(l, f.closed(frontal))
	return l, dress(l, selfie{photo, face, irises, p}, &fitted)
}
