package kiosk

import (
	"context"
	"image"
	"time"

	"digitalsalon/engine/photo"
	"digitalsalon/kiosk/visit"
)

// bringing is the state of the screen on which a photo comes in.
type bringing struct {
	selfie bool
	cancel func() // set once the client has agreed
	said   string // why the last photo would not do

	link      string // empty until it is known, or if the unit has no address
	warns     bool   // the phone will, of the unit's own certificate
	ready     bool
	hasCamera bool
	qr        qrCode

	stopCamera func() // set while it is on
	frame      image.Image
	preview    image.Image
	shutter    time.Time // when the picture will be taken
	working    bool
	take       func(*image.RGBA, error) error
}

// bring returns a tap that asks for a selfie, or for a photo of a haircut.
func (a *App) bring(selfie bool) func() {
	return func() {
		a.goTo(Bring)
		a.bringing.selfie = selfie
	}
}

// stopBringing takes the code back, turns the camera off, and drops any photo that is on its way.
func (a *App) stopBringing() {
	if a.bringing.cancel != nil {
		a.bringing.cancel()
	}
	a.bringing = bringing{}
}

// agree opens the ways in. Nothing is open before it.
func (a *App) agree() {
	ctx, cancel := context.WithCancel(a.life)
	b, selfie, reply := &a.bringing, a.bringing.selfie, a.replyUntil(ctx)
	take := func(picture *image.RGBA, err error) error {
		var use func()
		if err == nil {
			reply(func() { b.working, b.said = true, "" })
			use, err = a.study(picture, selfie)
		}
		reply(func() {
			if a.touched(); err == nil {
				use()
			} else {
				b.working, b.said = false, visit.Sentence(err)
			}
		})
		return err
	}
	slot := &visit.Slot{Selfie: selfie, Stirred: func() { reply(a.touched) }, Take: take}
	secret := a.salon.Inbox.Open(slot)
	b.take, b.cancel = take, func() {
		cancel()
		a.salon.Inbox.Close(slot)
	}
	a.running.Go(func() {
		base, offline := a.salon.BaseURL()
		fingerprint, _ := a.salon.Fingerprint()
		_, noCamera := a.salon.Camera.Name()
		reply(func() {
			if b.ready, b.warns, b.hasCamera = true, fingerprint != "", noCamera == nil; offline == nil {
				b.link = visit.SecureLink(base, visit.SendPath, secret)
			}
		})
		a.salon.Photos.Warm(selfie)
	})
}

func (a *App) startCamera(size image.Point) {
	ctx, cancel := context.WithCancel(a.life)
	b, reply, closeRest := &a.bringing, a.replyUntil(ctx), a.bringing.cancel
	b.said, b.cancel, b.stopCamera = "", func() { cancel(); closeRest() }, func() {
		cancel()
		b.stopCamera, b.frame, b.preview, b.shutter = nil, nil, nil, time.Time{}
	}
	orientation := either(b.selfie, photo.Mirrored, photo.AsItIs)
	a.running.Go(func() {
		err := a.salon.Camera.Watch(ctx, func(frame image.Image) {
			preview := filled(photo.Upright(frame, orientation), size)
			reply(func() { b.frame, b.preview = frame, preview })
		})
		if err != nil {
			reply(func() { b.stopCamera(); b.said = visit.Sentence(err) })
		}
	})
}

// watchShutter takes the picture once the count has run down.
func (a *App) watchShutter() {
	if b := &a.bringing; !b.shutter.IsZero() && !a.now.Before(b.shutter) {
		frame, take := b.frame, b.take
		b.stopCamera()
		b.working, a.changed = true, true
		a.running.Go(func() { _ = take(photo.Upright(frame, photo.AsItIs), nil) }) // It tells the screen.
	}
}
