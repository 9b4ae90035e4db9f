package kiosk

import (
	"context"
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
	salon  *visit.Salon
	stills chan *render.Renderer
	jobs   *queue[func(*render.Renderer)]

	mutex  sync.Mutex
	wanted []sitting
	begun  map[string]bool // of those
}

// sitting is a picture that a screen is waiting for.
type sitting struct {
	key  string
	shot func() (visit.Shot, error)
	done func(image.Image)
}

// mostPictures is how many one client's screens keep.
const mostPictures = 120

func newGallery(salon *visit.Salon, stills chan *render.Renderer) *gallery {
	return &gallery{salon: salon, stills: stills, jobs: newQueue[func(*render.Renderer)](), begun: map[string]bool{}}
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
	i := slices.IndexFunc(g.wanted, func(s sitting) bool { return !g.begun[s.key] })
	if i < 0 {
		return nil
	}
	s := g.wanted[i]
	g.begun[s.key] = true
	return []func(*render.Renderer){func(renderer *render.Renderer) {
		var picture image.Image // A tile stays blank if its style has gone; choosing it says so.
		if shot, err := s.shot(); err == nil {
			if drawn, err := g.salon.Picture(shot, renderer); err == nil {
				picture = drawn
			}
		}
		s.done(picture)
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
	return func(size image.Point) image.Image {
		key := fmt.Sprint(a.id, key, size)
		picture, drawn := a.pictures[key]
		if !drawn && size.X > 0 && size.Y > 0 {
			reply := a.reply()
			a.wanted = append(a.wanted, sitting{key, func() (visit.Shot, error) {
				s, err := shot()
				s.Size = size
				return s, err
			}, func(picture image.Image) { reply(func() { a.pictures[key] = picture }) }})
		}
		return picture
	}
}

// orderPictures asks for those that the screen lacks, and forgets old ones.
func (a *App) orderPictures() {
	a.gallery.want(a.wanted)
	if len(a.pictures) > mostPictures {
		maps.DeleteFunc(a.pictures, func(_ string, picture image.Image) bool {
			return !slices.ContainsFunc(a.widgets, func(w Widget) bool { return w.Picture == picture })
		})
	}
}
