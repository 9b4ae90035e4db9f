package kiosk

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

const recordVersion = 1

// record is what it takes to carry on a visit after a crash. It is on disk only
// while the visit lasts.
type record struct {
	Version   int          `json:"version"`
	LastTouch time.Time    `json:"last_touch"`
	You       visit.Client `json:"you"`
	Draft     visit.Draft  `json:"draft"`
	Kept      []keptLook   `json:"kept"`

	Reopened *store.Summons `json:"reopened,omitempty"`
}

// readRecord returns nil for anything that cannot be carried on.
func readRecord(data []byte) *record {
	var r record
	if json.Unmarshal(data, &r) != nil || r.Version != recordVersion || r.Draft.Look.Check() != nil || len(r.Kept) > mostKept {
		return nil
	}
	return &r
}

// standsAt reports whether the visit would still be on the screen, had nothing gone wrong.
func (r *record) standsAt(now time.Time) bool {
	return !now.Before(r.LastTouch) && now.Sub(r.LastTouch) < idleWipe
}

// record writes the visit down, at most once a second.
func (a *App) record() {
	if !a.unsaved || a.screen == Attract || a.screen == Staff || a.pending > 0 || !a.state.ready || a.now.Sub(a.recorded) < time.Second {
		return
	}
	a.unsaved, a.recorded = false, a.now
	if data, err := json.Marshal(record{Version: recordVersion, LastTouch: a.lastTouch, You: a.you, Draft: a.state.draft, Kept: a.kept, Reopened: a.reopened}); err == nil {
		a.records.add(data)
	}
}

func (a *App) keepRecords(ctx context.Context) {
	for running := true; running; {
		running = a.records.wait(ctx)
		if due := a.records.take(); len(due) == 0 {
			continue
		} else if last := due[len(due)-1]; last != nil {
			_ = a.salon.Store.SaveVisit(last) // The visit goes on without it, and Share reports the disk.
		} else if err := a.salon.Store.ForgetVisit(); err != nil {
			slog.Error("cannot remove the record of a visit", "cause", err)
		}
	}
}

// offerNotice asks whether to carry on, and shows nothing of the visit until then.
func (a *App) offerNotice(p pane) {
	yes, no := p.dialogue("Sorry, I had to restart", "Were you in the middle of a visit just now? Your look is safe.").halves()
	p.pill(yes, "", "Carry on", accent, func() {
		r := a.offer
		a.offer, a.you, a.kept, a.reopened = nil, r.You, r.Kept, r.Reopened
		a.start()
		a.wear(r.Draft)
		a.beginStyling()
	})
	p.pill(no, "", "Start afresh", soft, a.wipe)
}
