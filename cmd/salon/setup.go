package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"digitalsalon/provisioning/setup"
)

type setupCommand struct{ portraitFlags }

func (c *setupCommand) Run(ctx context.Context, g *globals) error {
	cache, err := setup.DefaultCache()
	if err != nil {
		return err
	}
	export, err := c.agreed(cache)
	if err != nil {
		return err
	}
	var faults []error
	fetched, parts := map[string]bool{}, setup.Manifest()
	for _, item := range setup.CUDARuntime() {
		if export != nil && setup.HasCard() {
			parts = append(parts, item)
		}
	}
	for i, part := range parts {
		name, source := part.About()
		fmt.Fprintf(os.Stderr, "[%d/%d] %s (%s)\n", i+1, len(parts), name, source)
		if fetched[name], err = cache.Install(ctx, part, os.Stderr); err != nil {
			faults = append(faults, fmt.Errorf("cannot install the %s: %w", name, err))
		}
		if ctx.Err() != nil {
			return errors.New("set-up was interrupted; run `salon setup` again to carry on")
		}
	}
	fmt.Fprintln(os.Stderr, "Building the search index")
	if err := g.buildIndex(ctx); err != nil {
		faults = append(faults, fmt.Errorf("cannot build the search index: %w", err))
	}
	if export != nil {
		faults = append(faults, c.exportPortrait(ctx, export))
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return g.print(map[string]any{"cache": cache.Dir, "fetched": fetched}, func() { fmt.Println("Everything is installed and verified in", cache.Dir) })
}
