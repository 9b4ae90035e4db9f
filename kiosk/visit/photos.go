package visit

import (
	"context"
	"image"
	"sync"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/likeness"
	"digitalsalon/engine/vision"
)

// Camera is a unit's own.
type Camera interface {
	Name() (string, error)
	Watch(ctx context.Context, show func(image.Image)) error
}

// Photos makes something of clients' photos, and keeps nothing of them. Its models load when they are first needed.
type Photos struct {
	faces   func() (*vision.Faces, error)
	encoder func() (*vision.Encoder, error)
	fitter  func() (*likeness.Fitter, error)
}

// NewPhotos takes ways to load the models.
func NewPhotos(heads *head.Source, faces func() (*vision.Faces, error), encoder func() (*vision.Encoder, error)) *Photos {
	p := &Photos{faces: sync.OnceValues(faces), encoder: sync.OnceValues(encoder)}
	p.fitter = sync.OnceValues(func() (*likeness.Fitter, error) {
		faces, err := p.faces()
		if err != nil {
			return nil, err
		}
		return likeness.NewFitter(heads, faces)
	})
	return p
}

// Warm loads what Haircut needs, or Likeness. They report any failure.
func (p *Photos) Warm(selfie bool) {
	if _, _ = p.faces(); selfie {
		_, _ = p.fitter()
	}
}

// Sitter is the one person in a photo.
type Sitter struct {
	photos *Photos
	photo  vision.Photo
	face   *vision.Face
}

// Find returns the one person in a picture.
func (p *Photos) Find(picture *image.RGBA) (Sitter, error) {
	faces, err := p.faces()
	if err != nil {
		return Sitter{}, err
	}
	s := Sitter{photos: p, photo: vision.NewPhoto(picture)}
	s.face, err = faces.Find(s.photo)
	return s, err
}

// Haircut says what their hair is like. Unless it is their colour that is wanted, that cannot count.
func (s Sitter) Haircut(inColour bool) (catalog.Seen, error) {
	encoder, err := s.photos.encoder()
	if err != nil {
		return nil, err
	}
	return encoder.See(s.photo, s.face, !inColour)
}

// Likeness fits the head to their face.
func (s Sitter) Likeness() (*head.Likeness, error) {
	fitter, err := s.photos.fitter()
	if err != nil {
		return nil, err
	}
	return fitter.Fit(s.photo, *s.face)
}

// Head returns their head and shoulders alone, at most some pixels across.
func (s Sitter) Head(side int) *image.RGBA { return s.photo.Head(s.face, side) }
