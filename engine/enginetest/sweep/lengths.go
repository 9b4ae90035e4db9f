package main

import (
	"errors"
	"fmt"

	"github.com/google/renameio/v2"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/catalog/gauge"
	"digitalsalon/engine/head"
)

// writeLengths measures the styles that have no length yet, and those of the cuts
// that are named.
func writeLengths(path string, heads *head.Source, cuts [][]catalog.Entry, named func([]catalog.Entry) bool) error {
	var all []catalog.Entry
	due := 0
	for _, cut := range cuts {
		for _, e := range cut {
			if e.Traits.Guessed || named(cut) {
				e.Length, due = "", due+1
			}
			all = append(all, e)
		}
	}
	fmt.Printf("Measuring %d of the %d styles of %d cuts.\n", due, len(all), len(cuts))
	errs := make([]error, len(all))
	byFace(all, func(i int) {
		if all[i].Length != "" {
			return
		}
		style, err := all[i].Style()
		if err == nil {
			all[i].Length, err = gauge.FallsInFull(heads, style.Recipe)
		}
		errs[i] = err
	})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return renameio.WriteFile(path, []byte(catalog.LengthsFile(all)), 0o644)
}
