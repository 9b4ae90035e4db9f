package main

import (
	"context"
	"fmt"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

type openCommand struct {
	File string `arg:"" help:"A handoff .glb."`
	addressFlags
}

func (c *openCommand) Run(ctx context.Context, g *globals) error {
	settings, err := g.settings(c.addressFlags)
	if err != nil {
		return err
	}
	contents, err := openHandoff(c.File)
	if err != nil {
		return err
	}
	token, err := receiver(func() (*visit.Salon, error) { return openSalon(settings) })(contents.Handoff)
	if err != nil {
		return err
	}
	result := struct {
		URL     string `json:"url"`
		Code    string `json:"code"`
		OnKiosk bool   `json:"on_kiosk"`
	}{visit.Link(linkBase(settings), token, contents.Likeness != nil), token.Code(), openStore(settings).Summon(ctx, store.Summons{Token: token, Revision: 1, By: "The salon"}) == nil}
	return g.print(result, func() {
		fmt.Printf("Short code: %s\nLink: %s\n", result.Code, result.URL)
		fmt.Println(either(result.OnKiosk, "It is on the kiosk's screen.", "No kiosk is free, so open it later from the board or the staff screen."))
	})
}
