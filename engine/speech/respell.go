package speech

import (
	"regexp"
	"slices"
	"strings"
)

// tradeSpellings are words too rare for the model to spell, so it writes what it hears, as in "sheen yon".
// Each is given with its sound. Short words are not here, as too much else sounds like them.
var tradeSpellings = map[string]string{
	"balayage": "bally ahzh", "foilyage": "foily ahzh", "chignon": "sheen yon", "ombre": "om bray",
	"pompadour": "pompa door", "cornrows": "corn rose", "dreadlocks": "dred locks",
	"microlocs": "micro locks", "senegalese": "senna galeez",
	"frohawk": "fro hawk", "sideburns": "side burns", "chinstrap": "chin strap", "babylights": "baby lites",
	"ringlets": "ring lets",
}

// tradeWords maps each sound to its word.
var tradeWords = bySound(tradeSpellings)

func bySound(spellings map[string]string) map[string]string {
	words := map[string]string{}
	for word, spelling := range spellings {
		words[sounds{}.of(spoken(spelling))] = word
	}
	return words
}

var (
	consonants = strings.NewReplacer("tch", "j", "dge", "j", "sh", "j", "zh", "j", "ch", "j", "ph", "f", "gh", "", "ck", "k",
		"ce", "se", "ci", "si", "c", "k", "q", "k", "x", "ks", "z", "s", "h", "", "'", "")
	glide   = regexp.MustCompile(`(^|n)y([aeiou])`)
	finalGe = regexp.MustCompile(`d?ge$`)
	silentE = regexp.MustCompile(`([aeiouy][^aeiouy]+)e(s?)$`)
	faintR  = regexp.MustCompile(`r+([^aeiouyr]|$)`)
	vowels  = regexp.MustCompile(`[aeiouyw]+`)
)

// sounds remembers how words in lower case sound.
type sounds map[string]string

// of returns the consonants of some words run together, with an "a" for each run of vowels.
func (s sounds) of(words []string) string {
	var all []byte
	for _, word := range words {
		sound, known := s[word]
		if !known {
			sound = consonants.Replace(finalGe.ReplaceAllString(glide.ReplaceAllString(word, "${1}Y$2"), "j"))
			sound = vowels.ReplaceAllString(faintR.ReplaceAllString(silentE.ReplaceAllString(sound, "$1$2"), "$1"), "a")
			s[word] = sound
		}
		all = append(all, sound...)
	}
	return string(slices.Compact(all))
}

// first returns the first word and 1, or the trade word that up to three words sound like, and how many do.
func (s sounds) first(words []string) (word string, count int) {
	for count = 1; count <= min(3, len(words)); count++ {
		if word, ok := tradeWords[s.of(words[:count])]; ok {
			return word, count
		}
	}
	return words[0], 1
}

// respelt puts trade words in place of words that sound like them.
func respelt(text string) (out string) {
	places := wordPattern.FindAllStringIndex(text, -1)
	words, copied := spoken(text), 0
	for i := 0; i < len(words); {
		word, count := sounds{}.first(words[i:])
		if word != words[i] {
			out, copied = out+text[copied:places[i][0]]+word, places[i+count-1][1]
		}
		i += count
	}
	return out + text[copied:]
}
