package card

import (
	"fmt"
	"math"
)

// clipperRange is the length in mm up to which stylists speak in millimetres.
const clipperRange = 25

// Metric writes a length in mm as a stylist would, no finer than it can be cut.
func Metric(mm float64) string {
	if clipperLength(mm) {
		return fmt.Sprintf("%.0f mm", mm)
	}
	return centimetres(mm) + " cm"
}

func clipperLength(mm float64) bool { return mm < clipperRange+0.5 }

// coarse rounds mm to half a centimetre up to 10 cm, and to a whole one beyond.
func coarse(mm float64) float64 {
	step := either(mm < 100, 5.0, 10)
	return step * math.Round(mm/step)
}

func centimetres(mm float64) string { return fmt.Sprintf("%g", coarse(mm)/10) }

// Inches writes the length that Metric gives as inches.
func Inches(mm float64) string { return inches(either(clipperLength(mm), mm, coarse(mm))) + " in" }

// inches writes eighths up to an inch, as guards go, then quarters, halves and whole ones.
func inches(mm float64) string {
	in, step := mm/25.4, 8.0 // eighths
	switch {
	case in > 1.0/32 && in < 3.0/32:
		return "1/16"
	case in < 1:
		step = 1
	case in < 4:
		step = 2
	case in < 8:
		step = 4
	}
	eighths := step * math.Round(8/step*max(in, 0))
	whole, part := math.Floor(eighths/8), []string{"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"}[int(math.Mod(eighths, 8))]
	if whole == 0 && part != "" {
		return part
	}
	return fmt.Sprintf("%.0f%s", whole, part)
}

// both writes a length in mm in both units.
func both(mm float64) string { return fmt.Sprintf("%s (%s)", Metric(mm), Inches(mm)) }

// MetricRange writes a range of lengths in mm with no unit, to stand beside Metric's text for its middle.
func MetricRange(middle, from, to float64) string {
	if clipperLength(middle) {
		return span(fmt.Sprintf("%.0f", from), fmt.Sprintf("%.0f", to))
	}
	return span(centimetres(from), centimetres(to))
}

// MetricSpan writes a range of lengths in mm with its unit.
func MetricSpan(from, to float64) string {
	if clipperLength(to) || from < 10 && to < 50 {
		return MetricRange(0, from, to) + " mm"
	}
	return MetricRange(to, from, to) + " cm"
}

func span(low, high string) string { return either(low == high, low, low+"–"+high) }

// rough writes a distance in metres in both units, no finer than a comb can place it.
func rough(metres float32) string {
	mm := math.Abs(float64(metres)) * 1000
	if mm < 14.5 {
		return both(mm)
	}
	return fmt.Sprintf("%s cm (%s)", centimetres(mm), Inches(coarse(mm)))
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
