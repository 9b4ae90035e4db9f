package studio

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
)

const (
	closest   = 4    // how many times the lens can magnify
	mostShift = 0.25 // m
)

// lens eases the picture toward the zoom and shift of the controls.
type lens struct{ zoom, across, up follower }

func (l *lens) step(c Controls) {
	const rate = 30
	l.zoom.follow(c.Zoom, rate)
	l.across.follow(c.Shift.X, rate)
	l.up.follow(c.Shift.Y, rate)
}

func (l *lens) settled(c Controls) bool {
	return *l == lens{follower{at: c.Zoom}, follower{at: c.Shift.X}, follower{at: c.Shift.Y}}
}

// Pinch magnifies the picture by a factor, and moves the client by some shares of its height.
func (s *Studio) Pinch(factor, right, up float32) {
	c := &s.Controls
	c.Zoom = geom.Saturate(c.Zoom + geom.Log(factor)/geom.Log(closest))
	c.Shift = c.Shift.AddScaled(geom.V(right, up, 0), s.framed().Height).Min(geom.Splat(mostShift)).Max(geom.Splat(-mostShift))
}

// framed returns what the camera takes in just now. Closing in, it heads for the face.
func (s *Studio) framed() render.Frame {
	f, scale := s.frame, geom.Exp(-s.lens.zoom.at*geom.Log(closest))
	if s.lens.zoom.at == 0 {
		scale = 1
	}
	f.Width, f.Height = f.Width*scale, f.Height*scale
	f.Middle, f.Aside = f.Middle*scale-s.lens.up.at, -s.lens.across.at
	return f
}

// camera returns the camera for a picture of a size, as it is just now.
func (s *Studio) camera(size image.Point) kernel.Camera { return s.framed().Camera(size) }
