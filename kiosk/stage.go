package kiosk

import (
	"context"
	"image"
	"math"
	"sync"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// stage owns the visit, and simulates and draws it on a goroutine of its own.
// While things move it draws quickly; at rest it draws once at full quality, and
// then sleeps.
type stage struct {
	salon    *visit.Salon
	orders   *queue[func()]
	visit    *visit.Visit
	renderer *render.Renderer
	pace     render.Pace
	scene    render.Scene
	size     image.Point

	mutex     sync.Mutex // guards the rest
	wanted    image.Point
	turn, nod float32 // dragged since the last frame
	picture   image.RGBA
	fresh     bool
	refined   bool
}

const (
	frameTime = time.Second / 60
	// mostPixels keeps a 4K screen from costing four times as much to draw.
	mostPixels = 1260 * 1080
)

func newStage(salon *visit.Salon) *stage {
	s := &stage{salon: salon, orders: newQueue[func()](), renderer: render.NewRenderer(salon.Backend)}
	s.renderer.Interrupted = func() bool { return !s.visit.Studio.Moving() && s.orders.woken() }
	return s
}

func (s *stage) run(ctx context.Context) {
	for s.orders.wait(ctx) {
		last, shown := time.Now().Add(-frameTime), false
		for s.obey(); s.visit != nil && s.size.X > 0 && s.size.Y > 0 && ctx.Err() == nil; s.obey() {
			start := time.Now()
			if shown && !s.visit.Studio.Moving() {
				s.draw(render.Still())
				break
			}
			s.visit.Studio.Advance(float32(start.Sub(last).Seconds()))
			last, shown = start, s.draw(s.pace.Quality())
			s.pace.Took(time.Since(start))
			time.Sleep(frameTime - time.Since(start))
		}
	}
}

// obey carries out what the screens have asked for.
func (s *stage) obey() {
	s.orders.each(func(order func()) { order() })
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.size = s.wanted
	if s.visit != nil {
		s.visit.Studio.Drag(s.turn, s.nod)
	}
	s.turn, s.nod = 0, 0
}

func (s *stage) draw(q render.Quality) (finished bool) {
	s.scene = s.visit.Studio.Scene(s.size)
	picture := s.renderer.Draw(&s.scene, q)
	if picture == nil {
		return false
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	render.Copy(&s.picture, picture)
	s.fresh, s.refined = true, !q.Animated
	return true
}

// The methods below are for the screens' goroutine.

func (s *stage) take(show func(*image.RGBA, bool)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.fresh {
		show(&s.picture, s.refined)
	}
	s.fresh = false
}

func (s *stage) resize(size image.Point) {
	if scale := math.Sqrt(mostPixels / float64(size.X*size.Y)); scale < 1 {
		size = image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if size != s.wanted {
		s.wanted = size
		s.orders.wake()
	}
}

func (s *stage) drag(turn, nod float32) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.turn, s.nod = s.turn+turn, s.nod+nod
	s.orders.wake()
}

// open begins a visit on a style, which swings round to greet the client.
func (s *stage) open(style catalog.Style, wish string, failed func(error)) {
	s.orders.add(func() {
		var err error
		if s.visit, err = s.salon.Begin(style, wish); err != nil {
			failed(err)
			return
		}
		pose, _ := render.Portrait.Turn()
		s.visit.Studio.Face(pose + 0.55)
		s.visit.Studio.Controls.Turn = pose
	})
}

func (s *stage) with(use func(*visit.Visit)) {
	s.orders.add(func() {
		if s.visit != nil {
			use(s.visit)
		}
	})
}

func (s *stage) steer(change func(*studio.Controls)) {
	s.mutex.Lock()
	turn := s.turn // A drag that the stage has not seen yet comes first.
	s.turn, s.nod = 0, 0
	s.mutex.Unlock()
	s.with(func(v *visit.Visit) {
		v.Studio.Drag(turn, 0)
		change(&v.Studio.Controls)
	})
}
