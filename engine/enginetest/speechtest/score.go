package speechtest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Score counts the errors in transcripts. Case, punctuation, digits for numbers and American
// spellings are not errors; a plural for a singular, or one word heard as two, is.
type Score struct {
	Words, Errors           int
	Terms, TermsHeard       int
	Requests, RequestsRight int
}

var (
	word      = regexp.MustCompile(`[\pL\d']+`)
	term      = regexp.MustCompile(`\[(.*?)\]`)
	spellings = map[string]string{
		"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "center": "centre", "centimeters": "centimetres",
		"cm": "centimetres", "mustache": "moustache", "blond": "blonde", "ombré": "ombre",
	}
)

func wordsOf(text string) []string {
	words := word.FindAllString(strings.ToLower(text), -1)
	for i, w := range words {
		if usual, ok := spellings[w]; ok {
			words[i] = usual
		}
	}
	return words
}

// Plain returns a request without its brackets.
func Plain(request string) string { return term.ReplaceAllString(request, "$1") }

// Add scores what was heard against a request with its salon words in [brackets], and reports whether it is right.
func (s *Score) Add(request, heard string) bool {
	want, got := wordsOf(request), wordsOf(heard)
	all := slices.Concat(want, got)
	lettered := func(words []string) (letters string) { // one for each different word
		for _, w := range words {
			letters += string(rune('0' + slices.Index(all, w)))
		}
		return letters
	}
	errors := levenshtein.ComputeDistance(lettered(want), lettered(got))
	s.Words, s.Errors, s.Requests = s.Words+len(want), s.Errors+errors, s.Requests+1
	for _, marked := range term.FindAllString(request, -1) {
		if s.Terms++; strings.Contains(lettered(got), lettered(wordsOf(marked))) {
			s.TermsHeard++
		}
	}
	if errors == 0 {
		s.RequestsRight++
	}
	return errors == 0
}

// ErrorRate is the words that were changed, lost or added, as a share of those said.
func (s Score) ErrorRate() float64 { return float64(s.Errors) / float64(s.Words) }

func (s Score) String() string {
	return fmt.Sprintf("word errors %.1f%% of %d; salon words %d of %d; whole requests %d of %d",
		100*s.ErrorRate(), s.Words, s.TermsHeard, s.Terms, s.RequestsRight, s.Requests)
}
