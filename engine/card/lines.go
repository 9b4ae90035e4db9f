package card

import (
	"fmt"
	"math"
	"slices"
)

const (
	mostLines = 5  // guards that a barber sets before blending
	lineGap   = 10 // mm; closer lines cannot be told apart on a head
	plateau   = 25 // mm of height; a guard that covers as much is no mere part of a blend
)

// MainLines returns ladders with only the steps that a barber would set as lines, and blend between. All keep their first
// step and any plateau. Whole guards are then added to all at once, so that a line runs on round the head.
func MainLines(ladders []Ladder) []Ladder {
	kept, numbers := make([][]bool, len(ladders)), map[float64]bool{}
	for i, ladder := range ladders {
		kept[i] = make([]bool, len(ladder.Steps))
		for k, step := range ladder.Steps {
			if k == 0 || step.UpTo-ladder.Steps[k-1].UpTo >= plateau {
				kept[i][k], numbers[step.Guard.Number] = true, true
			}
		}
	}
	for _, number := range []float64{1, 2, 4, 3, 6, 8, 5, 7, 1.5, 0.5, 0} {
		highest, found, crowded := make([]int, len(ladders)), 0, 0
		for i, ladder := range ladders {
			if highest[i] = ladder.highest(number); highest[i] >= 0 {
				found++
				crowded += either(ladder.crowds(highest[i], kept[i]), 1, 0)
			}
		}
		// The odd guards only fill out a short list.
		room := len(numbers) < either(number == 1 || math.Mod(number, 2) == 0 || number == 3, mostLines, 3)
		if !numbers[number] && (!room || found == 0 || crowded > 0) {
			continue
		}
		numbers[number] = true
		for i, k := range highest {
			if k >= 0 && !ladders[i].crowds(k, kept[i]) {
				kept[i][k] = true
			}
		}
	}
	main := make([]Ladder, len(ladders))
	for i, ladder := range ladders {
		main[i].Place = ladder.Place
		for k, step := range ladder.Steps {
			if kept[i][k] {
				main[i].Steps = append(main[i].Steps, step)
			}
		}
	}
	return main
}

// highest returns the index of the last step with a guard, or -1.
func (l Ladder) highest(number float64) int {
	for k, step := range slices.Backward(l.Steps) {
		if step.Guard.Number == number {
			return k
		}
	}
	return -1
}

// crowds reports whether a step ends too near another that is kept.
func (l Ladder) crowds(k int, kept []bool) bool {
	for other, step := range l.Steps {
		if other != k && kept[other] && math.Abs(step.UpTo-l.Steps[k].UpTo) < lineGap {
			return true
		}
	}
	return false
}

// Mark is a height as it is found on a head.
type Mark struct{ Offset, From string }

// Mark places the end of a step by the top of the ear or, low at the back, by the occipital bone.
func (l Ladder) Mark(s Step) Mark {
	over, from := s.UpTo, "ear top"
	if l.Place == "back" && over <= occipital {
		over, from = over-occipital, "occipital bone"
	}
	if over == 0 {
		return Mark{"level with", from}
	}
	return Mark{fmt.Sprintf("%g cm %s", math.Abs(over)/10, either(over > 0, "above", "below")), from}
}
