package kiosk

import (
	"sync/atomic"
	"time"
)

// pulse is when something last happened, on a clock that never jumps.
type pulse struct{ at atomic.Pointer[time.Time] }

func (p *pulse) beat() {
	if last := p.at.Load(); last == nil || time.Since(*last) > time.Second {
		p.at.Store(new(time.Now()))
	}
}

func (p *pulse) within(limit time.Duration) bool {
	last := p.at.Load()
	return last != nil && time.Since(*last) < limit
}

// Alive reports whether frames go round: the screens', and the stage's unless that is asleep. Any goroutine may ask.
func (a *App) Alive() bool {
	const patience = 10 * time.Second
	return a.pulse.within(patience) && (a.stage.asleep.Load() || a.stage.pulse.within(patience))
}

// FrameTime returns how long moving frames take. Any goroutine may ask.
func (a *App) FrameTime() time.Duration { return a.stage.report().frame }
