package catalog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/words"
)

var (
	numerals = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	units    = map[string]float64{
		"mm": 1, "millimetre": 1, "millimeter": 1, "cm": 10, "centimetre": 10, "centimeter": 10, "inch": 25.4, "inche": 25.4, `"`: 25.4, "foot": 305, "feet": 305,
	}
)

// measureAt returns what a guard or a length at one place in a clause asks for, and how
// many words it takes. An amount to take off, or the size of a curl, asks for an empty list.
func measureAt(clause words.Clause, at int) (asks []string, length int) {
	if at+1 >= len(clause) {
		return nil, 0
	}
	var mm float64
	first, second := clause[at].Text, clause[at+1].Text
	if size, ok := number(second); ok && first == "number" && size <= 8 {
		guard, _ := hair.GuardNumbered(size)
		mm = guard.MM
	} else if count, ok := number(first); ok {
		mm = count * units[strings.TrimSuffix(second, "s")]
	}
	if !(mm > 0) {
		return nil, 0
	}
	// The nearest word that places it decides, and one that follows comes first.
	around := slices.Clone(clause[:at])
	slices.Reverse(around)
	for _, word := range slices.Concat(clause[at+2:min(at+5, len(clause))], around[:min(2, len(around))]) {
		switch word.Text {
		case "off", "shorter", "longer", "radius", "diameter", "wide", "thick", "barrel", "trim", "below", "past", "above":
			return []string{}, 2
		case "side", "sides", "back":
			return []string{"sides:clipped", fmt.Sprint("~side:", mm)}, 2
		case "top":
			return []string{fmt.Sprint("top:", mm)}, 2
		}
	}
	switch {
	case mm <= 100:
		return []string{fmt.Sprint("top:", mm)}, 2
	case mm <= 180:
		return []string{"length:ear,short"}, 2
	case mm <= 280:
		return []string{"length:chin"}, 2
	case mm <= 380:
		return []string{"length:shoulder"}, 2
	}
	return []string{"length:long"}, 2
}

func number(word string) (float64, bool) {
	if i := slices.Index(numerals, word); i >= 0 {
		return float64(i), true
	}
	n, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	return n, err == nil && n < 1e4
}
