// Package words splits what a client typed into words, and marks those that the
// client ruled out. Search and the copilot both start from it.
package words

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters in one request.
const MaxLength = 500

// Word is one word in lower case.
type Word struct {
	Text    string
	Negated bool
}

// Clause is the words between two breaks, such as commas or "and".
type Clause []Word

var (
	token       = regexp.MustCompile(`\d*[.,]\d+|\d+/\d+|\d[abc]\b|\d+s?|\pL+|[,.;!?"-]`)
	plainLetter = strings.NewReplacer("'", "", "’", "", "”", `"`, "″", `"`, "⁄", "/")
	fraction    = regexp.MustCompile(`\p{No}`)
	accent      = regexp.MustCompile(`\pM`)

	negations = strings.Fields("no not dont never without except avoid hate nothing neither nor cant wont isnt doesnt instead")
	breaks    = strings.Fields(", . ; ! ? but and then also plus")
	// Once it has an object, a negation ends at these too, as in "no fringe with long layers".
	fresh = strings.Fields("with just only")
)

// Check refuses a request that is empty or too long.
func Check(text string) error {
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return fmt.Errorf("the request has %d characters, and the limit is %d", length, MaxLength)
	}
	if strings.TrimSpace(text) == "" {
		return errors.New(`the request is empty; describe a haircut, such as "a bob with a fringe"`)
	}
	return nil
}

// Split returns the clauses of a text, without the words that only break or negate.
func Split(text string) (clauses []Clause) {
	text = fraction.ReplaceAllString(text, " $0") // or "1½" would become "11/2"
	text = plainLetter.Replace(accent.ReplaceAllString(norm.NFKD.String(strings.ToLower(text)), ""))
	for _, but := range []string{"anything but", "everything but", "rather than", "get rid of"} {
		text = strings.ReplaceAll(text, but, " except ")
	}
	text = strings.NewReplacer("#", " number ", "and a half", " half", "salt and pepper", "salt pepper", "salt-and-pepper", "salt pepper").Replace(text)
	var clause Clause
	negated := false
	for _, word := range append(token.FindAllString(text, -1), ".") {
		switch {
		case slices.Contains(breaks, word):
			if len(clause) > 0 {
				clauses = append(clauses, clause)
			}
			clause, negated = nil, false
		case slices.Contains(negations, word):
			negated = true
		case word != "-":
			if last := len(clause) - 1; last >= 0 && clause[last].Negated && clause[last].Text != "to" && slices.Contains(fresh, word) {
				negated = false
			}
			clause = append(clause, Word{word, negated})
		}
	}
	return clauses
}

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}
