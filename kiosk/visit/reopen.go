package visit

import (
	"cmp"
	"fmt"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/store"
)

// Reopen returns a stored look and its client, to go on from.
func (s *Salon) Reopen(summons store.Summons) (Draft, Client, error) {
	stored, err := s.Store.Handoff(summons.Token)
	if err != nil {
		return Draft{}, Client{}, err
	}
	h, err := ReadSummary(stored.Dir(summons.Revision))
	if err == nil {
		err = cmp.Or(h.Restore(), h.Client.Check())
	}
	d := Draft{Look: h.Look}
	for _, text := range h.Words {
		d.Said = append(d.Said, Request{Text: text})
	}
	return d, Client{Client: h.Client, Person: h.Look.Person(), Thickness: h.Look.Thickness, Hairline: h.Look.Hairline}, err
}

// Receive stores a handoff file from any unit as a handoff of this one.
func (s *Salon) Receive(h hairfile.Handoff, renderer *render.Renderer) (Shared, error) {
	if err := h.Client.Check(); err != nil {
		return Shared{}, fmt.Errorf("the file is damaged: %w", err)
	}
	rest, err := studio.Grow(s.Heads, h.Look)
	if err != nil {
		return Shared{}, err
	}
	return s.Share(Snapshot{brought: true, OwnFace: true, Client: h.Client, rest: rest, words: append([]string{}, h.Words...), saved: &saved{}}, renderer)
}
