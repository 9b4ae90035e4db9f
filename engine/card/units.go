package card

import "fmt"

// clipperRange is the length in mm up to which stylists speak in millimetres.
const clipperRange = 25

// Metric writes a length in mm as a stylist would.
func Metric(mm float64) string {
	if mm < clipperRange {
		return fmt.Sprintf("%.0f mm", mm)
	}
	return fmt.Sprintf("%.1f cm", mm/10)
}

// Inches writes a length in mm as inches.
func Inches(mm float64) string { return fmt.Sprintf("%.1f in", mm/25.4) }

// Span writes a range of lengths in mm.
func Span(from, to float64) string {
	if from < clipperRange && to < 100 {
		return fmt.Sprintf("%.0f–%.0f mm", from, to)
	}
	return fmt.Sprintf("%.0f–%.0f cm", from/10, to/10)
}
