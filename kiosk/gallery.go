package kiosk

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"sync"

	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// gallery does slow work beside the stage: handoffs first, and then the pictures
// that are in sight. One that is scrolled away before its turn is never drawn.
type gallery struct {
	stills chan *render.Renderer
	jobs   *queue[func(*render.Renderer)]

	mutex  sync.Mutex
	wanted []sitting
	begun  map[string]bool // of those
}

// sitting is a picture that a screen is waiting for.
type sitting struct {
	key  string
	slow bool // it waits for all the others
	size image.Point
	draw drawer
	done func(image.Image)
}

// drawer makes a picture on the gallery's goroutine. A slow one gives up once it is unwanted.
type drawer func(renderer *render.Renderer, size image.Point, unwanted func() bool) (*image.RGBA, error)

// mostPictures is how many one client's screens keep.
const mostPictures = 120

func newGallery(stills chan *render.Renderer) *gallery {
	return &gallery{stills: stills, jobs: newQueue[func(*render.Renderer)](), begun: map[string]bool{}}
}

func (g *gallery) run(ctx context.Context) {
	for ctx.Err() == nil {
		jobs := g.jobs.take()
		if len(jobs) == 0 {
			jobs = g.nextPicture()
		}
		if len(jobs) == 0 {
			g.jobs.wait(ctx)
		}
		for _, job := range jobs {
			renderer := <-g.stills
			job(renderer)
			g.stills <- renderer
		}
	}
}

func (g *gallery) nextPicture() []func(*render.Renderer) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	i := slices.IndexFunc(g.wanted, func(s sitting) bool { return !g.begun[s.key] && !s.slow })
	if i < 0 {
		i = slices.IndexFunc(g.wanted, func(s sitting) bool { return !g.begun[s.key] })
	}
	if i < 0 {
		return nil
	}
	s := g.wanted[i]
	g.begun[s.key] = true
	unwanted := func() bool {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		return !g.begun[s.key]
	}
	return []func(*render.Renderer){func(renderer *render.Renderer) {
		if picture, err := s.draw(renderer, s.size, unwanted); err == nil {
			s.done(picture)
		} else if !errors.Is(err, context.Canceled) {
			s.done(nil) // A tile stays blank if its style has gone; choosing it says so.
		}
	}}
}

// want replaces the list of pictures to draw.
func (g *gallery) want(sittings []sitting) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.wanted = sittings
	maps.DeleteFunc(g.begun, func(key string, _ bool) bool {
		return !slices.ContainsFunc(sittings, func(s sitting) bool { return s.key == key })
	})
	g.jobs.wake()
}

// picturer gives a tile its picture at a size in pixels, or nil while there is none.
type picturer func(size image.Point) image.Image

// picture returns the picturer of a shot, whose size it fills in. key must tell it
// from any other, and shot is called on another goroutine.
func (a *App) picture(key string, shot func() (visit.Shot, error)) picturer {
	return a.drawing(key, false, func(renderer *render.Renderer, size image.Point, _ func() bool) (*image.RGBA, error) {
		s, err := shot()
		if s.Size, s.Tile = size, true; err != nil {
			return nil, err
		}
		return a.salon.Picture(s, renderer)
	})
}

// drawing returns the picturer of anything that a drawer makes.
func (a *App) drawing(key string, slow bool, draw drawer) picturer {
	return func(size image.Point) image.Image {
		key := fmt.Sprint(a.id, a.facesWorn, key, size)
		picture, drawn := a.pictures[key]
		if !drawn && size.X > 0 && size.Y > 0 {
			reply := a.reply()
			a.wanted = append(a.wanted, sitting{key, slow, size, draw, func(picture image.Image) { reply(func() { a.pictures[key] = picture }) }})
		}
		return picture
	}
}

// orderPictures asks for those that the screen lacks, and forgets old ones.
func (a *App) orderPictures(ahead []sitting) {
	a.gallery.want(append(ahead, a.wanted...))
	if len(a.pictures) > mostPictures {
		maps.DeleteFunc(a.pictures, func(_ string, picture image.Image) bool {
			return !slices.ContainsFunc(a.widgets, func(w Widget) bool { return w.Picture == picture })
		})
	}
}
