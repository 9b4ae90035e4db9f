package kiosk

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"time"

	"digitalsalon/kiosk/visit"
)

// codeTime is how long a QR code stays in sight of passers-by.
const codeTime = 30 * time.Second

// qrCode is the last QR code that was drawn.
type qrCode struct {
	text    string
	size    int
	picture image.Image
}

// draw puts a QR code on a white plate.
func (q *qrCode) draw(p pane, plate box, text string) {
	if size := p.pixels(plate.w - 24); q.size != size || q.text != text {
		q.text, q.size = text, size
		q.picture, _ = visit.QRCode(text, size) // Links are far shorter than a code can hold.
	}
	p.add(plate, 28, Widget{Fill: white})
	p.add(plate, 0, Widget{Picture: q.picture})
}

// beside puts a square under a heading, and returns it and the column to its right.
func (p pane) beside(top float64) (plate, column box) {
	room := p.h - 92 - top - 2*gap
	side := min(room, 0.6*p.w, 560)
	plate = box{0, top + (room-side)/2, side, side}
	return plate, box{side + 28, plate.y, p.w - side - 28, side}
}

func (p pane) heading(title, text string) {
	p.title(box{0, -4, p.w, 56}, title)
	p.text(box{0, 50, p.w, 76}, text, bodySize, ink)
}

func (a *App) codeScreen(p pane) {
	s, foot := &a.sharing, box{0, p.h - 92, p.w, 92}
	switch {
	case s.failed != "":
		p.heading("It could not be sent", "Your look is still here on the screen.")
		p.tony(box{0, 140, p.w, 300}, s.failed)
		p.pill(foot, "", "Try again", accent, a.share)
	case s.cancel == nil:
		p.heading("Ready when you are", "I'll make a code for the look as it is now.")
		p.pill(foot, "share", "Get my QR code", accent, a.share)
	case s.code == "":
		plate, _ := p.beside(130)
		plate.x = (p.w - plate.w) / 2
		p.heading("One moment", "I'm measuring your look and taking its picture from four sides.")
		p.add(plate, 28, Widget{Fill: soft, Icon: "ruler", Font: Font{Size: 2 * titleSize}, Ink: faint})
		p.progress(box{plate.x + 60, plate.y + plate.h - 80, plate.w - 120, 12}, white, 0.08+s.progress)
		p.pill(foot, "clear", "Cancel", soft, a.back)
	default:
		a.handedOver(p, foot)
	}
}

func (p pane) progress(bar box, track color.RGBA, done float64) {
	p.add(bar, 6, Widget{Fill: track})
	p.add(box{bar.x, bar.y, bar.w * min(done, 1), bar.h}, 6, Widget{Fill: accent})
}

// handedOver shows the ways to a handoff that is on disk.
func (a *App) handedOver(p pane, foot box) {
	s, wifi := &a.sharing, a.salon.WiFi
	plate, column := p.beside(130)
	title, said := "Your stylist has it", "They find it by the short code. For a copy of your own, scan this with your phone."
	if s.revision > 1 {
		title, said = fmt.Sprint("Saved as revision ", s.revision), "Your stylist has it. It is under the same link as the original, which is kept."
	}
	p.text(box{column.x, column.y + 8, column.w, 32}, "Tell them this code", smallSize, muted)
	p.add(box{column.x, column.y + 38, column.w, 80}, 0, Widget{Text: s.code, Font: bold(52), Ink: accent, Align: Wrapped})
	advice := box{column.x, column.y + 134, column.w, column.h - 134 - touchSize}
	blank := Widget{Fill: soft, Icon: "hidden", Font: Font{Size: 2 * titleSize}, Ink: faint}
	switch {
	case s.url == "":
		said = "They find it by the short code."
		blank.Icon = "done"
		p.add(plate, 28, blank)
		p.text(advice, "This kiosk is off the network, so there is no QR code. Staff can open your look on this screen.", smallSize, ink)
	case a.now.Sub(s.shown) >= codeTime:
		said = "The QR code is hidden, to keep it from anyone who passes by."
		p.add(plate, 28, blank)
		var again box
		again, foot = foot.halves()
		p.pill(again, "", "Show it again", soft, func() { s.shown = a.now })
	default:
		a.redrawAt(s.shown.Add(codeTime))
		text, other := s.url, "Wi-Fi code"
		if s.joining { // A camera that saw both codes at once could take the wrong one.
			text, other, said = wifi.JoinCode(), "My look", "Scan this to join the Wi-Fi. Then tap My look, and scan again."
		}
		s.qr.draw(p, plate, text)
		if s.public {
			p.text(advice, "It is online, so the link opens from anywhere.", smallSize, ink)
		}
		if s.public || !visit.Local(s.url) {
			break
		}
		warning := either(strings.HasPrefix(s.url, "https:"), " If it warns of this kiosk's certificate, go on.", "")
		if wifi.Name == "" {
			p.text(advice, "Your phone must be on the salon's Wi-Fi."+warning, smallSize, ink)
			break
		}
		p.text(advice, "Your phone must be on the Wi-Fi “"+wifi.Name+"”."+warning, smallSize, ink)
		p.pill(box{column.x, column.y + column.h - touchSize, min(column.w, 320), touchSize}, "", other, soft, func() { s.joining, s.shown = !s.joining, a.now })
	}
	p.heading(title, said)
	p.pill(foot, "done", "Finish", accent, a.wipe)
}
