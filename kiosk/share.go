package kiosk

import (
	"image"
	"log/slog"

	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// sharing is the state of the Share screen.
type sharing struct {
	attempt int
	url     string // set once the handoff is on disk
	failed  bool
	code    image.Image
	size    int // of code
}

func (a *App) share() {
	a.goTo(Share)
	a.stillTheAir()
	attempt, reply := a.sharing.attempt+1, a.reply()
	a.sharing = sharing{attempt: attempt}
	a.stage.with(func(v *visit.Visit) {
		snapshot := v.Snapshot()
		a.backlog.add(func(renderer *render.Renderer) {
			shared, err := a.salon.Share(snapshot, renderer)
			if err != nil {
				slog.Error("cannot save a handoff", "cause", err)
			}
			reply(func() {
				if a.sharing.attempt != attempt {
					return
				}
				a.sharing.url, a.sharing.failed, a.tony = shared.URL, err != nil, "Your look is saved. You can keep changing it."
				if err != nil {
					a.tony = "Please tell the staff: " + err.Error() + "."
				}
			})
		})
	})
}

func (a *App) shareScreen(p pane) {
	inner, s := p.w-2*margin, &a.sharing
	const side = 568
	plate := box{(p.w - side) / 2, 226, side, side}
	switch {
	case s.failed:
		p.title(box{margin, 40, inner, 64}, "It could not be sent")
		p.text(box{margin, 112, inner, 100}, "Your look is still here on the screen.", bodySize, muted)
		p.tony(box{margin, 226, inner, 400}, a.tony)
		p.pill(box{margin, 942, inner, 96}, "", "Try again", accent, a.share)
	case s.url == "":
		p.title(box{margin, 40, inner, 64}, "One moment")
		p.text(box{margin, 112, inner, 100}, "I'm measuring your look and taking its picture from four sides.", bodySize, muted)
		p.add(plate, 28, Widget{Fill: soft, Icon: "ruler", Font: Font{Size: 2 * titleSize}, Ink: faint})
	default:
		if size := p.pixels(side - 24); s.size != size {
			s.size = size
			s.code, _ = visit.QRCode(s.url, size) // Links are far shorter than a code can hold.
		}
		p.title(box{margin, 40, inner, 64}, "Ready for your stylist")
		p.text(box{margin, 112, inner, 100}, "Scan this with your phone or your stylist's to open your look.", bodySize, muted)
		p.add(plate, 28, Widget{Fill: white})
		p.add(plate, 0, Widget{Picture: s.code})
		p.text(box{margin, 818, inner, 110}, "It has the 3D look, four views and the lengths to cut. If it doesn't open, join the salon's Wi-Fi.", smallSize, muted)
		p.pill(box{margin, 942, inner, 96}, "done", "Done", accent, a.wipe)
	}
}
