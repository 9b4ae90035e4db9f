// Package check compares a card with the kernels' Go source, kernel by kernel and
// over whole frames. Start at Run.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"digitalsalon/assets"
	"digitalsalon/engine/bench"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/cuda"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// styles has loose hair, and braids with held and led locks and with bands.
var styles = []string{"wavy-lob", "fulani-braids"}

// DrawBlocks and DrawTiles round differently, and leave out different hair as hidden.
const mostMeanDifference = 0.05 // of 255

// Catalog returns the built-in styles.
func Catalog() (*catalog.Catalog, error) {
	return catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths})
}

func looks(ids []string) (all []look.Look, err error) {
	styles, err := Catalog()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		style, err := styles.Find(id)
		if err != nil {
			return nil, err
		}
		all = append(all, look.Of(style.Recipe))
	}
	return all, nil
}

// BuildHeads builds each head that Run and the benchmarks use.
func BuildHeads(heads *head.Source) error {
	all, err := looks(slices.Concat(styles, bench.Styles()))
	for _, l := range all {
		_, fault := heads.Head(l.Person())
		err = errors.Join(err, fault)
	}
	return err
}

// Run writes a report, and returns an error if the card differs. It leaves the card as the CUDA back end.
func Run(card *cuda.Card, heads *head.Source, report io.Writer) error {
	all, err := looks(styles)
	if err != nil {
		return err
	}
	shadowed := &shadow{Card: card, results: map[string]*KernelResult{}}
	defer kernel.UseCard(card)
	kernel.UseCard(shadowed)
	var faults []error
	for _, l := range all {
		shadowed.turns = map[string]int{}
		got, err := act(heads, kernel.CUDA, l)
		want, other := act(heads, kernel.Scalar, l)
		if err = cmp.Or(card.Fault(), err, other); err != nil {
			faults = append(faults, err)
			break
		}
		for i, frame := range got {
			mean, name := meanDifference(frame.picture, want[i].picture), l.Recipe.ID+"/"+frame.name
			fmt.Fprintf(report, "frame   %-24s differs by %.4f of 255\n", name, mean)
			if mean > mostMeanDifference {
				faults = append(faults, fmt.Errorf("the frame %s differs", name))
			}
		}
	}
	for _, name := range card.Kernels() {
		r := cmp.Or(shadowed.results[name], new(KernelResult))
		fmt.Fprintf(report, "kernel  %-24s %d of %d words differ, in %d of its %d launches\n", name, r.Wrong, r.Words, r.Compared, r.Launches)
		if r.Wrong > 0 {
			faults = append(faults, fmt.Errorf("the kernel %s differs", name))
		} else if r.Compared == 0 && len(faults) == 0 {
			faults = append(faults, fmt.Errorf("the kernel %s never ran", name))
		}
	}
	if faults != nil {
		return errors.Join(faults...)
	}
	kernel.UseCard(card)
	return steadiness(card, heads, all[0], report)
}

func meanDifference(a, b *image.RGBA) float64 {
	sum := 0
	for i, level := range a.Pix {
		sum += int(max(level, b.Pix[i]) - min(level, b.Pix[i]))
	}
	return float64(sum) / (0.75 * float64(len(a.Pix)))
}
