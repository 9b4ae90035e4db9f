package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime/debug"
	"time"

	"digitalsalon/kiosk"
	"digitalsalon/kiosk/camera"
	"digitalsalon/kiosk/visit"
	"digitalsalon/kiosk/window"
	"digitalsalon/provisioning/setup"
)

type kioskCommand struct {
	addressFlags
	Window   size   `placeholder:"WxH" help:"Open a window of this size, not the whole screen."`
	Controls string `placeholder:"FILE" help:"Append each screen's name and controls to FILE as a line of JSON, for scripts that drive the window."`
}

func (c *kioskCommand) Run(ctx context.Context, g *globals) error {
	if os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set); `salon try` runs a visit without one")
	}
	settings, site, listener, err := listen(ctx, g, c.addressFlags)
	if err != nil {
		return showWhyNot(ctx, err)
	}
	g.sayBackend()
	salon, err := openSalon(settings)
	if err != nil {
		return showWhyNot(ctx, err)
	}
	if salon.Brand, err = brandOf(settings); err != nil {
		warn(err)
	}
	salon.Checks = func(ctx context.Context) []visit.Check { return checksForStaff(ctx, settings) }
	salon.Store, salon.Fingerprint, site.Receive = site.Store, site.Fingerprint, receiver(func() (*visit.Salon, error) { return salon, nil })
	// Most of the heap is buffers that last, so the collector need not let it double. A fixed
	// limit would keep it running once they passed that, as this would while they are first made.
	defer time.AfterFunc(2*time.Second, func() { debug.SetGCPercent(8) }).Stop()
	defer learnMeanwhile(ctx, salon.Catalog, settings)()
	if err := salon.Store.CheckWritable(); err != nil {
		warn(fmt.Errorf("%w. Until then no look can be shared", err))
	}
	salon.Ears = openEars(ctx, salon.Catalog, settings.SpeechModel)
	if salon.Camera, site.Inbox = (camera.Device{}), &salon.Inbox; !settings.NoPhotos {
		if salon.Photos, err = photos(); err != nil {
			warn(fmt.Errorf("%w. Until then clients cannot use photos", err))
		}
	}
	salon.Darkroom = warmDarkroom(ctx, settings)
	app := kiosk.NewApp(salon)
	defer app.Close()
	defer keepUp(ctx, settings, site.Store, app)()
	options := window.Options{Size: image.Point(c.Window), Typeface: installed(setup.Typeface(), "a plainer one stands in"), Warn: warn}
	if c.Controls != "" {
		file, err := os.OpenFile(c.Controls, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return err
		}
		defer file.Close()
		options.Drawn = func() { _ = json.NewEncoder(file).Encode(app.Outline()) }
	}

	ctx, stop := context.WithCancel(ctx)
	served := make(chan error)
	go func() {
		err := site.Serve(ctx, listener)
		stop()
		served <- err
	}()
	if err = window.Run(ctx, app, options); err != nil {
		err = fmt.Errorf("cannot show the window: %w", err)
	}
	stop()
	return errors.Join(err, <-served)
}

// showWhyNot puts an error on an installed unit's screen for a while, as nobody sees its log. systemd then tries again.
func showWhyNot(ctx context.Context, err error) error {
	if os.Getenv("NOTIFY_SOCKET") != "" {
		ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
		defer cancel()
		_ = window.Notice(ctx, err.Error()) // With no screen there is only the log.
	}
	return err
}
