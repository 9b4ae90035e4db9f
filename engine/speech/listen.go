package speech

import (
	"cmp"
	"context"
	"sync"
)

// Source gives hear new slices of sound at Rate, from -1 to 1, until ctx ends. It
// returns sooner only with an error.
type Source func(ctx context.Context, hear func(samples []float32)) error

// Listen returns the words of one request, or "" if nobody spoke. The request ends
// with 0.8 s of silence, when finish is closed, or after 15 s. level gets a loudness
// from 0 to 1 for every 64 ms, and then, if there was speech, one call with thinking set.
// By that call the source has returned.
func (r *Recogniser) Listen(ctx context.Context, source Source, finish <-chan struct{}, level func(loudness float32, thinking bool)) (string, error) {
	go func() { _ = r.Load() }() // Moonshine loads while the client speaks
	q := request{recogniser: r, level: level}
	defer q.dropDraft()
	if err := q.record(ctx, source, finish); err != nil || q.clip() == nil {
		return "", err
	}
	level(0, true)
	return q.transcribe(ctx).wait(ctx)
}

// request is the state of one Listen.
type request struct {
	endpointer
	recogniser *Recogniser
	level      func(float32, bool)
	draft      *draft
}

// record takes sound from a source until the request ends.
func (q *request) record(ctx context.Context, source Source, finish <-chan struct{}) error {
	var running sync.WaitGroup
	defer running.Wait()
	recording, stop := context.WithCancel(ctx)
	defer stop()
	sounds, failed := make(chan []float32), make(chan error, 1)
	running.Go(func() {
		failed <- source(recording, func(samples []float32) {
			select {
			case sounds <- samples:
			case <-recording.Done():
			}
		})
	})
	detector, err := q.recogniser.newDetector()
	for pending := []float32(nil); err == nil && !q.over(); {
		if len(pending) >= frameSize {
			err = q.hear(ctx, detector, pending[:frameSize])
			pending = pending[frameSize:]
			continue
		}
		select {
		case samples := <-sounds:
			pending = append(pending, samples...)
		case err = <-failed:
			return cmp.Or(ctx.Err(), err)
		case <-finish:
			return ctx.Err()
		}
	}
	return cmp.Or(ctx.Err(), err)
}

func (q *request) hear(ctx context.Context, detector *detector, frame []float32) error {
	voice, err := detector.voice(frame)
	if err != nil {
		return err
	}
	q.add(frame, voice)
	if q.frames()%2 == 0 {
		q.level(loudness(q.sound[len(q.sound)-2*frameSize:]), false)
	}
	// Any pause may be the end, so the words are worked out while the silence runs.
	if q.paused() {
		q.transcribe(ctx)
	} else {
		q.dropDraft()
	}
	return nil
}

// draft is a transcription under way.
type draft struct {
	cancel func()
	done   chan struct{}
	text   string
	err    error
}

// transcribe starts on the speech so far, unless that has begun.
func (q *request) transcribe(ctx context.Context) *draft {
	if q.draft == nil {
		ctx, cancel := context.WithCancel(ctx)
		d, clip := &draft{cancel: cancel, done: make(chan struct{})}, q.clip()
		go func() {
			defer close(d.done)
			d.text, d.err = q.recogniser.transcribe(ctx, clip)
		}()
		q.draft = d
	}
	return q.draft
}

func (q *request) dropDraft() {
	if q.draft != nil {
		q.draft.cancel()
		q.draft = nil
	}
}

func (d *draft) wait(ctx context.Context) (string, error) {
	select {
	case <-d.done:
		return d.text, d.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
