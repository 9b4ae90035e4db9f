package main

import (
	"image"
	"os"
	"strings"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
)

type renderCommand struct {
	Subject string      `arg:"" name:"style-or-file" help:"A style's id or name, or a handoff .glb."`
	View    render.View `default:"front" help:"front, back, left, right or portrait. Left and right are the client's."`
	Size    size        `default:"864x1080" placeholder:"WxH" help:"Pixels (default 864x1080)."`
	Out     string      `required:"" placeholder:"FILE.png" help:"The picture to write."`
	clientFlags
}

func (c *renderCommand) Run(g *globals) error {
	if _, err := c.View.Turn(); err != nil {
		return err
	}
	if err := checkPNG("--out", c.Out); err != nil {
		return err
	}
	l, err := c.look(g)
	if err == nil {
		l, err = c.wear(l)
	}
	if err != nil {
		return err
	}
	picture, err := g.picture(l, c.View, image.Point(c.Size))
	if err != nil {
		return err
	}
	if err := writePNG(c.Out, picture); err != nil {
		return err
	}
	return g.print(map[string]string{"out": c.Out}, func() {})
}

func (c *renderCommand) look(g *globals) (look.Look, error) {
	styles, err := g.catalog()
	if err != nil {
		return look.Look{}, err
	}
	style, err := styles.Find(c.Subject)
	if _, missing := os.Stat(c.Subject); err == nil || missing != nil && !strings.ContainsAny(c.Subject, "./") {
		return look.Of(style.Recipe), err
	}
	contents, err := hairfile.Open(c.Subject)
	return contents.Look, err
}
