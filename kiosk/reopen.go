package kiosk

import (
	"context"
	"log/slog"
	"time"

	"digitalsalon/store"
)

// answerSummonses opens what a phone asks for, while no client is there.
func (a *App) answerSummonses(ctx context.Context) {
	for tick := time.Tick(store.SummonsInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if !a.free.Load() {
			continue
		}
		if summons, ok := a.salon.Store.TakeSummons(); ok {
			open := a.reopener(summons)
			a.post(func() {
				if a.screen == Attract { // Someone may have just walked up.
					open()
				}
			})
		}
	}
}

// reopener reads a handoff, and returns what starts a visit on it.
func (a *App) reopener(summons store.Summons) func() {
	draft, you, err := a.salon.Reopen(summons)
	if err != nil {
		slog.Error("cannot reopen a handoff", "code", summons.Token.Code())
		return func() { a.staff.said = "That look cannot be opened. It may have been deleted." }
	}
	return func() {
		a.wipe()
		a.you, a.reopened = you, &summons
		a.own = own{likeness: you.Person.Likeness, shareFace: you.Person.Likeness != nil}
		a.touched()
		a.wear(draft)
		a.goTo(Style)
		a.tony = "Here is look " + summons.Token.Code() + ". Change it, and Share adds a revision. The original is kept."
	}
}
