package render

import (
	"fmt"
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Scene is a subject in a pose before the camera. The camera and lights stand
// still; the client turns on the salon chair.
type Scene struct {
	Subject    *Subject
	Head, Body geom.Transform
	Bones      []kernel.Transforms // as the subject was laid out for; nil for hair at rest
	Frame      Frame
	Size       image.Point
}

// Frame is what the camera takes in, at the client's distance.
type Frame struct {
	Middle        float32 // height
	Width, Height float32 // m; one of them fills the picture and the other fits
}

// FrameOf returns a head-and-shoulders frame that holds the hair from any side.
func FrameOf(s *Subject) Frame {
	b := s.bounds
	top, bottom := b.Max.Y+0.05, min(b.Min.Y-0.015, s.head.Landmarks.Chin-0.135)
	reach := max(-b.Min.X, b.Max.X, -b.Min.Z, b.Max.Z)
	return Frame{Middle: (top + bottom) / 2, Width: 2*reach + 0.06, Height: top - bottom}
}

// View is a side from which a still is taken.
type View string

// Views lists the four sides of a handoff. Left and right are the client's.
func Views() []View { return []View{"front", "back", "left", "right"} }

// Portrait is the three-quarter view of the catalogue.
const Portrait View = "portrait"

// Turn returns the radians that the chair turns to show a view.
func (v View) Turn() (float32, error) {
	degrees, ok := map[View]float32{"front": 0, "back": 180, "left": -90, "right": 90, Portrait: -22}[v]
	if !ok {
		return 0, fmt.Errorf("unknown view %q; choose front, back, left, right or portrait", v)
	}
	return geom.Radians(degrees), nil
}

// AtRest returns a subject with its hair at rest and the chair turned.
func AtRest(s *Subject, turn float32, size image.Point) Scene {
	chair := geom.Transform{Linear: geom.Rotation(geom.V(0, 1, 0), turn)}
	return Scene{Subject: s, Head: chair, Body: chair, Frame: FrameOf(s), Size: size}
}

// Camera returns the scene's camera: a portrait lens at eye level.
func (s *Scene) Camera() kernel.Camera {
	const distance, depth, slices = 1.35, 0.5, 160
	perMetre := min(float32(s.Size.X)/s.Frame.Width, float32(s.Size.Y)/s.Frame.Height)
	eye := geom.V(0, 0.025, distance)
	// A tall picture gains cape below, rather than air above.
	spare := float32(s.Size.Y)/perMetre - s.Frame.Height
	return kernel.Camera{
		Eye: eye, Focal: perMetre * distance,
		CentreX: float32(s.Size.X) / 2, CentreY: float32(s.Size.Y)/2 + (s.Frame.Middle-eye.Y-0.2*spare)*perMetre,
		Near: distance - depth/2, SlicesPerMetre: slices / depth, Slices: slices,
		Width: int32(s.Size.X), Height: int32(s.Size.Y),
	}
}
