package catalog

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"digitalsalon/engine/look"
)

// lengths holds where hair falls, by the Shape of its recipe.
type lengths map[string]string

// LengthsFile writes where styles fall, as a line of shape and length for each.
func LengthsFile(styles []Entry) string {
	var file strings.Builder
	for _, e := range styles {
		file.WriteString(e.Shape + " " + e.Length + "\n")
	}
	return file.String()
}

func parseLengths(files ...string) lengths {
	known := lengths{}
	for line := range strings.Lines(strings.Join(files, "\n")) {
		if shape, falls, _ := strings.Cut(strings.TrimSpace(line), " "); slices.Contains(look.Falls(), falls) {
			known[shape] = falls
		}
	}
	return known
}

// measureSoon measures the salon's new styles for as long as a start can wait.
func (s Source) measureSoon(files []*file, known lengths) {
	const patience = 1500 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s.measure(ctx, files, known, 0)
}

// Settle measures, at an easy pace, the salon's styles whose lengths Open had to
// guess, and stores them for the next Open.
func (c *Catalog) Settle(ctx context.Context) {
	files := make([]*file, len(c.files))
	known := parseLengths(c.source.Lengths)
	for i, f := range c.files {
		files[i] = new(*f)
		for _, e := range f.Styles {
			if !e.Traits.Guessed {
				known[e.Shape] = e.Length
			}
		}
	}
	if c.source.measure(ctx, files, known, 4) {
		c.source.store(files)
	}
}

// measure replaces guesses until the context ends, and reports whether there were
// any. After each it rests for a multiple of the time that it took.
func (s Source) measure(ctx context.Context, files []*file, known lengths, rest time.Duration) (measured bool) {
	for _, f := range files {
		if s.Measure == nil || ctx.Err() != nil || !f.Stamp.Own || !slices.ContainsFunc(f.Styles, func(e Entry) bool { return e.Traits.Guessed }) {
			continue
		}
		plain, err := f.recipe()
		for _, e := range f.Styles {
			if err != nil || ctx.Err() != nil || known[e.Shape] != "" {
				continue
			}
			start, r := time.Now(), plain.Varied(e.Choice)
			if falls, err := s.Measure(r); err == nil { // Whoever grows it next reports any fault.
				known[r.Shape()], measured = falls, true
			}
			select {
			case <-time.After(rest * time.Since(start)):
			case <-ctx.Done():
			}
		}
		f.read(known)
	}
	return measured
}

// guessLength says roughly where hair falls, from a recipe's numbers and a typical head.
func guessLength(r look.Recipe) string {
	dry, l := 1-r.Curl().Shrinkage, r.Length
	drop := dry*max(l.Top, (l.Sides+l.Back)/2+40) - 45 // mm below the top of the head
	switch {
	case r.Falls != "":
		return r.Falls
	case r.Braid.Kind != "":
		drop = 90 + r.Braid.Length
	case r.Tie.At == "" && dry*max(l.Top, l.Back) <= 25:
		return "clipped"
	case r.Finish.Comb == "out" || r.Finish.Comb == "up":
		return "short"
	case r.Tie.At != "" && !r.Tie.Half:
		hangs := cmp.Or(r.Tie.Length, dry*l.Top-120)
		if r.Tie.Into == "bun" || r.Tie.Into == "puff" || r.Tie.Into == "roll" {
			hangs = 0
		}
		drop = map[string]float32{"crown": 10, "back": 80, "nape": 150}[r.Tie.At] + hangs
	case r.Perimeter.At != "":
		drop = min(drop+40, map[string]float32{"brow": 90, "ear": 100, "lobe": 150, "lip": 180, "chin": 220, "shoulder": 300}[r.Perimeter.At]+r.Perimeter.Below)
	}
	beyond, _ := slices.BinarySearch([]float32{95, 150, 245, 310}, drop)
	return look.Falls()[1+beyond]
}
