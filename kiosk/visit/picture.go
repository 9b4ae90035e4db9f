package visit

import (
	"encoding/json"
	"image"
	"reflect"

	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// Picture returns a look at rest. That of a style just as the catalogue shows it is
// drawn once and kept in the store; nothing that a client chose or changed is.
func (s *Salon) Picture(l look.Look, view render.View, size image.Point, renderer *render.Renderer) (*image.RGBA, error) {
	var key []byte
	if style, err := s.Catalog.Find(l.Recipe.ID); err == nil && reflect.DeepEqual(l, look.Of(style.Recipe)) {
		if key, err = json.Marshal([]any{l, view, s.Backend, s.Heads.Plain}); err != nil {
			return nil, err
		}
		if kept := s.Store.Picture(key, size); kept != nil {
			return kept, nil
		}
	}
	rest, err := studio.Grow(s.Heads, l)
	if err != nil {
		return nil, err
	}
	scene, err := rest.Subject.Shot(view, size)
	if err != nil {
		return nil, err
	}
	picture := renderer.Picture(scene)
	if key != nil {
		s.Store.KeepPicture(key, picture)
	}
	return picture, nil
}
