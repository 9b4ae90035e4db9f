package catalog

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"
	"github.com/pelletier/go-toml/v2"

	"digitalsalon/assets"
	"digitalsalon/engine/words"
)

// vocabularyFile is assets/vocabulary.toml.
type vocabularyFile struct {
	Articles, Filler, Particles, Cues, Ignored, Kinds, Parts, Usual, Elsewhere string
	Rewrites                                                                   [][2]string
	Synonyms, Phrases, Described, Reasons                                      map[string]string
	Faces                                                                      map[string][][2]string
}

// lexicon is the vocabulary as search uses it. A term is the stem of a word, or of its usual synonym.
type lexicon struct {
	articles, filler, ignored map[string]bool // words
	particles, cues           map[string]bool // words
	kinds, parts              map[string]bool // terms
	usual                     map[string]bool // ids
	rewrites                  []rewrite
	synonyms                  map[string]string      // stem to term
	phrases                   map[string][]string    // terms to what they ask for
	spellings                 map[string]bool        // the stems in all of these
	described                 map[string]string      // id to phrases, with semicolons between
	prompts                   map[string][]string    // id to its described phrases and reasons, for the encoder
	elsewhere                 []string               // subjects that are no haircut
	faces                     map[string][][2]string // shape to ids and reasons
}

type rewrite struct {
	from *regexp.Regexp
	to   string
}

const longestPhrase = 5

var vocabulary = sync.OnceValue(func() *lexicon {
	var file vocabularyFile
	if err := toml.NewDecoder(bytes.NewReader(assets.Vocabulary)).DisallowUnknownFields().Decode(&file); err != nil {
		panic(err) // It is built in, and tested.
	}
	same := func(word string) string { return word }
	v := &lexicon{
		articles: setOf(file.Articles, same), filler: setOf(file.Articles+" "+file.Filler, same), ignored: setOf(file.Ignored, same),
		particles: setOf(file.Particles, same), cues: setOf(file.Cues, same),
		prompts: promptsOf(file), elsewhere: listOf(file.Elsewhere),
		kinds: setOf(file.Kinds, stem), parts: setOf(file.Parts, stem), usual: setOf(file.Usual, same), faces: file.Faces, described: file.Described,
		synonyms: map[string]string{}, phrases: map[string][]string{}, spellings: setOf("length", stem),
	}
	for _, pair := range file.Rewrites {
		v.rewrites = append(v.rewrites, rewrite{regexp.MustCompile(pair[0]), pair[1]})
	}
	for usual, others := range file.Synonyms {
		for other := range setOf(others, stem) {
			v.synonyms[other], v.spellings[other] = stem(usual), true
		}
	}
	for asks, ways := range file.Phrases {
		for way := range strings.SplitSeq(ways, ", ") {
			terms := slices.DeleteFunc(strings.Fields(way), func(word string) bool { return v.articles[word] })
			for i, word := range terms {
				terms[i], v.spellings[stem(word)] = v.term(word), true
			}
			key := strings.Join(terms, " ")
			if other, taken := v.phrases[key]; taken && strings.Join(other, " ") != asks {
				panic("the vocabulary gives two meanings to " + way)
			}
			v.phrases[key] = strings.Fields(asks)
		}
	}
	return v
})

func promptsOf(file vocabularyFile) map[string][]string {
	prompts := map[string][]string{}
	for _, table := range []map[string]string{file.Described, file.Reasons} {
		for _, ids := range slices.Sorted(maps.Keys(table)) {
			for id := range strings.SplitSeq(ids, ",") {
				prompts[id] = append(prompts[id], listOf(table[ids])...)
			}
		}
	}
	return prompts
}

// listOf splits phrases at semicolons and line ends.
func listOf(text string) []string {
	return strings.Split(strings.ReplaceAll(text, "\n", "; "), "; ")
}

func setOf(list string, form func(string) string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[form(word)] = true
	}
	return set
}

func stem(word string) string { return english.Stem(word, false) }

func (v *lexicon) term(word string) string {
	stem := stem(word)
	return cmp.Or(v.synonyms[stem], stem)
}

// recipeTerms remembers the terms of recipes' words, as stemming is most of the work of reading a file.
var recipeTerms sync.Map

// termsOf returns the distinct terms of some of a recipe's text, but for those that it negates.
func termsOf(text string) (terms []string) {
	v := vocabulary()
	for _, word := range slices.Concat(words.Split(text)...) {
		term, known := recipeTerms.Load(word.Text)
		if !known {
			term = v.term(word.Text)
			recipeTerms.Store(word.Text, term)
		}
		if !word.Negated && !v.filler[word.Text] && !slices.Contains(terms, term.(string)) {
			terms = append(terms, term.(string))
		}
	}
	return terms
}
