package kiosk

import (
	"time"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// pairing is an invitation that is on the screen.
type pairing struct {
	invited     store.Token
	link        string
	fingerprint string // of the unit's own certificate
	qr          qrCode
	checked     time.Time
}

func (a *App) invite() {
	s := &a.staff
	s.busy = true
	a.errand(func() func() {
		var p pairing
		base, err := a.salon.BaseURL()
		if err == nil {
			p.fingerprint, err = a.salon.Fingerprint()
		}
		if err == nil {
			p.invited, err = a.salon.Store.Invite()
		}
		if err == nil {
			p.link = visit.SecureLink(base, visit.PairPath, p.invited)
		}
		return func() { s.busy, s.pairing, s.said = false, p, forStaff(err) }
	})
}

// stopPairing takes back an invitation, so that a photograph of its code is no use.
func (a *App) stopPairing() {
	if invited := a.staff.pairing.invited; invited != "" {
		a.running.Go(func() { _ = a.salon.Store.Withdraw(invited) }) // It may have been used.
	}
	a.staff.pairing = pairing{}
}

// watchPairing shows the list of phones once the invitation is used.
func (a *App) watchPairing() {
	p := &a.staff.pairing
	if p.invited == "" || a.now.Sub(p.checked) < time.Second {
		return
	}
	p.checked = a.now
	invited := p.invited
	a.errand(func() func() {
		stands := a.salon.Store.Invited(invited)
		return func() {
			if !stands && p.invited == invited {
				a.stopPairing()
				a.touched()
				a.openTab("Phones")
				a.staffErrand(nothing)
			}
		}
	})
}

func (a *App) pairingScreen(p pane) {
	pairing := &a.staff.pairing
	said := "Scan this with the stylist's phone. It works once, while it is on this screen."
	if visit.Local(pairing.link) {
		said = "Scan this with the stylist's phone, on the salon's Wi-Fi. It works once, while it is on this screen."
	}
	p.heading("Pair a phone", said)
	plate, column := p.beside(130)
	plate.w, plate.h = 0.85*plate.w, 0.85*plate.h
	column = box{plate.w + 28, plate.y, p.w - plate.w - 28, column.h}
	pairing.qr.draw(p, plate, pairing.link)
	if pairing.fingerprint != "" {
		p.add(box{column.x, column.y, column.w, 34}, 0, Widget{Text: "Expect one warning", Font: bold(smallSize), Ink: accent, Align: Wrapped})
		p.text(box{column.x, column.y + 36, column.w, column.h - 36}, "The phone will say that the connection is not private, because this kiosk made its own certificate. Tap Advanced or Show Details, and go on to the site. To be sure, check there that the SHA-256 fingerprint starts "+pairing.fingerprint+".", smallSize, ink)
	}
	p.pill(box{0, p.h - 92, p.w, 92}, "clear", "Cancel", soft, a.stopPairing)
}
