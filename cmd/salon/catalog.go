package main

import (
	"errors"
	"strings"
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
	Text []string `arg:"" optional:"" help:"The haircut, in the client's words."`
	Top  int      `default:"3" help:"How many styles to list."`
}

func (c *searchCommand) Run(g *globals) error {
	if c.Top < 1 {
		return errors.New("--top must be 1 or more")
	}
	styles, err := g.searchable()
	if err != nil {
		return err
	}
	matches, err := styles.Search(strings.Join(c.Text, " "), c.Top)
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
