package copilot

import (
	"slices"
	"strconv"
	"strings"
)

var (
	millimetresIn = map[string]float64{
		"mm": 1, "millimetre": 1, "millimeter": 1, "cm": 10, "centimetre": 10, "centimeter": 10,
		"inch": 25.4, "inche": 25.4, `"`: 25.4,
	}
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// namesALength reports whether a number is what should be left, as in "to 10 cm".
func namesALength(c clause) bool {
	for i := 1; i < len(c); i++ {
		if c[i-1].Text == "to" && (number(c[i].Text) > 0 || listed("a an about", c[i].Text)) {
			return true
		}
	}
	return false
}

// measure returns the length in mm that a clause names. Without a unit it gives
// TrimStep, or 0 if there is a number all the same.
func measure(c clause) (mm float64, hasUnit bool) {
	var count float64
	for i, word := range c {
		if unit, ok := millimetresIn[strings.TrimSuffix(word.Text, "s")]; ok {
			if count == 0 && i > 0 && listed("a an", c[i-1].Text) {
				count = 1
			}
			if i+1 < len(c) && c[i+1].Text == "half" { // "an inch and a half"
				count += 0.5
			}
			return count * unit, true
		}
		// Only a fraction, or the five of "twenty five", adds to a number. "2 or 3 inches" is left unclear.
		n := number(word.Text)
		if n >= 1 && count != 0 && (n > 9 || i == 0 || !listed("twenty thirty", c[i-1].Text)) {
			return 0, true
		}
		count += n
	}
	if count != 0 {
		return 0, false
	}
	return TrimStep, false
}

func isNumber(word string) bool {
	return number(word) > 0 && word != "couple" || word == "0" || word == "zero"
}

func number(word string) float64 {
	if n := slices.Index(numberWords, word); n >= 0 {
		return float64(n)
	}
	if above, below, ok := strings.Cut(word, "/"); ok && number(below) > 0 {
		return number(above) / number(below)
	}
	if n, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64); err == nil && word[0] <= '9' {
		return n
	}
	return map[string]float64{"half": 0.5, "quarter": 0.25, "couple": 2, "fifteen": 15, "twenty": 20, "thirty": 30, "few": 3}[word]
}
