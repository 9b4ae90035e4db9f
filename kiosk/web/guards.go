package web

import (
	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
)

// rung is one guard, and the heights up to which each ladder has it.
type rung struct {
	Guard hair.Guard
	Marks [][]card.Mark
}

// rungsOf lays the main lines of ladders side by side.
func rungsOf(ladders []card.Ladder) (rungs []rung) {
	ladders = card.MainLines(ladders)
	for _, guard := range hair.Guards() {
		r, used := rung{guard, make([][]card.Mark, len(ladders))}, false
		for i, ladder := range ladders {
			for _, step := range ladder.Steps {
				if step.Guard == guard {
					r.Marks[i], used = append(r.Marks[i], ladder.Mark(step)), true
				}
			}
		}
		if used {
			rungs = append(rungs, r)
		}
	}
	return rungs
}

// band is one guard on the head diagram's profile, in its units.
type band struct {
	X, Y, Width, Height float64
	Depth               float64 // of its shade, from 0 to 1
}

// bandsOf lays out the guards on the client's left and at the back.
func bandsOf(ladders []card.Ladder) (bands []band) {
	const earTop, perMM, ridge, nape = 88, 0.62, 56, 156
	for _, ladder := range ladders {
		across, shown := map[string][2]float64{"sides": {220, 82}, "left": {220, 82}, "back": {302, 50}}[ladder.Place]
		below := float64(nape)
		for _, step := range ladder.Steps {
			if top := max(earTop-perMM*step.UpTo, ridge); shown && top < below {
				bands, below = append(bands, band{X: across[0], Y: top, Width: across[1], Height: below - top, Depth: min(step.Guard.Number/6, 1)}), top
			}
		}
	}
	return bands
}
