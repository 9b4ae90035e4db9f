package visit

import (
	"cmp"
	"encoding/json"
	"image"
	"reflect"

	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// Shot is a picture to take.
type Shot struct {
	Look   look.Look
	View   render.View
	Size   image.Point
	Frame  render.Frame // zero for one that holds all the hair
	Sample bool         // it is the same for every client
	Tile   bool         // it is one of many, and someone is waiting
}

// Picture returns a look at rest. A sample, or a style just as the catalogue shows
// it, is drawn once and kept in the store; nothing that a client chose or changed is.
func (s *Salon) Picture(shot Shot, renderer *render.Renderer) (*image.RGBA, error) {
	var key []byte
	if style, err := s.Catalog.Find(shot.Look.Recipe.ID); shot.Sample || err == nil && reflect.DeepEqual(shot.Look, look.Of(style.Recipe)) {
		if key, err = json.Marshal([]any{shot, s.Backend, s.Heads.Plain}); err != nil {
			return nil, err
		}
		if kept := s.Store.Picture(key, shot.Size); kept != nil {
			return kept, nil
		}
	}
	picture, err := shot.take(s.Heads, renderer)
	if err != nil {
		return nil, err
	}
	if key != nil {
		s.Store.KeepPicture(key, picture)
	}
	return picture, nil
}

func (shot Shot) take(heads *head.Source, renderer *render.Renderer) (*image.RGBA, error) {
	var rest studio.Rest
	var err error
	draw := renderer.Picture
	if shot.Tile && !shot.Sample { // A sample is drawn once, and may be a close-up.
		draw = renderer.Tile
		rest.Subject, err = studio.GrowForTile(heads, shot.Look, shot.Size)
	} else {
		rest, err = studio.Grow(heads, shot.Look)
	}
	if err != nil {
		return nil, err
	}
	scene, err := rest.Subject.Shot(shot.View, shot.Size)
	if err != nil {
		return nil, err
	}
	scene.Frame = cmp.Or(shot.Frame, scene.Frame)
	return draw(scene), nil
}
