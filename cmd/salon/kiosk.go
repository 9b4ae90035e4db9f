package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"net"
	"os"
	"runtime/debug"

	"digitalsalon/kiosk"
	"digitalsalon/kiosk/web"
	"digitalsalon/kiosk/window"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/setup"
)

type serveCommand struct{ addressFlags }

func (c *serveCommand) Run(ctx context.Context, g *globals) error {
	settings, listener, err := listen(ctx, g, c.addressFlags)
	if err != nil {
		return err
	}
	return web.Serve(ctx, listener, openStore(settings))
}

// listen opens the port of the stylist's pages, and notes it in the settings.
func listen(ctx context.Context, g *globals, flags addressFlags) (config.Config, net.Listener, error) {
	settings, err := g.settings(flags)
	if err != nil {
		return settings, nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.Listen)
	if err != nil {
		return settings, nil, fmt.Errorf("cannot serve the pages: %w; stop the other program or choose another --listen", err)
	}
	settings.Listen = listener.Addr().String()
	base, err := settings.LinkBase()
	if err != nil {
		warn(err)
	}
	fmt.Fprintln(os.Stderr, "salon: serving handoffs at", base)
	return settings, listener, nil
}

type kioskCommand struct {
	addressFlags
	Window   size   `placeholder:"WxH" help:"Open a window of this size, not the whole screen."`
	Controls string `placeholder:"FILE" help:"Append each screen's name and controls to FILE as a line of JSON, for scripts that drive the window."`
}

func (c *kioskCommand) Run(ctx context.Context, g *globals) error {
	if os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set); `salon try` runs a visit without one")
	}
	settings, listener, err := listen(ctx, g, c.addressFlags)
	if err != nil {
		return err
	}
	salon, err := openSalon(settings)
	if err != nil {
		return err
	}
	// Most of the heap is buffers that last, so the collector need not let it double. A fixed
	// limit would keep it running once they passed that.
	debug.SetGCPercent(8)
	defer learnMeanwhile(ctx, salon.Catalog, settings)()
	if err := salon.Store.CheckWritable(); err != nil {
		warn(fmt.Errorf("%w. Until then no look can be shared", err))
	}
	salon.Ears = openEars(ctx, salon.Catalog, settings.SpeechModel)
	app := kiosk.NewApp(salon)
	defer app.Close()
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
		err := web.Serve(ctx, listener, salon.Store)
		stop()
		served <- err
	}()
	if err = window.Run(ctx, app, options); err != nil {
		err = fmt.Errorf("cannot show the window: %w", err)
	}
	stop()
	return errors.Join(err, <-served)
}
