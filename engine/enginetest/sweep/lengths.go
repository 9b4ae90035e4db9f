package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/renameio/v2"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/catalog/gauge"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// writeLengths measures the styles that have no length yet, and all those of the cuts
// that are named.
func writeLengths(path string, heads *head.Source, cuts [][]catalog.Entry, named func([]catalog.Entry) bool) error {
	var due []*catalog.Entry
	for _, cut := range cuts {
		for i := range cut {
			if cut[i].Traits.Guessed || named(cut) {
				due = append(due, &cut[i])
			}
		}
	}
	all := slices.Concat(cuts...)
	fmt.Printf("Measuring %d of the %d styles of %d cuts.\n", len(due), len(all), len(cuts))
	errs := make([]error, len(due))
	kernel.ForEach(len(due), func(i int) {
		style, err := due[i].Style()
		if err == nil {
			due[i].Length, err = gauge.Falls(heads, style.Recipe)
		}
		errs[i] = err
	})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return renameio.WriteFile(path, []byte(catalog.LengthsFile(slices.Concat(cuts...))), 0o644)
}
