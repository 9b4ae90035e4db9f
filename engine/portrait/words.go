package portrait

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"digitalsalon/engine/words"
)

// MaxWords is the most characters that a client may add to a prompt.
const MaxWords = 200

// ErrUnsuitable is the answer to words that have no place on a public screen.
var ErrUnsuitable = errors.New("those words aren't suitable for a portrait here; try a place, clothes or a mood")

//go:embed words.txt
var wordList string

// kinds gives the section of words.txt that each word is in.
var kinds = sync.OnceValue(func() map[string]string {
	kinds, section := map[string]string{}, ""
	for line := range strings.Lines(wordList) {
		if heading, ok := strings.CutPrefix(line, "["); ok {
			section = strings.TrimRight(heading, "]\r\n")
		} else if !strings.HasPrefix(line, "#") {
			for word := range strings.FieldsSeq(line) {
				kinds[word] = section
			}
		}
	}
	return kinds
})

func kindOf(word string) string {
	for _, ending := range []string{"", "s", "es"} {
		if kind := kinds()[strings.TrimSuffix(word, ending)]; kind != "" {
			return kind
		}
	}
	return ""
}

// Wishes is what may be used of a client's words.
type Wishes struct {
	Who     string   // "woman", "man", "person" or empty
	Phrases []string // for the prompt
	Dressed bool     // they name a garment
	Placed  bool     // they name a place
	LeftOut []string
}

var (
	disguises = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "@", "a", "5", "s", "$", "s", "7", "t")
	teeShirt  = regexp.MustCompile(`(?i)\bt[- ]shirt`)
	undressed = regexp.MustCompile(`(?i)\b(wear\w*|dressed in) (nothing|only|just)\b|\bnothing on\b|\b(no|not|without|off)\b[^,.;]*\b(cloth\w*|wear\w*|dressed|top)\b|\b(cloth\w*|top) off\b|see.?through`)
)

// ReadWishes refuses unsuitable words, and leaves out any that it does not know.
func ReadWishes(text string) (w Wishes, err error) {
	if count := utf8.RuneCountInString(text); count > MaxWords {
		return w, fmt.Errorf("those words are %d characters long, and the limit is %d", count, MaxWords)
	}
	text = teeShirt.ReplaceAllString(text, "tshirt")
	if unsuitable(text) || unsuitable(disguises.Replace(text)) {
		return w, ErrUnsuitable
	}
	for _, clause := range words.Split(text) {
		ofLook := slices.ContainsFunc(clause, func(word words.Word) bool { return kindOf(word.Text) == "look" })
		var kept []string
		for _, word := range clause {
			switch kind := kindOf(word.Text); {
			case kind == "woman" || kind == "man" || kind == "person":
				w.Who = kind
			case kind == "" || kind == "young" || word.Negated || ofLook && kind != "garment" && kind != "place":
				w.LeftOut = append(w.LeftOut, word.Text)
			default:
				kept, w.Dressed, w.Placed = append(kept, word.Text), w.Dressed || kind == "garment", w.Placed || kind == "place"
			}
		}
		if slices.ContainsFunc(kept, func(word string) bool { return len(word) > 3 || kindOf(word) != "plain" }) {
			w.Phrases = append(w.Phrases, strings.Join(kept, " "))
		}
	}
	return w, nil
}

func unsuitable(text string) bool {
	for _, clause := range words.Split(text) {
		for i, word := range clause {
			kind := kindOf(word.Text)
			if kind == "refused" || kind == "garment" && (word.Negated || i+1 < len(clause) && clause[i+1].Text == "off") {
				return true
			}
		}
	}
	return undressed.MatchString(text)
}
