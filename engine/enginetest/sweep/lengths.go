package main

import (
	"errors"
	"fmt"

	"github.com/google/renameio/v2"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/catalog/gauge"
	"digitalsalon/engine/head"
)

// writeLengths measures the styles that have no length yet, or every one. Those of
// the cuts that are named it measures in full.
func writeLengths(path string, heads *head.Source, cuts [][]catalog.Entry, every bool, named func([]catalog.Entry) bool) error {
	var all []catalog.Entry
	due, inFull := 0, map[string]bool{}
	for _, cut := range cuts {
		for _, e := range cut {
			if inFull[e.ID] = named(cut); e.Traits.Guessed || every || inFull[e.ID] {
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
		measure := gauge.Falls
		if inFull[all[i].ID] {
			measure = gauge.FallsInFull
		}
		style, err := all[i].Style()
		if err == nil {
			all[i].Length, err = measure(heads, style.Recipe)
		}
		errs[i] = err
	})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return renameio.WriteFile(path, []byte(catalog.LengthsFile(all)), 0o644)
}
