package portrait

import (
	"context"
	"image"

	"digitalsalon/engine/render"
)

// StudioSize is that of a studio render, unless a screen wants its own.
var StudioSize = image.Pt(1024, 1280)

// Render returns the portrait that needs no image model, with its label. interrupted may be nil.
func Render(renderer *render.Renderer, subject *render.Subject, view render.View, backdrop render.Backdrop, size image.Point, interrupted func() bool) (*image.RGBA, error) {
	scene, err := subject.Portrait(view, size)
	if err != nil {
		return nil, err
	}
	scene.Backdrop = backdrop
	picture := renderer.Studio(scene, interrupted)
	if picture == nil {
		return nil, context.Canceled
	}
	return picture, label(picture, "3D render")
}
