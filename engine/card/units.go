package card

import (
	"fmt"
	"math"
)

// clipperRange is the length in mm up to which stylists speak in millimetres.
const clipperRange = 25

// Metric writes a length in mm as a stylist would.
func Metric(mm float64) string {
	if mm < clipperRange+0.5 {
		return fmt.Sprintf("%.0f mm", mm)
	}
	return fmt.Sprintf("%.1f cm", mm/10)
}

// Inches writes a length in mm as inches.
func Inches(mm float64) string { return fmt.Sprintf("%.1f in", mm/25.4) }

// MetricRange writes a range of lengths in mm with no unit, to stand beside Metric's text for its middle.
func MetricRange(middle, from, to float64) string {
	if middle < clipperRange+0.5 {
		return span("%.0f", from, to)
	}
	return rangeOf(from/10, to/10, 10)
}

// MetricUnit returns the unit that Metric gives a length in mm.
func MetricUnit(mm float64) string { return either(mm < clipperRange+0.5, "mm", "cm") }

// InchRange writes one to stand beside Inches.
func InchRange(from, to float64) string { return rangeOf(from/25.4, to/25.4, 4) }

func rangeOf(from, to, wholeFrom float64) string {
	if to < wholeFrom {
		return span("%.1f", from, to)
	}
	return span("%.0f", from, to)
}

func span(format string, from, to float64) string {
	low, high := fmt.Sprintf(format, from), fmt.Sprintf(format, to)
	if low == high {
		return low
	}
	return low + "–" + high
}

// rough writes a distance in metres in both units, no finer than a comb can place it.
func rough(metres float32) string {
	mm := math.Abs(float64(metres)) * 1000
	switch {
	case mm < 14.5:
		return fmt.Sprintf("%.0f mm (%s)", mm, Inches(mm))
	case mm < 100:
		mm = 5 * math.Round(mm/5)
	default:
		mm = 10 * math.Round(mm/10)
	}
	return fmt.Sprintf("%g cm (%s)", mm/10, Inches(mm))
}

// beside writes a height in metres over a landmark.
func beside(over float32, landmark string) string {
	switch {
	case over > 0.004:
		return rough(over) + " above " + landmark
	case over < -0.004:
		return rough(over) + " below " + landmark
	}
	return "at " + landmark
}

// sideOf names the side of the client that a distance along X is on.
func sideOf(x float32) string {
	if x < 0 {
		return "right"
	}
	return "left"
}

// counted writes a number of things.
func counted(n int, thing string) string {
	return fmt.Sprintf("%d %s%s", n, thing, either(n == 1, "", "s"))
}

// either chooses between two values, both of which are worked out first.
func either[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}
