package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"digitalsalon/engine/card"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/kiosk/web"
	"digitalsalon/store"
)

type tryCommand struct {
	Text        string   `arg:"" help:"The haircut, in the client's words."`
	Say         []string `sep:"none" placeholder:"TEXT" help:"Ask for a change, such as \"make it copper\". Repeat for more."`
	Out         string   `required:"" placeholder:"DIR" help:"Folder for the 3D file, the page, the QR code and four views."`
	IncludeFace bool     `help:"Put the face from --selfie in the handoff, which is otherwise on a stock one."`
	clientFlags
	toldFlags
	addressFlags
}

type tryResult struct {
	Style   catalog.Style `json:"style"`
	Replies []visit.Reply `json:"replies"`
	Needs   []string      `json:"needs"` // to wear the style on its curl type
	URL     string        `json:"url"`
	Code    string        `json:"code"` // by which staff find it
	Handoff string        `json:"handoff"`
	Card    card.Card     `json:"card"`
}

func (c *tryCommand) Run(g *globals) error {
	settings, err := g.settings(c.addressFlags)
	if err != nil {
		return err
	}
	if err := openStore(settings).CheckWritable(); err != nil {
		return err
	}
	salon, err := openSalon(settings)
	if err != nil {
		return err
	}
	learn(context.Background(), salon.Catalog, settings, briefLesson)
	result, shared, err := c.visit(salon)
	if err != nil {
		return err
	}
	var public bool
	if result.URL, public, err = salon.LinkTo(context.Background(), shared.Token); err != nil {
		warn(fmt.Errorf("%w. The link works on this machine alone", err))
	}
	if err := c.export(salon.Store, shared, result.URL); err != nil {
		return fmt.Errorf("the handoff is stored at %s, but --out could not be written: %w", result.URL, err)
	}
	return g.print(result, func() {
		fmt.Println(result.Style.Name)
		for _, reply := range result.Replies {
			fmt.Printf("  %q  %s\n", reply.Said, reply.Reply)
		}
		printCard(result.Card)
		fmt.Printf("\nPictures, QR code and 3D file: %s\nShort code: %s\nLink: %s\n", c.Out, result.Code, result.URL)
		if !public {
			fmt.Printf("To answer that link, run: %s serve --data %q --listen %s\n", os.Args[0], settings.Data, settings.Listen)
		}
	})
}

func (c *tryCommand) visit(salon *visit.Salon) (result tryResult, shared visit.Shared, err error) {
	t := trial{salon: salon, flags: c.clientFlags}
	if t.you.Client, err = c.told(salon.Catalog, c.clientFlags); err != nil {
		return result, shared, err
	}
	if _, err := t.hear(c.Text); err != nil {
		return result, shared, err
	}
	result.Replies = []visit.Reply{}
	for _, text := range c.Say {
		reply, err := t.hear(text)
		if err != nil {
			return result, shared, fmt.Errorf("--say: %w", err)
		}
		result.Replies = append(result.Replies, reply)
	}
	if err := os.MkdirAll(c.Out, 0o755); err != nil {
		return result, shared, fmt.Errorf("--out: %w", err)
	}
	snapshot := t.visit.Snapshot()
	snapshot.Client, snapshot.OwnFace = t.you.Told(), c.IncludeFace
	shared, err = salon.Share(snapshot, render.NewRenderer(salon.Backend))
	result.Style, result.Needs = t.style, append([]string{}, t.visit.Draft().Look.Worn().Needs()...)
	result.Code, result.Handoff, result.Card = shared.Token.Code(), shared.Path(), shared.Card
	return result, shared, err
}

func (c *tryCommand) export(data *store.Store, shared visit.Shared, link string) error {
	stored, err := data.Handoff(shared.Token)
	if err != nil {
		return err
	}
	code, err := visit.QRCode(link, 512)
	if err != nil {
		return err
	}
	pictures := map[string]image.Image{"qr": code}
	for view, picture := range shared.Views {
		pictures[string(view)] = picture
	}
	var writing errgroup.Group
	for name, picture := range pictures {
		writing.Go(func() error { return writePNG(filepath.Join(c.Out, name+".png"), picture) })
	}
	writing.Go(func() error {
		return writeFile(filepath.Join(c.Out, "handoff.html"), func(w io.Writer) error { return web.WriteStandalone(w, stored, shared.Revision) })
	})
	writing.Go(func() error {
		return writeFile(filepath.Join(c.Out, store.ModelFile), func(w io.Writer) error {
			model, err := os.ReadFile(shared.Path())
			if err == nil {
				_, err = w.Write(model)
			}
			return err
		})
	})
	return writing.Wait()
}
