package head

import (
	"fmt"
	"strings"
	"sync"
)

// Source makes heads and keeps each one. It is safe for concurrent use.
type Source struct {
	heads map[string]func() (*Head, error)
}

func newSource(shape func(Face) (sculpt, error)) *Source {
	s := &Source{heads: map[string]func() (*Head, error){}}
	for _, face := range faces {
		s.heads[face.ID] = sync.OnceValues(func() (*Head, error) {
			bare, err := shape(face)
			if err != nil {
				return nil, err
			}
			return build(face, bare), nil
		})
	}
	return s
}

// Head returns the head with a face's ID.
func (s *Source) Head(id string) (*Head, error) {
	get, ok := s.heads[id]
	if !ok {
		return nil, fmt.Errorf("unknown face %q; choose one of %s", id, strings.Join(FaceIDs(), ", "))
	}
	return get()
}
