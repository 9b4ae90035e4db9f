package main

import (
	"cmp"
	"fmt"
	"strings"

	"digitalsalon/engine/card"
)

func printCard(c card.Card) {
	fmt.Println()
	printTable(func(line func(string, ...any)) {
		line("zone\tstretched\tmost of it\tdry\t")
		for _, name := range card.ZoneNames() {
			z, more := c.Zones[name], []string{}
			if z.Guard.MM > 0 {
				more = append(more, z.Guard.String())
			}
			if change, given := c.Changes[name]; given {
				more = append(more, change.String())
			}
			line("%s\t%s\t%s\t%s\t%s", name, card.Metric(z.Stretched), card.MetricRange(z.Stretched, cmp.Or(z.Low, z.Shortest), cmp.Or(z.High, z.Longest)), card.Metric(z.Dry), strings.Join(more, ", "))
		}
	})
	fmt.Println()
	printTable(func(line func(string, ...any)) {
		row := func(name string, parts ...string) {
			if text := strings.Join(parts, " "); text != "" {
				line("%s\t%s", name, text)
			}
		}
		row("uneven", strings.Join(c.Uneven, "; "))
		for _, f := range c.Shape {
			row(f.Name, f.Text)
		}
		for _, ladder := range card.MainLines(c.Guards) {
			var steps []string
			for _, step := range ladder.Steps {
				steps = append(steps, fmt.Sprintf("%s to %s", step.Guard, step.Height()))
			}
			row("guards, "+ladder.Place, strings.Join(steps, ", ")+" from the top of the ear")
		}
		if c.Beard != nil {
			line("beard\t%s, %s.", c.Beard.Title(), c.Beard.Lengths())
			for _, f := range c.Beard.Outline {
				row("beard, "+f.Name, f.Text)
			}
		}
		line("curl type\t%s", c.Texture)
		line("colour\t%s, level %d, %s.", c.Colour.Name, c.Colour.Level, c.Colour.Tone)
		row("technique", c.Colour.Technique)
		row("lift (estimate)", c.Colour.Advice)
		row("needs", strings.Join(c.Needs, ", "))
		row("upkeep (estimate)", c.Upkeep...)
	})
}
