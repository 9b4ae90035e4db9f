package main

import (
	"fmt"

	"digitalsalon/engine/card"
	"digitalsalon/engine/strands"
)

type inspectCommand struct {
	File string `arg:"" help:"A handoff .glb, or a .hair, .data, .tfx, .obj or .usda file."`
}

func (c *inspectCommand) Run(g *globals) error {
	if _, err := g.settings(addressFlags{}); err != nil {
		return err
	}
	if strands.Reads(c.File) {
		return c.strands(g)
	}
	contents, err := openHandoff(c.File)
	if err != nil {
		return err
	}
	summary := struct {
		Version int       `json:"version"`
		Style   string    `json:"style"`
		Edits   int       `json:"edits"`
		Strands int       `json:"strands"`
		Points  int       `json:"points"`
		Card    card.Card `json:"card"`
	}{contents.Version, contents.Look.Recipe.ID, len(contents.Look.Edits), contents.Strands, contents.Points, contents.Card}
	return g.print(summary, func() {
		fmt.Printf("Handoff, format version %d: %q with %d edits.\n", summary.Version, contents.Look.Recipe.Name, summary.Edits)
		fmt.Printf("It holds %d strands with %d points in all.\n", summary.Strands, summary.Points)
		printCard(summary.Card)
	})
}

func (c *inspectCommand) strands(g *globals) error {
	file, err := strands.Open(c.File)
	if err != nil {
		return err
	}
	return g.print(map[string]int{"strands": file.Strands, "points": file.Points}, func() {
		fmt.Printf("It holds %d strands with %d points in all.\n", file.Strands, file.Points)
	})
}
