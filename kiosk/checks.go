package kiosk

import (
	"fmt"
	"log/slog"
	"strings"
	"time"

	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// checkup is the state of the staff screen's checks.
type checkup struct {
	results []visit.Check
	running bool
	touched []bool // the touch test's targets; nil unless it is on
}

func (a *App) runChecks() {
	c := &a.staff.checkup
	if c.running || a.salon.Checks == nil {
		return
	}
	c.running = true
	a.errand(func() func() {
		results := a.salon.Checks(a.life)
		return func() { c.running, c.results = false, results }
	})
}

func (a *App) checkList(f *flow) {
	c := &a.staff.checkup
	if c.results == nil {
		a.runChecks()
	}
	f.chips(2, option{label: "Check again", icon: "more", tap: onlyIf(!c.running, a.runChecks)},
		option{label: "Touch test", icon: "touch", tap: func() { c.touched = make([]bool, len(touchTargets)) }})
	if c.running {
		f.note("Checking…")
	}
	for _, passed := range []bool{false, true} {
		for _, result := range c.results {
			if result.OK == passed {
				f.heading(either(passed, "OK · ", "Needs attention · ") + words.Capitalised(result.Name))
				f.note(strings.ReplaceAll(result.Detail, "`", "\""))
			}
		}
	}
}

// touchTargets are shares of the screen. Corners show a panel that is turned, mirrored or dead at an edge.
var touchTargets = [][2]float64{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0.5}}

func (a *App) touchTest(p pane) {
	const side = 150
	c, left := &a.staff.checkup, 0
	p.add(box{0, 0, p.w, p.h}, 0, Widget{Fill: paper, Name: "Shield", Shield: true})
	for i, at := range touchTargets {
		w := Widget{Fill: accent, Ink: white, Icon: "done", Font: Font{Size: titleSize}, Name: fmt.Sprint("Target ", i+1), Tap: func() { c.touched[i] = true }}
		if !c.touched[i] {
			w.Fill, w.Ink, w.Icon, left = soft, ink, "touch", left+1
		}
		p.add(box{8 + at[0]*(p.w-side-16), 8 + at[1]*(p.h-side-16), side, side}, side/2, w)
	}
	said := "Touch each circle. If another one answers, or none, the panel is not turned as the picture is."
	if left == 0 {
		said = "Touch works all over the screen."
	}
	p.add(box{p.w/2 - 380, p.h/2 - 230, 760, 130}, 0, Widget{Text: said, Font: Font{Size: bodySize}, Ink: ink, Align: WrappedCentred})
	p.pill(box{p.w/2 - 150, p.h/2 + 140, 300, 92}, "", "Close", accent, func() { c.touched = nil })
}

// moved is a change in the start of links. The zero value is none.
type moved struct{ from, to string }

// watchAddress looks once a minute for a change that staff should hear of.
func (a *App) watchAddress() {
	if a.now.Sub(a.addressSeen).Abs() < time.Minute {
		return
	}
	a.addressSeen = a.now
	a.running.Go(func() {
		base, err := a.salon.BaseURL()
		if err != nil {
			return
		}
		var now moved
		if former := a.salon.Store.FormerAddress(base); former != "" {
			now = moved{former, base}
		}
		a.post(func() {
			if now != a.moved && now.from != "" {
				slog.Warn("the unit's address has changed", "from", now.from, "to", now.to)
			}
			a.moved = now
		})
	})
}

func (a *App) movedNotice(f *flow) {
	if m := a.moved; m.from != "" {
		f.heading("This unit's address has changed")
		f.note(fmt.Sprintf("It was %s and is now %s. Earlier QR codes no longer open, and phones must pair again. Ask for a fixed address.", m.from, m.to))
		f.chips(1, option{label: "I understand", tap: func() {
			a.moved = moved{}
			a.staffErrand(func(data *store.Store) error { return data.NoteAddress(m.to, true) })
		}})
	}
}
