package kiosk

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// staffTime is how long the staff screen stays open with nobody touching it.
const staffTime = 45 * time.Second

// staff is the state of the Staff screen.
type staff struct {
	open    bool // the PIN was right
	pin     string
	busy    bool
	said    string
	query   string
	looks   []store.Handoff
	phones  []store.Phone
	pairing pairing
	checkup checkup
}

// errand does slow work away from the screens, and then the change that it returns.
func (a *App) errand(work func() (change func())) {
	reply := a.reply()
	a.running.Go(func() { reply(work()) })
}

// staffErrand does some work on the data folder, and then shows what that holds.
func (a *App) staffErrand(work func(*store.Store) error) {
	s, data, query := &a.staff, a.salon.Store, a.staff.query
	s.busy = true
	a.errand(func() func() {
		const listed = 20
		if err := work(data); err != nil {
			return func() { s.busy, s.said = false, forStaff(err) }
		}
		looks, _, lookErr := data.Find(query, 0, listed)
		phones, phoneErr := data.Phones()
		return func() {
			s.busy, s.open, s.looks, s.phones, s.said = false, true, looks, phones, forStaff(cmp.Or(lookErr, phoneErr))
		}
	})
}

func forStaff(err error) string {
	if _, refused := errors.AsType[store.Refusal](err); err == nil {
		return ""
	} else if !refused {
		slog.Error("the staff screen failed", "cause", err)
	}
	return visit.Sentence(err)
}

func nothing(*store.Store) error { return nil }

func (a *App) enterStaff() {
	a.goTo(Staff)
	a.calmTheAir()
	a.errand(func() func() {
		if a.salon.Store.HasPIN() {
			return func() {}
		}
		return func() { a.staff.said = store.ErrNoPIN.Error() }
	})
}

// pinKey takes a key from the pad or a keyboard.
func (a *App) pinKey(key rune) {
	switch s := &a.staff; {
	case s.open || s.busy:
	case key == Enter && s.pin != "":
		pin := s.pin
		s.pin = ""
		a.staffErrand(func(data *store.Store) error { return data.CheckPIN(pin) })
	case key == Backspace:
		s.pin = s.pin[:max(len(s.pin)-1, 0)]
	case key >= '0' && key <= '9' && len(s.pin) < store.MostPINDigits:
		s.pin += string(key)
	}
}

func (a *App) staffScreen(p pane) {
	switch s := &a.staff; {
	case !s.open:
		a.pinPad(p)
	case s.pairing.link != "":
		a.pairingScreen(p)
	default:
		top := flow{pane: p}
		tabs := []option{{label: "Looks", icon: "browse"}, {label: "Phones", icon: "phone"}, {label: "Checks", icon: "done"}}
		open := cmp.Or(a.tab[Staff], tabs[0].label)
		for i, tab := range tabs {
			tabs[i].on, tabs[i].tap = tab.label == open, func() { a.openTab(tab.label) }
		}
		if top.tabs(tabs...); s.said != "" {
			top.note(s.said)
		}
		pair, lock := a.body(p, top.y, map[string]func(*flow){"Looks": a.lookList, "Phones": a.phoneList, "Checks": a.checkList}[open]).split(0.6)
		p.pill(pair, "plus", "Pair a phone", accent, onlyIf(!s.busy, a.invite))
		p.pill(lock, "lock", "Lock", soft, a.wipe)
	}
}

func (a *App) pinPad(p pane) {
	const width, height = 150, 96
	s := &a.staff
	p.heading("Staff", cmp.Or(s.said, "Enter the staff PIN."))
	pad := box{(p.w - 3*width - 2*gap) / 2, max(p.h/2-170, 140), 3*width + 2*gap, touchSize}
	p.add(pad, pad.h/2, Widget{Fill: white, Text: strings.Repeat("• ", len(s.pin)), Font: bold(titleSize), Ink: ink})
	for i, key := range "123456789\b0\n" {
		w := Widget{Fill: soft, Text: string(key), Name: string(key), Font: Font{Size: 36}, Tap: onlyIf(!s.busy, func() { a.pinKey(key) })}
		switch key {
		case Backspace:
			w.Text, w.Name, w.Icon = "", "Backspace", "backspace"
		case Enter:
			w.Text, w.Name, w.Icon, w.Fill = "", "Unlock", "done", accent
		}
		w.Ink = inkOn(w.Fill, w.Tap)
		p.add(box{pad.x + float64(i%3)*(width+gap), pad.y + pad.h + 24 + float64(i/3)*(height+gap), width, height}, 24, w)
	}
}

// row is a line of a list, with one button.
func (f *flow) row(title, detail string, action option) {
	const width = 190
	b := f.next(touchSize)
	f.add(box{b.x, b.y + 4, b.w - width - gap, 40}, 0, Widget{Text: title, Font: bold(bodySize), Ink: ink, Align: Left})
	f.add(box{b.x, b.y + 42, b.w - width - gap, 34}, 0, Widget{Text: detail, Font: Font{Size: smallSize}, Ink: muted, Align: Left})
	w := action.control()
	w.Fill, w.Text, w.Font, w.Ink = soft, action.label, bold(smallSize), inkOn(soft, action.tap)
	f.add(box{b.w - width, b.y, width, b.h}, b.h/2, w)
}

const dayAndTime = "2 Jan, 15:04"

func (a *App) lookList(f *flow) {
	s := &a.staff
	a.movedNotice(f)
	f.field(f.next(touchSize), "Search", s.query, "Code or first name", func() {
		a.openKeyboard(typing{prompt: "Which look? Type its code, or the client's first name.", action: "Find", most: 40, submit: func(text string) {
			s.query = text
			a.staffErrand(nothing)
		}})
	})
	for i, h := range s.looks {
		f.row(h.Token.Code()+"   "+h.Name, h.Created.Local().Format(dayAndTime)+" · "+h.Style, option{name: fmt.Sprint("Open ", i+1), label: "Open", tap: func() {
			a.errand(func() func() {
				return a.reopener(store.Summons{Token: h.Token, Revision: h.Revisions, By: "The salon"})
			})
		}})
	}
	if len(s.looks) == 0 {
		f.note(either(s.query == "", "No look has been shared yet.", "No look has that code or name."))
	}
}

func (a *App) phoneList(f *flow) {
	f.note("A paired phone sees every client's look. Remove one that is lost, or whose owner has left.")
	for i, phone := range a.staff.phones {
		f.row(phone.Name, "Paired "+phone.Paired.Local().Format(dayAndTime), option{name: fmt.Sprint("Remove ", i+1), label: "Remove", tap: func() {
			a.staffErrand(func(data *store.Store) error { return data.Revoke(phone) })
		}})
	}
}
