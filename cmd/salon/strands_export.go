package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"digitalsalon/engine/groom"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/strands"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

type exportCommand struct {
	Subject string `arg:"" name:"style-or-file" help:"A style's id or name, or a handoff .glb."`
	Out     string `required:"" placeholder:"FILE" help:"The .glb, .hair, .obj or .usda file to write."`
	clientFlags
}

type exportResult struct {
	Out     string `json:"out"`
	Strands int    `json:"strands"`
	Points  int    `json:"points"`
}

func (c *exportCommand) Run(g *globals) error {
	write := c.writeStrands
	if strings.EqualFold(filepath.Ext(c.Out), ".glb") {
		write = c.writeHandoff
	} else if !strands.Writes(c.Out) {
		return errors.New("--out must end in .glb, .hair, .obj or .usda")
	}
	l, err := (&renderCommand{Subject: c.Subject}).look(g)
	if errors.Is(err, hairfile.ErrNotGLB) && strands.Reads(c.Subject) {
		return fmt.Errorf("%w; make a style of it first with `salon import`", err)
	} else if err != nil {
		return err
	}
	if l, err = c.wear(l); err != nil {
		return err
	}
	result, err := write(l)
	if err != nil {
		return err
	}
	return g.print(result, func() {
		fmt.Printf("Wrote %d strands with %d points to %s, in metres with +Y up.\n", result.Strands, result.Points, result.Out)
	})
}

func (c *exportCommand) writeStrands(l look.Look) (exportResult, error) {
	h, err := heads().Head(l.Person())
	if err != nil {
		return exportResult{}, err
	}
	drawn := strands.Draw(groom.Grow(h, l, groom.Density{}).After(l.Edits), l.Face, l.Shade())
	return exportResult{c.Out, len(drawn.Counts), len(drawn.Points)}, writeFile(c.Out, func(w io.Writer) error { return drawn.Write(c.Out, w) })
}

func (c *exportCommand) writeHandoff(l look.Look) (exportResult, error) {
	rest, err := studio.Grow(heads(), l)
	if err != nil {
		return exportResult{}, err
	}
	words, client := []string{}, hairfile.Client{}
	if from, err := hairfile.Open(c.Subject); err == nil {
		words, client = append(words, from.Words...), from.Client
	}
	handoff := visit.HandoffOf(rest, words, client)
	model := render.NewRenderer(backend).Bake(rest.Subject, handoff.Points())
	return exportResult{c.Out, len(model.Hair.Counts), len(model.Hair.Points)}, writeFile(c.Out, func(w io.Writer) error {
		file, err := hairfile.Encode(handoff, model)
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}
