package main

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// sweep prints a line for each kind of fault in each cut, and fails if there are any.
func sweep(heads *head.Source, cuts [][]catalog.Entry) error {
	all := slices.Concat(cuts...)
	fmt.Printf("Growing %d styles of %d cuts.\n", len(all), len(cuts))
	faults, failed := make([][]string, len(all)), 0
	byFace(all, func(i int) { faults[i] = check(heads, all[i]) })
	h, err := heads.Head(head.Person{Face: head.FaceIDs()[0]})
	if err != nil {
		return err
	}
	for _, cut := range cuts {
		for i, twin := range twins(h, cut) {
			if twin != "" {
				faults[i] = append(faults[i], "same shape: as "+twin)
			}
			if len(faults[i]) > 0 {
				failed++
			}
		}
		report(cut, faults)
		faults = faults[len(cut):]
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d styles failed", failed, len(all))
	}
	fmt.Println("All passed.")
	return nil
}

// byFace runs a job for each style in parallel, a face at a time, as only a few heads are kept.
func byFace(styles []catalog.Entry, do func(index int)) {
	for _, face := range head.FaceIDs() {
		kernel.ForEach(len(styles), func(i int) {
			if styles[i].Traits.Face == face {
				do(i)
			}
		})
	}
}

// check returns a style's faults, each as "kind: detail".
func check(heads *head.Source, entry catalog.Entry) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	style, err := entry.Style()
	if err != nil {
		return []string{"unread: " + err.Error()}
	}
	l := look.Of(style.Recipe)
	h, err := heads.Head(l.Person())
	if err != nil {
		return []string{"not grown: " + err.Error()}
	}
	grown := groom.Grow(h, l, groom.Density{}).After(nil)
	if err := enginetest.HairFault(h, grown); err != nil {
		fault("%v", err)
	}
	if n := grown.Count(); n < 10000 || n > 80000 {
		fault("strands: %d", n)
	}
	if n := len(strings.Fields(entry.Caption)); n > look.MaxCaption {
		fault("caption: %d words", n)
	}
	measured := card.Measure(h, grown, l.Colour)
	if entry.Traits.Guessed {
		fault("unmeasured: run `make lengths`")
	} else if measured.Falls != entry.Length {
		fault("length: listed as %s, grows %s; give its recipe to `make lengths CUTS=`", entry.Length, measured.Falls)
	}
	// The top of the card takes in the blend with the sides, so its median may be less;
	// and far less where only a ridge is left long.
	ridge := l.Recipe.Finish.Comb == "centre" || l.Recipe.Undercut.Area == "strip"
	if top, said := measured.Zones["top"], float64(l.Recipe.StatedTop()); said > 0 && (top.Longest < 0.9*said || top.Stretched > 1.25*said+1 || !ridge && top.Stretched < 0.6*said) {
		fault("top: said to be %.0f mm, grows %.0f (%.0f to %.0f)", said, top.Stretched, top.Shortest, top.Longest)
	}
	return faults
}

// report prints the first style with each kind of fault, and how many more have it.
func report(cut []catalog.Entry, faults [][]string) {
	var kinds []string
	first, count := map[string]string{}, map[string]int{}
	for i := range cut {
		for _, fault := range faults[i] {
			kind, _, _ := strings.Cut(fault, ":")
			if count[kind]++; count[kind] == 1 {
				kinds, first[kind] = append(kinds, kind), cut[i].ID+": "+fault
			}
		}
	}
	for _, kind := range kinds {
		fmt.Printf("%s (%d of %d styles)\n", first[kind], count[kind], len(cut))
	}
}
