package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"digitalsalon/engine/words"
)

// speller mends slips toward the vocabulary and the names of cuts.
type speller struct {
	*index
	isWord func(string) bool // in ordinary English, and so no slip
}

func (s speller) salient(word string) bool {
	v := vocabulary()
	return v.spellings[stem(word)] || s.names(v.term(word))
}

// mend joins "pony tail", parts "wolfcut" and corrects "mulet".
func (s speller) mend(clause words.Clause) (mended words.Clause) {
	v := vocabulary()
	for i := 0; i < len(clause); i++ {
		word := clause[i]
		if i+1 < len(clause) && len(clause[i+1].Text) > 1 {
			if joined := word.Text + clause[i+1].Text; len(joined) > 4 && stem(joined) != stem(word.Text) && s.names(v.term(joined)) {
				word.Text = joined
				i++
			}
		}
		known := s.salient(word.Text) || v.filler[word.Text] || v.ignored[word.Text] || s.postings[v.term(word.Text)] != nil
		if !known && len(word.Text) >= 4 && len(word.Text) <= 24 && !s.isWord(word.Text) {
			word.Text = s.corrected(word.Text)
		}
		for part := range strings.FieldsSeq(word.Text) {
			mended = append(mended, words.Word{Text: part, Negated: word.Negated})
		}
	}
	return mended
}

// isInflected reports whether a word is an ordinary one with an ending, as "squashed" is.
func (s speller) isInflected(word string) bool {
	root := stem(word)
	return root != word && len(root) > 3 && (s.isWord(root) || s.isWord(root+"e"))
}

// corrected returns what an unknown word is a slip for, or the word.
func (s speller) corrected(word string) string {
	if single := string(slices.Compact([]rune(word))); s.salient(single) {
		return single
	}
	for i := 1; i+1 < len(word); i++ {
		if swapped := word[:i] + word[i+1:i+2] + word[i:i+1] + word[i+2:]; s.salient(swapped) {
			return swapped
		}
	}
	for i := 3; i+3 <= len(word); i++ {
		if s.names(vocabulary().term(word[:i])) && (s.salient(word[i:]) || vocabulary().cues[word[i:]]) {
			return word[:i] + " " + word[i:]
		}
	}
	if len(word) < 5 || s.isInflected(word) {
		return word
	}
	if term := cmp.Or(s.heard[soundOf(word)], s.heard[soundOf(stem(word))]); term != "" { // It is spelt by ear, as "mulit" is.
		return term
	}
	var near []string
	for term := range s.postings {
		if term[0] == word[0] && s.names(term) {
			near = append(near, term)
		}
	}
	for term := range vocabulary().spellings {
		if term[0] == word[0] {
			near = append(near, term)
		}
	}
	slices.Sort(near)
	root := stem(word)
	best, least := word, 2+len(root)/7
	for _, term := range near {
		if distance := min(levenshtein.ComputeDistance(term, word), levenshtein.ComputeDistance(term, root)); distance < least && len(term) > 3 {
			best, least = term, distance
		}
	}
	return best
}

var sounds = strings.NewReplacer("kn", "n", "ph", "f", "cae", "se", "ce", "se", "ci", "si", "ck", "k", "c", "k", "qu", "kw", "x", "ks", "z", "s", "aw", "o", "ow", "o")

// soundOf keeps a word's consonants as they are heard, and where its vowels fall.
func soundOf(word string) string {
	heard := []rune(sounds.Replace(word))
	for i, letter := range heard {
		if strings.ContainsRune("aeiouy", letter) {
			heard[i] = 'a'
		}
	}
	return strings.ReplaceAll(string(slices.Compact(heard)), "ar", "a")
}
