package kiosk

import (
	"fmt"
	"image"
	"time"

	"golang.org/x/image/draw"

	"digitalsalon/kiosk/visit"
)

func (a *App) bringScreen(p pane) {
	switch b, foot := &a.bringing, (box{0, p.h - 92, p.w, 92}); {
	case b.cancel == nil:
		a.consent(p)
	case b.working:
		plate, _ := p.beside(130)
		plate.x = (p.w - plate.w) / 2
		p.heading("One moment", either(b.selfie, "I'm putting your face on the head.", "I'm looking at the haircut."))
		p.add(plate, 28, Widget{Fill: soft, Icon: "photo", Font: Font{Size: 2 * titleSize}, Ink: faint})
		p.pill(foot, "clear", "Cancel", soft, a.back)
	case b.stopCamera != nil:
		a.viewfinder(p, foot)
	default:
		a.waysIn(p, foot)
	}
}

func (a *App) consent(p pane) {
	title, use := "May I look at your photo?", "I find the head in it and compare the hair with our haircuts. Use only a photo that you may share."
	if a.bringing.selfie {
		title, use = "May I use your face?", "I measure your face from one photo, and put it on the 3D head. It is never used to identify you."
	}
	p.title(box{0, -4, p.w, 56}, title)
	no, yes := a.body(p, 64, func(f *flow) {
		for _, promise := range [][2]string{
			{"photo", use},
			{"lock", "It stays in this kiosk's memory, and is erased when you tap Done or walk away."},
			{"share", "Your stylist gets it only if you add it when you share. It never goes online."},
			{"face", "Under 18? Ask a parent or guardian first. Everything else works without a photo."},
		} {
			row := f.next(max(textHeight(promise[1], bodySize, f.w-84), 60) + 18)
			f.add(box{0, row.y + 4, 60, 60}, 30, Widget{Fill: soft, Icon: promise[0], Font: Font{Size: smallSize}, Ink: accent})
			f.text(box{84, row.y, row.w - 84, row.h}, promise[1], bodySize, ink)
		}
	}).halves()
	p.pill(no, "", "No thanks", soft, a.back)
	p.pill(yes, "done", "I agree", accent, a.agree)
}

// waysIn shows the code for a phone, and offers the camera.
func (a *App) waysIn(p pane, foot box) {
	b := &a.bringing
	said := "Scan this with your phone, and pick the photo. It should show one person's face and all their hair."
	if b.selfie {
		said = "Scan this with your phone. Look straight ahead, with lips closed, glasses off and hair off your face."
	}
	plate, column := p.beside(130)
	plate.w, plate.h = 0.85*plate.w, 0.85*plate.h
	column = box{plate.w + 28, plate.y, p.w - plate.w - 28, column.h}
	advice := "The code works once, while it is on this screen."
	if name := a.salon.WiFi.Name; visit.Local(b.link) {
		advice = "Your phone must be on the " + either(name == "", "salon's Wi-Fi.", "Wi-Fi “"+name+"”.")
	}
	if b.warns {
		advice += " It will say that the connection is not private, because this kiosk made its own certificate. Tap Advanced or Show Details, and go on."
	}
	if b.link != "" {
		b.qr.draw(p, plate, b.link)
		p.text(column, advice, smallSize, ink)
	} else if p.add(plate, 28, Widget{Fill: soft, Icon: "phone", Font: Font{Size: 2 * titleSize}, Ink: faint}); b.ready {
		said = "This kiosk is off the network, so your phone cannot reach it. Please tell the staff."
	}
	if b.said != "" {
		p.heading("Let's try another", b.said)
	} else {
		p.heading(either(b.selfie, "Send me a selfie", "Send me the haircut"), said)
	}
	if b.hasCamera {
		var other box
		foot, other = foot.split(0.4)
		p.pill(other, "camera", "Use this camera", accent, func() { a.startCamera(p.rectangle(p.finder()).Size()) })
	}
	p.pill(foot, "clear", "Cancel", soft, a.back)
}

// finder is the place of the camera's picture.
func (p pane) finder() box {
	height := min(p.h-92-130-2*gap, 0.75*p.w)
	return box{(p.w - height/0.75) / 2, 130, height / 0.75, height}
}

func (a *App) viewfinder(p pane, foot box) {
	b, finder := &a.bringing, p.finder()
	p.heading("The camera is on", either(b.selfie, "Come close and look into it, with lips closed, glasses off and hair off your face.", "Hold the photo up to it, flat and close."))
	p.tile(finder, 28, option{icon: "camera", picture: func(image.Point) image.Image { return b.preview }})
	if left := b.shutter.Sub(a.now); left > 0 {
		a.redrawAt(a.now.Add(left%time.Second + time.Millisecond))
		p.add(box{finder.x + 20, finder.y + 20, 110, 110}, 55, Widget{Fill: accent, Text: fmt.Sprint(int(left.Seconds() + 0.999)), Font: bold(64), Ink: white})
	}
	off, shoot := foot.split(0.4)
	p.pill(off, "clear", "Turn it off", soft, b.stopCamera)
	p.pill(shoot, "camera", "Take the photo", accent, onlyIf(b.frame != nil && b.shutter.IsZero(), func() { b.shutter = a.now.Add(3 * time.Second) }))
}

// filled returns the middle of a picture, at a size.
func filled(picture image.Image, size image.Point) *image.RGBA {
	whole := picture.Bounds()
	shown := image.Pt(min(whole.Dx(), whole.Dy()*size.X/size.Y), min(whole.Dy(), whole.Dx()*size.Y/size.X))
	scaled, scaler := image.NewRGBA(image.Rectangle{Max: size}), draw.ApproxBiLinear
	if shown.X > 2*size.X { // The quick one would skip pixels.
		scaler = draw.BiLinear
	}
	scaler.Scale(scaled, scaled.Rect, picture, image.Rectangle{Max: shown}.Add(whole.Min).Add(whole.Size().Sub(shown).Div(2)), draw.Src, nil)
	return scaled
}
