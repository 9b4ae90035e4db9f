package kiosk

import (
	"context"
	"image"
	"math"
	"sync"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// stage owns the visit, and simulates and draws it on a goroutine of its own.
// While things move it draws quickly; at rest it draws once at full quality, and
// then sleeps.
type stage struct {
	salon        *visit.Salon
	orders       *queue[func()]
	visit        *visit.Visit
	renderer     *render.Renderer // for moving pictures
	stills       chan *render.Renderer
	pace         render.Pace
	scene        render.Scene
	screen, size image.Point // the stage's pixels, and those that are drawn

	mutex          sync.Mutex // guards the rest
	wanted, finger image.Point
	turn, nod      float32 // dragged since the last frame
	picture        image.RGBA
	fresh          bool
	refined        bool
}

const (
	frameTime = time.Second / 60
	// mostPixels keeps a 4K screen from costing four times as much to draw.
	mostPixels = 1260 * 1080
)

func newStage(salon *visit.Salon, stills chan *render.Renderer) *stage {
	return &stage{salon: salon, orders: newQueue[func()](), renderer: render.NewRenderer(salon.Backend), stills: stills}
}

func (s *stage) run(ctx context.Context) {
	var last time.Time
	for refined := false; ctx.Err() == nil; {
		s.obey()
		start := time.Now()
		switch ready := s.visit != nil && s.size.X > 0 && s.size.Y > 0; {
		case ready && (s.visit.Studio.Moving() || s.visit.Studio.Rest().Subject != s.scene.Subject || s.size != s.scene.Size):
			if last.IsZero() {
				last = start.Add(-frameTime)
			}
			s.visit.Studio.Advance(float32(start.Sub(last).Seconds()))
			s.draw(s.renderer, s.pace.Quality())
			s.pace.Took(time.Since(start))
			last, refined = start, false
			time.Sleep(frameTime - time.Since(start))
		case ready && !refined:
			last, refined = time.Time{}, s.refine()
		default:
			s.orders.wait(ctx)
		}
	}
}

// obey carries out what the screens have asked for. A drag comes before the orders,
// one of which may be its release.
func (s *stage) obey() {
	orders := s.orders.take()
	s.mutex.Lock()
	s.screen = s.wanted
	finger, turn, nod := s.finger, s.turn, s.nod
	s.turn, s.nod = 0, 0
	s.mutex.Unlock()

	scale := min(math.Sqrt(mostPixels/float64(max(s.screen.X*s.screen.Y, 1))), 1)
	s.size = image.Pt(int(float64(s.screen.X)*scale), int(float64(s.screen.Y)*scale))
	if s.visit != nil && s.visit.Studio.Holding() {
		s.visit.Studio.Pull(finger, s.screen)
	} else if s.visit != nil {
		s.visit.Studio.Drag(turn, nod)
	}
	for _, order := range orders {
		order()
	}
}

// refine draws the still, unless an order comes first.
func (s *stage) refine() (finished bool) {
	select {
	case renderer := <-s.stills:
		defer func() { s.stills <- renderer }()
		q := render.Still()
		q.Interrupted = s.orders.woken
		return s.draw(renderer, q)
	case <-s.orders.bell:
		return false
	}
}

func (s *stage) draw(renderer *render.Renderer, q render.Quality) (finished bool) {
	s.scene = s.visit.Studio.Scene(s.size)
	picture := renderer.Draw(&s.scene, q)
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
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if size != s.wanted {
		s.wanted = size
		s.orders.wake()
	}
}

func (s *stage) drag(finger image.Point, turn, nod float32) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.finger, s.turn, s.nod = finger, s.turn+turn, s.nod+nod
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
		pose := s.visit.Studio.Rest().Subject.BestSide()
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
