package microphone

import (
	"context"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"digitalsalon/engine/speech"
)

// Ears is a visit.Ears that notices when a microphone comes or goes.
type Ears struct {
	microphone Microphone
	recogniser *speech.Recogniser

	found     atomic.Bool
	listening atomic.Int32
	doubt     atomic.Bool // the microphone has just failed
}

// NewEars returns at once, and watches for a microphone until ctx ends.
func NewEars(ctx context.Context, microphone Microphone, recogniser *speech.Recogniser) *Ears {
	e := &Ears{microphone: microphone, recogniser: recogniser}
	go e.watch(ctx, "/dev/snd", time.Second)
	return e
}

// Ready reports whether there is a microphone, and a model that has not failed to load.
func (e *Ears) Ready() bool { return e.found.Load() && e.recogniser.Fault() == nil }

// Listen returns the words of one request.
func (e *Ears) Listen(ctx context.Context, finish <-chan struct{}, level func(loudness float32, thinking bool)) (string, error) {
	e.listening.Add(1)
	defer e.listening.Add(-1)
	text, err := e.recogniser.Listen(ctx, e.microphone.Record, finish, level)
	if err != nil && ctx.Err() == nil {
		e.doubt.Store(true)
	}
	return text, err
}

// watch looks for the microphone after a failure, and when the folder of sound devices
// changes. While there is none it goes on looking, ever less often, as a sound server
// takes a moment to offer a new device and a Bluetooth one has no file.
func (e *Ears) watch(ctx context.Context, folder string, tick time.Duration) {
	const longestWait = 60
	known, wait, waited := "", 0, 0
	for ctx.Err() == nil {
		entries, _ := os.ReadDir(folder)
		if devices := fmt.Sprint(entries); e.doubt.Swap(false) || devices != known {
			known, wait = devices, 0
		}
		// A device that is recording is busy, and would seem to have gone.
		if waited++; e.listening.Load() == 0 && (wait == 0 || !e.found.Load() && waited >= wait) {
			_, err := e.microphone.Find(ctx)
			e.found.Store(err == nil)
			wait, waited = min(2*wait+1, longestWait), 0
		}
		select {
		case <-ctx.Done():
		case <-time.After(tick):
		}
	}
}
