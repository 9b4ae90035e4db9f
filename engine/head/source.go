package head

import (
	"slices"
	"sync"
)

// Source makes heads and keeps the latest. It is safe for concurrent use.
type Source struct {
	Plain bool // every face is the mannequin
	shape func(Face) (sculpt, error)
	model func() (*makeHuman, error)

	lock sync.Mutex
	kept []keptHead // the last used comes last
}

type keptHead struct {
	person Person
	get    func() (*Head, error)
}

// mostKept is how many heads a source keeps, at about 27 MB each: every face, and one in another shape.
const mostKept = 13

// Head returns a person's head. A skin tone or hairline only repaints one that is kept.
func (s *Source) Head(p Person) (*Head, error) {
	face, err := p.face()
	if err != nil {
		return nil, err
	}
	var h *Head
	if p.Likeness != nil && !s.Plain {
		h, err = p.Likeness.built(s)
	} else {
		h, err = s.keep(Person{Face: p.Face, Shape: p.Shape}, face)()
	}
	if err != nil {
		return nil, err
	}
	if p.Skin != 0 {
		h = h.repainted(skinTones[p.Skin-1])
	}
	if p.Hairline != "" {
		h = h.withHairline(p.Hairline)
	}
	return h, nil
}

func (s *Source) keep(p Person, face Face) func() (*Head, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	wanted := keptHead{p, sync.OnceValues(func() (*Head, error) {
		bare, err := s.shape(face)
		if err != nil {
			return nil, err
		}
		return build(face, bare), nil
	})}
	if i := slices.IndexFunc(s.kept, func(k keptHead) bool { return k.person == p }); i >= 0 {
		wanted = s.kept[i]
		s.kept = slices.Delete(s.kept, i, i+1)
	} else if len(s.kept) == mostKept {
		s.kept = slices.Delete(s.kept, 0, 1)
	}
	s.kept = append(s.kept, wanted)
	return wanted.get
}
