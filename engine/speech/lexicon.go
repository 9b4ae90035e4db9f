package speech

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// What a transcript earns, in the units of its log likelihood. More makes salon words out of others.
const (
	letterFavour    = 0.6 // for each letter of a known word, and again for each of a trade word
	favouredLetters = 8
	pairFavour      = 3 // for two words that are known together
	coarsePenalty   = 30
)

// coarse words are likelier misheard than said, and the screen is in public view.
var coarse = strings.Fields("ass arse asshole bitch boob boobs cock cunt dick fag faggot fuck fucked fucking nigga nigger piss porn pussy shit slut tits twat whore")

// lexicon is the words, and pairs of words, that a client is likely to say.
type lexicon struct{ known, trade prefixes }

// prefixes maps every start of some texts to whether it is all of one.
type prefixes map[string]bool

func (p prefixes) add(text string) {
	for i := 1; i < len(text); i++ {
		if !p[text[:i]] {
			p[text[:i]] = false
		}
	}
	p[text] = true
}

// has reports whether a text is there, or if it is open to more letters, whether it may come to be.
func (p prefixes) has(text string, open bool) bool {
	whole, begun := p[text]
	return whole || begun && open
}

func newLexicon(phrases []string) lexicon {
	l := lexicon{prefixes{}, prefixes{}}
	for _, phrase := range phrases {
		words := spoken(phrase)
		for i, word := range words {
			l.known.add(word)
			if i > 0 {
				l.known.add(words[i-1] + " " + word)
			}
		}
	}
	for word := range maps.Values(tradeWords) {
		l.known.add(word)
		l.trade.add(word)
	}
	return l
}

var wordPattern = regexp.MustCompile(`[\pL\d']+`)

// spoken returns a text's words, in lower case.
func spoken(text string) []string {
	words := wordPattern.FindAllString(text, -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// favour returns what to add to a transcript's score. A last word that may yet become a known
// one earns as it goes, which keeps it in the beam, and loses that if it becomes another.
// A word earns only once, so repeating it gains nothing.
func (l lexicon) favour(text string, ended bool, heard sounds) (favour float64) {
	var before []string
	for words := spoken(text); len(words) > 0; {
		word, count := heard.first(words)
		words = words[count:]
		open := !ended && len(words) == 0 && strings.HasSuffix(strings.ToLower(text), word)
		if l.known.has(word, open) && !slices.Contains(before, word) {
			worth := letterFavour * float64(min(len(word), favouredLetters))
			favour += worth
			if len(word) > 2 && l.trade.has(word, open) {
				favour += worth
			}
			if len(before) > 0 && l.known.has(before[len(before)-1]+" "+word, open) {
				favour += pairFavour
			}
		}
		if !open && slices.Contains(coarse, word) {
			favour -= coarsePenalty
		}
		before = append(before, word)
	}
	return favour
}
