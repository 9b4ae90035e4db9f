package main

import (
	"cmp"
	"errors"
	"strings"

	"digitalsalon/engine/catalog"

	"golang.org/x/sync/errgroup"
)

type stylesCommand struct{}

func (*stylesCommand) Run(g *globals) error {
	styles, err := g.catalog()
	if err != nil {
		return err
	}
	return g.print(styles.Styles(), func() {
		printTable(func(line func(string, ...any)) {
			line("id\tname\tlength\ttexture\tfringe")
			for _, s := range styles.Styles() {
				line("%s\t%s\t%s\t%s\t%s", s.ID, s.Name, s.Length, s.Texture, s.Fringe)
			}
		})
	})
}

type searchCommand struct {
	Text  []string `arg:"" optional:"" help:"The haircut, in the client's words."`
	Photo string   `placeholder:"FILE" help:"A photo of the haircut: JPEG, PNG, WebP or HEIC. Words win where they differ."`
	Top   int      `default:"3" help:"How many styles to list."`
}

func (c *searchCommand) Run(g *globals) error {
	if c.Top < 1 {
		return errors.New("--top must be 1 or more")
	}
	ask := catalog.Ask{Text: strings.Join(c.Text, " "), Top: c.Top}
	var seeing errgroup.Group
	seeing.Go(func() (err error) { ask.Seen, err = haircutIn(c.Photo); return err })
	open := g.searchable
	if ask.Text == "" {
		open = g.catalog
	}
	styles, err := open()
	if err = cmp.Or(seeing.Wait(), err); err != nil {
		return err
	}
	matches, err := styles.Answer(ask)
	if err != nil {
		return err
	}
	return g.print(matches, func() {
		printTable(func(line func(string, ...any)) {
			for _, m := range matches {
				line("%s\t%.1f\t%s", m.ID, m.Score, m.Caption)
			}
		})
	})
}
