package kiosk

import (
	"image"
	"math"

	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// These are the stage's methods for the screens' goroutine. None waits for a frame.

// take calls show with a new picture of a client, and reports whether there was one.
func (s *stage) take(client int, show func(*image.RGBA, bool)) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.of != client {
		return false
	}
	s.of = 0
	show(&s.picture, s.refined)
	return true
}

func (s *stage) report() news {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.news
}

func (s *stage) resize(size image.Point) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if size != s.wanted {
		s.wanted = size
		s.orders.wake()
	}
}

// gesticulate adds to what the next frame takes in.
func (s *stage) gesticulate(add func(*gesture)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	add(&s.gesture)
	s.orders.wake()
}

func (s *stage) drag(finger image.Point, turn, nod float32) {
	s.gesticulate(func(g *gesture) { g.finger, g.turn, g.nod = finger, g.turn+turn, g.nod+nod })
}

func (s *stage) pinch(factor, right, up float32) {
	s.gesticulate(func(g *gesture) { g.zoom, g.right, g.up = g.zoom+math.Log(float64(factor)), g.right+right, g.up+up })
}

// sketch previews a stroke so far. With none, it withdraws any preview not yet shown.
func (s *stage) sketch(tool studio.Tool, stroke []image.Point) {
	s.gesticulate(func(g *gesture) { g.tool, g.stroke, g.preview = tool, stroke, nil })
}

// clear ends the visit, and skips any order that it was still waiting for.
func (s *stage) clear() {
	s.visits.Add(1)
	s.gesticulate(func(g *gesture) { *g = gesture{} })
	s.orders.add(func() { s.visit = nil })
}

func (s *stage) with(use func(*visit.Visit)) {
	s.orders.add(func() {
		if s.visit != nil {
			use(s.visit)
		}
	})
}

func (s *stage) grab(at image.Point) {
	s.drag(at, 0, 0)
	s.with(func(v *visit.Visit) { v.Studio.Grab(at, s.screen) })
}

func (s *stage) release() {
	s.with(func(v *visit.Visit) {
		v.Studio.LetGo()
		v.Studio.Controls.Nod = 0
	})
}
