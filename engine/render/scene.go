package render

import (
	"fmt"
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
)

// Scene is a subject in a pose before the camera. The camera and lights stand
// still; the client turns on the salon chair.
type Scene struct {
	Subject    *Subject
	Head, Body geom.Transform
	Bones      []kernel.Transforms // as the subject was laid out for; nil for hair at rest
	Offcuts    Offcuts
	Frame      Frame
	Backdrop   Backdrop
	Size       image.Point

	sample sample
}

// Offcuts is cut hair on its way to the floor. The zero value is none.
type Offcuts struct {
	fibres *fibres
	Bones  []kernel.Transforms
	Left   float32 // they thin away as this falls from 1 to 0
}

// NewOffcuts lays out cut ends, as NewSubject does hair.
func NewOffcuts(ends *hair.Hair, colour hair.Colour, bones []kernel.Span) Offcuts {
	f := newFibres(nil, nil, ends, bones, Still().Points)
	f.dye(ends, colour.AtEnds())
	return Offcuts{fibres: &f, Left: 1}
}

// Frame is what the camera takes in, at the client's distance.
type Frame struct {
	Middle        float32 // height
	Aside         float32 // m to the right of the chair
	Width, Height float32 // m; one of them fills the picture and the other fits
}

// FrameOf returns a head-and-shoulders frame that holds the hair from any side,
// with some metres to spare below its ends.
func FrameOf(s *Subject, below float32) Frame {
	b := s.bounds
	top, bottom := b.Max.Y+0.05, min(b.Min.Y-below, s.head.Landmarks.Chin-0.135)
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
	return Scene{Subject: s, Head: chair, Body: chair, Frame: FrameOf(s, 0.03), Size: size}
}

// distance is the metres from the camera to the chair's axis.
const distance = 1.35

// Camera returns the camera for a picture of a size: a portrait lens at eye level.
func (f Frame) Camera(size image.Point) kernel.Camera {
	const depth, slices = 0.5, 160
	perMetre := min(float32(size.X)/f.Width, float32(size.Y)/f.Height)
	eye := geom.V(0, 0.025, distance)
	// A tall picture gains cape below, rather than air above.
	spare := float32(size.Y)/perMetre - f.Height
	return kernel.Camera{
		Eye: eye, Focal: perMetre * distance,
		CentreX: float32(size.X)/2 - f.Aside*perMetre, CentreY: float32(size.Y)/2 + (f.Middle-eye.Y-0.2*spare)*perMetre,
		Near: distance - depth/2, SlicesPerMetre: slices / depth, Slices: slices,
		Width: int32(size.X), Height: int32(size.Y),
	}
}
