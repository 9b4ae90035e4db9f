package speech

import (
	_ "embed"
	"fmt"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hair"
)

//go:embed vocabulary.txt
var vocabulary string

// Vocabulary returns what clients say at a salon that offers some cuts, so a salon's own names are heard too.
func Vocabulary(cuts []catalog.Entry) (phrases []string) {
	for line := range strings.Lines(vocabulary) {
		if !strings.HasPrefix(line, "#") {
			phrases = append(phrases, strings.Split(line, ",")...)
		}
	}
	for _, cut := range cuts {
		phrases = append(phrases, cut.Name)
	}
	for _, colour := range hair.Palette() {
		phrases = append(phrases, colour.Name)
	}
	for number, word := range strings.Fields("zero one two three four five six seven eight") {
		phrases = append(phrases, "number "+word, fmt.Sprint("number ", number))
		for _, letter := range "abc" {
			if number >= 1 && number <= 4 {
				phrases = append(phrases, fmt.Sprintf("%d%c", number, letter), fmt.Sprintf("%s %c", word, letter))
			}
		}
	}
	return phrases
}
