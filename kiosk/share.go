package kiosk

import (
	"context"
	"errors"
	"image"
	"log/slog"
	"slices"
	"strings"
	"time"

	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// codeTime is how long a QR code stays in sight of passers-by.
const codeTime = 30 * time.Second

// sharing is the state of the Code screen.
type sharing struct {
	cancel   func() // set while a handoff is being made
	progress float64
	url      string // set once it is on disk
	failed   string // why it is not
	shown    time.Time
	code     image.Image
	size     int // of code
}

func (a *App) shareScreen(p pane) {
	you := &a.you
	p.tony(box{0, 0, p.w, 108}, "Anything for your stylist to know? Both are optional.")
	p.pill(a.body(p, 116, func(f *flow) {
		f.heading("Your first name")
		f.field(f.next(touchSize), "Name", you.Name, "So that they know whose it is", func() {
			a.openKeyboard(typing{prompt: "What is your first name?", action: "OK", text: you.Name, most: 40, capital: true, submit: func(text string) { you.Name = text }})
		})
		f.heading("What must not change")
		f.field(f.next(touchSize), "Keep", you.Keep, "Type it, or tap below", func() {
			a.openKeyboard(typing{prompt: "What must your stylist leave alone?", action: "OK", text: you.Keep, most: 300, capital: true, submit: func(text string) { you.Keep = text }})
		})
		var options []option
		listed := slices.DeleteFunc(strings.Split(you.Keep, ", "), func(s string) bool { return s == "" })
		for _, part := range []string{"The length", "The fringe", "The colour", "The parting", "The curl", "The beard"} {
			i := slices.Index(listed, part)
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
	client, send := a.you.Client, a.reply()
	reply := func(change func(*sharing)) {
		send(func() {
			if ctx.Err() == nil {
				change(&a.sharing)
			}
		})
	}
	a.stage.with(func(v *visit.Visit) {
		snapshot := v.Snapshot()
		snapshot.Client, snapshot.Progress = client, func(done float64) error {
			reply(func(s *sharing) { s.progress = done })
			return ctx.Err()
		}
		a.gallery.jobs.add(func(renderer *render.Renderer) {
			shared, err := a.salon.Share(snapshot, renderer)
			if err != nil && !errors.Is(err, context.Canceled) {
				slog.Error("cannot save a handoff", "cause", err)
			}
			reply(func(s *sharing) {
				if s.url, s.shown = shared.URL, a.now; err != nil {
					s.url, s.failed = "", "Please tell the staff: "+err.Error()+"."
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

func (a *App) codeScreen(p pane) {
	s, foot := &a.sharing, box{0, p.h - 92, p.w, 92}
	side := min(p.h-92-130-4*gap, 560)
	plate := box{(p.w - side) / 2, 130 + (p.h-92-130-side)/2, side, side}
	heading := func(title, text string) {
		p.title(box{0, -4, p.w, 56}, title)
		p.text(box{0, 50, p.w, 76}, text, bodySize, ink)
	}
	switch {
	case s.failed != "":
		heading("It could not be sent", "Your look is still here on the screen.")
		p.tony(box{0, 140, p.w, 300}, s.failed)
		p.pill(foot, "", "Try again", accent, a.share)
	case s.cancel == nil:
		heading("Ready when you are", "I'll make a code for the look as it is now.")
		p.pill(foot, "share", "Get my QR code", accent, a.share)
	case s.url == "":
		heading("One moment", "I'm measuring your look and taking its picture from four sides.")
		p.add(plate, 28, Widget{Fill: soft, Icon: "ruler", Font: Font{Size: 2 * titleSize}, Ink: faint})
		bar := box{plate.x + 60, plate.y + plate.h - 80, plate.w - 120, 12}
		p.add(bar, 6, Widget{Fill: white})
		p.add(box{bar.x, bar.y, bar.w * (0.08 + s.progress), bar.h}, 6, Widget{Fill: accent})
		p.pill(foot, "clear", "Cancel", soft, a.back)
	case a.now.Sub(s.shown) >= codeTime:
		heading("Your code is hidden", "That keeps it from anyone who passes by.")
		p.add(plate, 28, Widget{Fill: soft, Icon: "hidden", Font: Font{Size: 2 * titleSize}, Ink: faint})
		again, finish := foot.halves()
		p.pill(again, "", "Show it again", soft, func() { s.shown = a.now })
		p.pill(finish, "done", "Finish", accent, a.wipe)
	default:
		if size := p.pixels(side - 24); s.size != size {
			s.size = size
			s.code, _ = visit.QRCode(s.url, size) // Links are far shorter than a code can hold.
		}
		a.redrawAt(s.shown.Add(codeTime))
		heading("Ready for your stylist", "Scan this with your phone, and show your stylist. If it doesn't open, join the salon's Wi-Fi.")
		p.add(plate, 28, Widget{Fill: white})
		p.add(plate, 0, Widget{Picture: s.code})
		p.pill(foot, "done", "Finish", accent, a.wipe)
	}
}
