// Command sweep grows the built-in styles. It checks them all for `make sweep`, and
// with -lengths it writes where they fall, for `make lengths`. Arguments limit it to
// the recipes with those IDs.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/provisioning/setup"
)

func main() {
	debug.SetGCPercent(400)
	lengths := flag.String("lengths", "", "write this file of lengths, and check nothing")
	flag.Parse()
	if err := run(*lengths, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "sweep:", err)
		os.Exit(1)
	}
}

func run(lengths string, ids []string) error {
	cache, err := setup.DefaultCache()
	if err != nil {
		return err
	}
	files, err := cache.Open(setup.Head())
	if err != nil {
		return err
	}
	styles, err := catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths})
	if err != nil {
		return err
	}
	var cuts [][]catalog.Entry // each recipe's styles, its own first
	for _, e := range styles.Styles() {
		if e.Choice.Changes() == 0 {
			cuts = append(cuts, nil)
		}
		cuts[len(cuts)-1] = append(cuts[len(cuts)-1], e)
	}
	for _, id := range ids {
		if id != "all" && !slices.ContainsFunc(cuts, func(cut []catalog.Entry) bool { return cut[0].ID == id }) {
			return fmt.Errorf("there is no recipe %q", id)
		}
	}
	named := func(cut []catalog.Entry) bool { return slices.Contains(ids, cut[0].ID) || slices.Contains(ids, "all") }
	if lengths != "" {
		return writeLengths(lengths, head.MakeHuman(files), cuts, named)
	}
	return sweep(head.MakeHuman(files), slices.DeleteFunc(cuts, func(cut []catalog.Entry) bool { return len(ids) > 0 && !named(cut) }))
}
