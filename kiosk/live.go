package kiosk

import (
	"errors"
	"image"
	"strings"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sim"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// state is what the screens know of the look on the stage.
type state struct {
	ready            bool
	draft            visit.Draft
	rest             studio.Rest
	key              string // of its look
	canUndo, canRedo bool
	wind, humid      bool
	needs            string // heat, product and the like, in words
	worn             map[string]float32
	params           sim.Params
}

func stateOf(v *visit.Visit) state {
	s := v.Studio
	return state{
		ready: true, rest: s.Rest(), draft: v.Draft(), key: keyOf(v.Draft()), canUndo: s.CanUndo(), canRedo: s.CanRedo(),
		wind: s.Controls.Wind, humid: s.Controls.Humid, worn: s.Worn(), params: s.Params(),
		needs: strings.Join(s.Rest().Look.Worn().Needs(), " and "),
	}
}

// order has the stage's goroutine do something, and takes in the result. Tony
// says what it returns, if anything.
func (a *App) order(do func() string) {
	if a.pending++; a.pending == 1 {
		a.waiting = a.now
	}
	reply, visits := a.reply(), a.stage.visits.Load()
	a.stage.orders.add(func() {
		if a.stage.visits.Load() != visits {
			return // The client has gone.
		}
		said, after := do(), state{}
		if a.stage.visit != nil {
			after = stateOf(a.stage.visit)
		}
		reply(func() {
			if a.pending, a.state, a.unsaved = a.pending-1, after, true; said != "" {
				a.tony = said
			}
		})
	})
}

// restyle changes the visit.
func (a *App) restyle(change func(v *visit.Visit) string) {
	a.order(func() string {
		if a.stage.visit == nil {
			return ""
		}
		return change(a.stage.visit)
	})
}

// wear puts a draft on the stage, in place of any there. If more follow before it
// has begun, only the last is grown.
func (a *App) wear(d visit.Draft) {
	id, turn := a.id, a.stage.wardrobe.Add(1)
	a.trying, a.givenEdits, d.Look = d.Look.Recipe.ID, 0, a.you.Faced(d.Look)
	a.order(func() string {
		if a.stage.wardrobe.Load() != turn {
			return ""
		}
		return complaint(a.stage.wear(id, d))
	})
}

// complaint is what Tony says of an error, if there is one.
func complaint(err error) string {
	if err == nil {
		return ""
	}
	return visit.Sentence(err)
}

func (a *App) grant(wish copilot.Wish) {
	a.restyle(func(v *visit.Visit) string { return v.Grant(wish) })
}

// request does what a button's words say, so that the stylist reads them too.
func (a *App) request(text string) {
	a.restyle(func(v *visit.Visit) string {
		answer, _ := v.Say(text) // A label is never empty or long.
		return answer.Reply
	})
}

// edit returns a tap that makes an edit.
func (a *App) edit(e look.Edit, reply string) func() {
	return func() { a.grant(copilot.Wish{Kind: copilot.Edit, Edit: e, Reply: reply}) }
}

func (a *App) change(key, to, reply string) func() {
	return a.edit(look.Edit{Change: &look.Change{Key: key, To: to}}, reply)
}

func (a *App) undo() { a.grant(copilot.Wish{Kind: copilot.Undo, Reply: "Undone."}) }

func (a *App) redo() { a.grant(copilot.Wish{Kind: copilot.Redo, Reply: "Done again."}) }

// after does something once the stage has answered all the orders so far.
func (a *App) after(do func()) {
	reply := a.reply()
	a.stage.orders.add(func() { reply(do) })
}

func (a *App) calmTheAir() {
	a.restyle(func(v *visit.Visit) string {
		v.Studio.Controls.Wind, v.Studio.Controls.Humid = false, false
		return ""
	})
}

// lift ends a stroke of the tool in hand.
func (a *App) lift(stroke []image.Point) {
	tool, held, size := a.toolbox.Tool, a.toolbox.held, a.stageBox.Size()
	a.stage.sketch(tool, nil)
	a.restyle(func(v *visit.Visit) string {
		switch err := v.Change(func(s *studio.Studio) error { return s.Lift(tool, stroke, size) }); {
		case err == nil:
			return held.done
		case errors.Is(err, studio.ErrNoChange):
			return "That changed nothing. " + held.hint
		default:
			return visit.Sentence(err)
		}
	})
}

// abandon drops a stroke or a preview.
func (a *App) abandon() {
	a.stage.sketch(a.toolbox.Tool, nil)
	a.stage.with(func(v *visit.Visit) {
		v.Studio.Abandon()
		v.Studio.LetGo()
	})
}
