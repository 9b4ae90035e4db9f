package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/kiosk/web"
	"digitalsalon/provisioning/config"
	"digitalsalon/store"
)

type serveCommand struct{ addressFlags }

func (c *serveCommand) Run(ctx context.Context, g *globals) error {
	settings, site, listener, err := listen(ctx, g, c.addressFlags)
	if err != nil {
		return err
	}
	site.Receive = receiver(sync.OnceValues(func() (*visit.Salon, error) { return openSalon(settings) }))
	defer keepUp(ctx, settings, site.Store, nil)()
	return site.Serve(ctx, listener)
}

func openSite(settings config.Config) *web.Site {
	return &web.Site{Store: openStore(settings), BaseURL: settings.LinkBase, CertFile: settings.TLSCert, KeyFile: settings.TLSKey}
}

// listen opens the port of the stylist's pages, and notes it in the settings.
func listen(ctx context.Context, g *globals, flags addressFlags) (config.Config, *web.Site, net.Listener, error) {
	settings, err := g.settings(flags)
	if err != nil {
		return settings, nil, nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.Listen)
	if err != nil {
		return settings, nil, nil, fmt.Errorf("cannot serve the pages: %w; stop the other program or choose another --listen", err)
	}
	settings.Listen = listener.Addr().String()
	site := openSite(settings)
	if settings.TLSCert != "" {
		if _, err := site.Fingerprint(); err != nil {
			return settings, nil, nil, err
		}
	}
	base, err := settings.LinkBase()
	if err != nil {
		warn(err)
	}
	say(slog.LevelInfo, "serving handoffs at "+base)
	return settings, site, listener, nil
}

// receiver returns a way to store files from other units.
func receiver(open func() (*visit.Salon, error)) func(hairfile.Handoff) (store.Token, error) {
	return func(h hairfile.Handoff) (store.Token, error) {
		salon, err := open()
		if err != nil {
			return "", err
		}
		shared, err := salon.Receive(h, render.NewRenderer(salon.Backend))
		return shared.Token, err
	}
}
