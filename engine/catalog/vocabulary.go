package catalog

import (
	"slices"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"

	"digitalsalon/engine/words"
)

// synonyms maps what clients say to the word that captions use.
var synonyms = stemmed(map[string]string{
	"fringe":   "bang bangs",
	"curly":    "curl curls spirals",
	"wavy":     "wave waves",
	"coily":    "coil coils kinky",
	"afro":     "fro",
	"ponytail": "pony tail tails",
	"men":      "man male guy guys boy masculine mens gents",
	"feminine": "woman women female girl lady ladies womens",
	"shoulder": "collarbone collarbones",
	"chin":     "jaw jawline neck",
	"shaved":   "bald",
	"clipper":  "guard",
	"messy":    "undone",
	"centre":   "center middle",
	"braid":    "plait",
	"loc":      "dreads dreadlocks",
	"small":    "thin tiny",
	"large":    "chunky thick",
})

var stopWords = strings.Fields(`a an the i id im me my we you it its is be to of in on at for with or as that this some something
	anything like want would please can could have get give make show find try do very really too just only bit little hair
	hairstyle haircut style look cut length than about from into has are so more down`)

func stemmed(groups map[string]string) map[string]string {
	table := map[string]string{}
	for word, others := range groups {
		for other := range strings.FieldsSeq(others) {
			table[english.Stem(other, false)] = english.Stem(word, false)
		}
	}
	return table
}

// stems remembers each indexed word's term, as stemming is most of the work of reading a file.
var stems sync.Map

// termOf returns the form of a word that is indexed, or "" for one that says nothing.
func termOf(word string) string {
	if slices.Contains(stopWords, word) {
		return ""
	}
	stem := english.Stem(word, false)
	if usual, ok := synonyms[stem]; ok {
		return usual
	}
	return stem
}

// phrases maps runs of terms that ask for one trait to that trait, such as "fringe:curtain".
var phrases = func() map[string]string {
	table := map[string]string{}
	for trait, ways := range map[string]string{
		"fringe:blunt": "blunt fringe, full fringe, straight fringe, heavy fringe", "fringe:micro": "micro fringe, baby fringe, short fringe",
		"fringe:wispy": "wispy fringe, see through fringe, light fringe", "fringe:choppy": "choppy fringe, textured fringe",
		"fringe:curtain": "curtain fringe, long fringe", "fringe:side-swept": "side swept fringe, side fringe, swept fringe",
		"parting:centre": "centre parting, parted centre", "parting:side": "side parting, parted side",
		"parting:left": "left parting, left side parting, parted left", "parting:right": "right parting, right side parting, parted right",
		"parting:deep": "deep parting, deep side parting", "parting:deep-left": "deep left parting", "parting:deep-right": "deep right parting",
		"fade:taper": "taper fade, low taper", "fade:low": "low fade", "fade:mid": "mid fade, medium fade", "fade:high": "high fade",
		"fade:skin": "skin fade, bald fade, zero fade", "fade:drop": "drop fade", "fade:burst": "burst fade",
		"fade:low fade:skin": "low skin fade", "fade:mid fade:skin": "mid skin fade", "fade:high fade:skin": "high skin fade",
	} {
		for way := range strings.SplitSeq(ways, ", ") {
			terms := strings.Fields(way)
			for i, word := range terms {
				terms[i] = termOf(word)
			}
			table[strings.Join(terms, " ")] = trait
		}
	}
	return table
}()

// termsOf returns the terms of a text, with each phrase as one.
func termsOf(text string, termOf func(string) string) (terms []words.Word) {
	const longestPhrase = 3
	for _, clause := range words.Split(text) {
		var plain []string
		clause = slices.DeleteFunc(clause, func(word words.Word) bool {
			term := termOf(word.Text)
			if term != "" {
				plain = append(plain, term)
			}
			return term == ""
		})
		for i := 0; i < len(plain); {
			found, length := plain[i], 1
			for n := 2; n <= longestPhrase && i+n <= len(plain); n++ {
				if trait, ok := phrases[strings.Join(plain[i:i+n], " ")]; ok && clause[i].Negated == clause[i+n-1].Negated {
					found, length = trait, n
				}
			}
			for term := range strings.FieldsSeq(found) {
				terms = append(terms, words.Word{Text: term, Negated: clause[i].Negated})
			}
			i += length
		}
	}
	return terms
}

// rememberedTermOf is termOf for the words of recipes, which repeat.
func rememberedTermOf(word string) string {
	term, ok := stems.Load(word)
	if !ok {
		term = termOf(word)
		stems.Store(word, term)
	}
	return term.(string)
}
