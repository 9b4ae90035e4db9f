package kiosk

import (
	"context"
	"image"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// stage owns the visit, and simulates and draws it on a goroutine of its own.
// While things move it draws quickly; at rest it draws once at full quality, and
// then sleeps.
type stage struct {
	salon        *visit.Salon
	orders       *queue[func()]
	visits       atomic.Int64 // counts those that have ended
	wardrobe     atomic.Int64 // counts the looks that have been asked for
	fittings     atomic.Int64 // and the changes to who wears them
	asleep       atomic.Bool
	pulse        pulse
	visit        *visit.Visit
	client       int              // whose it is
	renderer     *render.Renderer // for moving pictures
	stills       chan *render.Renderer
	pace         render.Pace
	scene        render.Scene
	screen, size image.Point // the stage's pixels, and those that are drawn

	mutex   sync.Mutex // guards the rest
	wanted  image.Point
	gesture gesture
	picture image.RGBA
	of      int // the client in the picture, or 0 once it has been taken
	refined bool
	news    news
}

// gesture is what fingers have done since the last frame.
type gesture struct {
	finger    image.Point
	turn, nod float32
	zoom      float64 // a logarithm
	right, up float32
	tool      studio.Tool
	stroke    []image.Point
	preview   func(*studio.Studio)
}

// news is what the stage tells the screens without being asked.
type news struct {
	view  View
	frame time.Duration // the time that moving frames take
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
		s.pulse.beat()
		s.obey()
		start := time.Now()
		switch ready := s.visit != nil && s.size.X > 0 && s.size.Y > 0; {
		case ready && (s.visit.Studio.Moving() || s.stale()):
			if last.IsZero() {
				last = start.Add(-frameTime)
			}
			s.visit.Studio.Advance(float32(start.Sub(last).Seconds()))
			s.draw(s.renderer, s.pace.Quality())
			s.pace.Took(time.Since(start))
			s.tell(func(n *news) { n.frame += (max(time.Since(start), frameTime) - n.frame) / 8 })
			last, refined = start, false
			time.Sleep(frameTime - time.Since(start))
		case ready && !refined:
			last, refined = time.Time{}, s.refine()
		default:
			s.asleep.Store(true)
			s.orders.wait(ctx)
			s.pulse.beat()
			s.asleep.Store(false)
		}
	}
}

// stale reports whether the last picture is of other hair, or of another size.
func (s *stage) stale() bool {
	return s.size != s.scene.Size || s.visit.Studio.Scene(s.size).Subject != s.scene.Subject
}

// obey carries out what the screens have asked for. A drag comes before the orders,
// one of which may be its release; a stroke comes after those that ended the last.
func (s *stage) obey() {
	s.mutex.Lock()
	orders, g := s.orders.take(), s.gesture
	s.screen, s.gesture = s.wanted, gesture{finger: g.finger}
	s.mutex.Unlock()

	scale := min(math.Sqrt(mostPixels/float64(max(s.screen.X*s.screen.Y, 1))), 1)
	s.size = image.Pt(int(float64(s.screen.X)*scale), int(float64(s.screen.Y)*scale))
	if s.visit != nil && s.visit.Studio.Holding() {
		s.visit.Studio.Pull(g.finger, s.screen)
	} else if s.visit != nil {
		s.visit.Studio.Drag(g.turn, g.nod)
	}
	for _, order := range orders {
		order()
		s.pulse.beat()
	}
	if s.visit == nil {
		return
	}
	live := s.visit.Studio
	if g.zoom != 0 || g.right != 0 || g.up != 0 {
		live.Pinch(float32(math.Exp(g.zoom)), g.right, g.up)
	}
	if g.stroke != nil {
		live.Draw(g.tool, g.stroke, s.screen)
	}
	if g.preview != nil {
		g.preview(live)
	}
	c := live.Controls
	s.tell(func(n *news) { n.view = View{Turn: c.Turn, Zoom: c.Zoom, Across: c.Shift.X, Up: c.Shift.Y} })
}

// wear shows a draft. A new client's first, or another cut, swings round to greet them.
func (s *stage) wear(client int, d visit.Draft) (err error) {
	if s.visit == nil {
		s.client = client
		s.visit, err = s.salon.Begin(d)
	} else {
		same := s.visit.Studio.Rest().Look.Recipe.ID == d.Look.Recipe.ID
		if err = s.visit.Wear(d); same {
			return err
		}
	}
	if err == nil {
		pose := s.visit.Studio.Rest().Subject.BestSide()
		s.visit.Studio.Face(pose + 0.55)
		s.visit.Studio.Controls.Turn = pose
	}
	return err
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
	s.of, s.refined = s.client, !q.Animated
	return true
}

func (s *stage) tell(change func(*news)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change(&s.news)
}
