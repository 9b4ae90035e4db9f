package main

import (
	"context"
	"fmt"
	"os"

	"digitalsalon/provisioning/setup"
)

type setupCommand struct{}

func (*setupCommand) Run(ctx context.Context, g *globals) error {
	cache, err := setup.DefaultCache()
	if err != nil {
		return err
	}
	fetched, items := map[string]bool{}, setup.Manifest()
	for i, item := range items {
		fmt.Fprintf(os.Stderr, "[%d/%d] %s (%s)\n", i+1, len(items), item.Name, item.Requirement)
		if fetched[item.Name], err = cache.Install(ctx, item, os.Stderr); err != nil {
			return fmt.Errorf("cannot install the %s: %w", item.Name, err)
		}
	}
	return g.print(map[string]any{"cache": cache.Dir, "fetched": fetched}, func() { fmt.Println("Everything is installed and verified in", cache.Dir) })
}
