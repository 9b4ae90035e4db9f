package kiosk

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// sharing is the state of the Code screen.
type sharing struct {
	cancel   func() // set while a handoff is being made
	progress float64
	code     string // the short one; set once it is on disk
	revision int
	url      string // empty if the unit has no address
	public   bool   // it opens from anywhere
	failed   string // why it is not on disk
	shown    time.Time
	joining  bool // the Wi-Fi's QR code is in place of the link's
	qr       qrCode
}

// evenness is what is known of how even one look's cuts are.
type evenness struct {
	key string
	card.Unevenness
}

// checkEvenness returns what is uneven in the look on the stage, once that is known.
func (a *App) checkEvenness() card.Unevenness {
	if key := a.state.key; a.evenness.key != key && a.pending == 0 {
		a.evenness = evenness{key: key}
		reply := a.reply()
		a.stage.with(func(v *visit.Visit) {
			rest := v.Studio.Rest()
			a.gallery.jobs.add(func(*render.Renderer) {
				uneven := rest.Unevenness()
				reply(func() {
					if a.evenness.key == key {
						a.evenness.Unevenness = uneven
					}
				})
			})
		})
	}
	return a.evenness.Unevenness
}

func (a *App) shareScreen(p pane) {
	you := &a.you
	said, uneven := "Anything for your stylist to know? Both are optional.", a.checkEvenness()
	if len(uneven.Notes) > 0 {
		said = "Your cut is uneven. Shall I even it up? If you leave it, I'll point it out to your stylist."
	}
	p.tony(box{0, 0, p.w, 108}, said)
	p.pill(a.body(p, 116, func(f *flow) {
		if len(uneven.Notes) > 0 {
			f.chips(1, option{label: "Even it up", icon: "scissors", quiet: true, tap: onlyIf(a.pending == 0, a.edit(look.Edit{Cut: uneven.Cut}, "Evened up. Undo takes it back."))})
		}
		a.ownChoices(f)
		if a.salon.Store.Bucket != nil && !a.sharesOwn() {
			f.note("The salon also keeps your look online, with what you add here. Anyone who has its link can open it.")
		}
		if len(you.Asked) > 0 {
			f.note("I couldn't show these, so I'll pass them on: “" + strings.Join(you.Asked, "”, “") + "”.")
			f.chips(1, option{label: "Leave those out", icon: "clear", tap: func() { you.Asked = nil }})
		}
		f.heading("Your first name")
		f.field(f.next(touchSize), "Name", you.Name, "So that they know whose it is", func() {
			a.openKeyboard(typing{prompt: "What is your first name?", action: "OK", text: you.Name, most: hairfile.MostName, capital: true, submit: func(text string) { you.Name = text }})
		})
		f.heading("What must not change")
		f.field(f.next(touchSize), "Keep", you.Keep, "Type it, or tap below", func() {
			a.openKeyboard(typing{prompt: "What must your stylist leave alone?", action: "OK", text: you.Keep, most: hairfile.MostKeep - 100, capital: true, submit: func(text string) { you.Keep = text }})
		})
		var options []option
		listed := slices.DeleteFunc(strings.Split(you.Keep, ", "), func(s string) bool { return s == "" })
		for _, part := range []string{"The length", "The fringe", "The colour", "The parting", "The curl", "The beard"} {
			i := slices.Index(listed, part)
			if part == "The beard" && i < 0 && a.state.draft.Look.Beard() == "none" && !head.IsMan(a.state.draft.Look.Face) {
				continue
			}
			options = append(options, option{label: part, on: i >= 0, tap: func() {
				if you.Keep = strings.Join(append(slices.Clip(listed), part), ", "); i >= 0 {
					you.Keep = strings.Join(slices.Concat(listed[:i], listed[i+1:]), ", ")
				}
			}})
		}
		f.chips(3, options...)
	}), "share", "Get my QR code", accent, a.share)
}

func (a *App) share() {
	a.goTo(Code)
	ctx, cancel := context.WithCancel(context.Background())
	a.sharing = sharing{cancel: cancel}
	client, portrait, reopened, own := a.you.Told(), a.chosenPortrait(), a.reopened, a.own
	s, reply := &a.sharing, a.replyUntil(ctx)
	a.stage.with(func(v *visit.Visit) {
		snapshot := v.Snapshot()
		snapshot.Client, snapshot.Portrait, snapshot.Reopened = client, portrait(keyOf(v.Draft())), reopened
		if snapshot.OwnFace = own.shareFace; own.shareReference {
			snapshot.Reference = own.reference
		}
		snapshot.Progress = func(done float64) error {
			reply(func() { s.progress = done })
			return ctx.Err()
		}
		a.gallery.jobs.add(func(renderer *render.Renderer) {
			shared, err := a.salon.Share(snapshot, renderer)
			if err != nil && !errors.Is(err, context.Canceled) {
				slog.Error("cannot save a handoff", "cause", err)
			}
			var link string
			var public bool
			offline := err
			if err == nil {
				link, public, offline = a.salon.LinkTo(ctx, shared.Token)
			}
			reply(func() {
				if err != nil {
					s.failed = "Please tell the staff: " + err.Error() + "."
				} else if s.code, s.revision, s.shown = shared.Token.Code(), shared.Revision, a.now; offline == nil {
					s.url, s.public = link, public
				}
			})
		})
	})
}

// stopSharing cancels a handoff that is not yet saved, and takes any code off the screen.
func (a *App) stopSharing() {
	if a.sharing.cancel != nil {
		a.sharing.cancel()
	}
	a.sharing = sharing{}
}
