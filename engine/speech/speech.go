// Package speech turns a spoken request into text. Silero VAD finds the speech, and
// Moonshine transcribes it, leaning toward salon words. Sound is held in memory for one
// request and written nowhere. Start at New and Recogniser.Listen.
package speech

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"digitalsalon/engine/onnx"
)

// Models says where the models are.
type Models struct {
	Runtime   string // ONNX Runtime's library
	Moonshine string // a folder, laid out as the hub's repository is
	Detector  string // Silero VAD's sequence model
}

// Recogniser holds Moonshine in memory only while clients are talking to it. It is safe for concurrent use.
type Recogniser struct {
	models  Models
	silero  func() (*onnx.Session, error)
	lexicon func() lexicon
	fault   atomic.Pointer[error]

	using sync.Mutex // guards what follows
	model *moonshine
	idle  *time.Timer
}

// idleTime is how long Moonshine stays loaded after a request.
const idleTime = 2 * time.Minute

// New returns a recogniser that leans toward the words of some phrases, such as Vocabulary's. It loads nothing.
func New(models Models, phrases []string) *Recogniser {
	r := &Recogniser{models: models, lexicon: sync.OnceValue(func() lexicon { return newLexicon(phrases) })}
	r.silero = sync.OnceValues(func() (*onnx.Session, error) { return open(r, openSilero, models.Detector) })
	return r
}

// open loads a model, and notes any fault.
func open[T any](r *Recogniser, load func(path string) (T, error), path string) (model T, err error) {
	if err = onnx.Load(r.models.Runtime); err == nil {
		if model, err = load(path); err != nil {
			err = fmt.Errorf("%w; run `salon setup`", err)
		}
	}
	if err != nil {
		r.fault.Store(&err)
	}
	return model, err
}

// Load loads the models now.
func (r *Recogniser) Load() error {
	if _, err := r.silero(); err != nil {
		return err
	}
	return r.use(func(*moonshine) error { return nil })
}

// Fault returns why a model did not load, or nil if none has failed so far.
func (r *Recogniser) Fault() error {
	if err := r.fault.Load(); err != nil {
		return *err
	}
	return nil
}

// use lends Moonshine to one caller at a time.
func (r *Recogniser) use(do func(*moonshine) error) (err error) {
	r.using.Lock()
	defer r.using.Unlock()
	if r.model == nil {
		if r.model, err = open(r, openMoonshine, r.models.Moonshine); err != nil {
			return err
		}
		r.idle = time.AfterFunc(idleTime, r.Unload)
		returnMemory()
	}
	defer r.idle.Reset(idleTime)
	return do(r.model)
}

// Unload frees Moonshine until it is next needed.
func (r *Recogniser) Unload() {
	r.using.Lock()
	defer r.using.Unlock()
	if r.model != nil {
		r.idle.Stop()
		r.model.close()
		r.model = nil
		returnMemory()
	}
}

func (r *Recogniser) transcribe(ctx context.Context, clip []float32) (text string, err error) {
	err = r.use(func(m *moonshine) error {
		text, err = m.search(ctx, clip, r.lexicon())
		return err
	})
	return written(text), err
}
