package kiosk

import (
	"context"
	"image"
	"sync"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// backlog does slow work beside the stage: catalogue pictures and handoffs.
type backlog struct {
	salon    *visit.Salon
	stills   chan *render.Renderer
	jobs     *queue[func(*render.Renderer)]
	pictures sync.Map // by key; they show no client, so they outlast a visit
	drawn    int
}

const mostPictures = 200

func newBacklog(salon *visit.Salon, stills chan *render.Renderer) *backlog {
	return &backlog{salon: salon, stills: stills, jobs: newQueue[func(*render.Renderer)]()}
}

func (b *backlog) run(ctx context.Context) {
	for b.jobs.wait(ctx) {
		for _, job := range b.jobs.take() {
			if ctx.Err() == nil {
				renderer := <-b.stills
				job(renderer)
				b.stills <- renderer
			}
		}
	}
}

// warmUp builds the head of a style on offer, which a kept picture did not need.
func (b *backlog) warmUp(entry catalog.Entry) {
	b.add(func(*render.Renderer) {
		_, _ = b.salon.Heads.Head(head.Person{Face: entry.Traits.Face}) // Whoever needs it reports any fault.
	})
}

func (b *backlog) add(job func(*render.Renderer)) { b.jobs.add(job) }

// picture returns a style's picture if it is in memory. If not, it fetches or
// draws it in the background and passes it to done.
func (b *backlog) picture(key string, entry catalog.Entry, wish string, size image.Point, done func(image.Image, error)) image.Image {
	if picture, ok := b.pictures.Load(key); ok {
		b.warmUp(entry)
		return picture.(image.Image)
	}
	b.add(func(renderer *render.Renderer) {
		style, err := entry.Style()
		if err != nil {
			done(nil, err)
			return
		}
		picture, err := b.salon.Picture(visit.LookFor(style, wish), render.Portrait, size, renderer)
		if err != nil {
			done(nil, err)
			return
		}
		if b.drawn++; b.drawn%mostPictures == 0 {
			b.pictures.Clear()
		}
		b.pictures.Store(key, picture)
		done(picture, nil)
		b.warmUp(entry)
	})
	return nil
}
