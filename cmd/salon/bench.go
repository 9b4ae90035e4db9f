package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"digitalsalon/engine/bench"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/portrait"
	"digitalsalon/provisioning/imagemodel"
)

type benchCommand struct {
	Name string `arg:"" optional:"" help:"A benchmark, such as sim/long-curly, or a group, such as sim."`
}

func (c *benchCommand) Run(g *globals) error {
	var only kernel.Backend
	if g.Backend != "" {
		only = backend
	}
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	styles, err := g.catalog()
	if err != nil {
		return err
	}
	var results []bench.Result
	setting := bench.Setting{Heads: heads(), Catalog: styles, Learn: func() { learn(context.Background(), styles, settings, 0) }}
	setting.Darkroom = func() (*portrait.Darkroom, error) {
		darkroom, err := openDarkroom(settings, runtime.NumCPU())
		if errors.Is(err, imagemodel.ErrNone) {
			warn(err)
			return nil, nil
		}
		return darkroom, err
	}
	err = bench.Run(setting, c.Name, only, func(r bench.Result) {
		if results == nil {
			g.sayBackend()
		}
		var ratio string
		if last := len(results) - 1; last >= 0 && results[last].Name == r.Name {
			ratio = fmt.Sprintf("  %.1f× %s", results[last].MS/r.MS, results[last].Backend)
		}
		if results = append(results, r); !g.JSON {
			load := fmt.Sprintf("%-6s %6d strands × %3d points", r.Backend, r.Strands, r.Points)
			if strings.HasPrefix(r.Name, "portrait") && r.Strands == 0 {
				load = string(r.Backend)
			} else if r.Strands == 0 {
				load = fmt.Sprintf("%13d styles", len(styles.Styles()))
			}
			fmt.Printf("%-24s %-34s %9.2f ms%s\n", r.Name, load, r.MS, ratio)
		}
	})
	if err != nil {
		return err
	}
	return g.print(results, func() {})
}
