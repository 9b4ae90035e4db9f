package sim

import (
	"errors"
	"testing"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// deadEnd is a card from which nothing comes back.
type deadEnd struct {
	kernel.Card
	fault error
}

func (*deadEnd) Launch(kernel.Kernel, int, int) {}
func (*deadEnd) Upload(kernel.Buffer)           {}
func (*deadEnd) Download(kernel.Buffer)         {}
func (d *deadEnd) Fault() error                 { return d.fault }

func TestHairGoesOnFromWhereTheHeadIsWhenTheCardFails(t *testing.T) {
	card := new(deadEnd)
	kernel.UseCard(card)
	defer kernel.UseCard(nil)
	s := newSubject(t, "long-layers", "1B", 240, kernel.CUDA)
	turned := s.turned(geom.V(0, 1, 0), 170)
	s.hold(2, turned)
	card.fault = errors.New("lost")
	s.hold(1, turned)
	if _, most := s.stray(); most > 0.05 {
		t.Errorf("a particle is %.0f mm from its place", 1000*most)
	}
	s.shake(10, geom.V(2, 0, 0), s.checkSound)
	if s.Speed() == 0 {
		t.Error("the hair no longer moves")
	}
}
