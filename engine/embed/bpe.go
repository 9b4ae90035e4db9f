package embed

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

const (
	clipTokens = 77
	clipMerges = 48894
	lastSymbol = 256 // is added to the id of a byte that ends a word
)

var clipWord = regexp.MustCompile(`'(?:[stmd]|re|ve|ll)|\pL+|\pN|[^ \pL\pN]+`)

// bpe is CLIP's byte-pair tokenizer. Its ids are 256 bytes, the same bytes at the end of
// a word, each merge in turn, and the start and end marks. A typed "<|endoftext|>" is plain text to it.
type bpe struct {
	bytes  [256]int64
	merges map[[2]int64]int64
	start  int64
}

// ParseBPE reads a merges.txt, which has a heading and then a pair of symbols on each line.
func ParseBPE(merges string) (Tokenizer, error) {
	b, ids := &bpe{merges: map[[2]int64]int64{}}, map[string]int64{}
	// The file writes a printable byte as itself, and the others as the characters from 256 on.
	var printable, others []rune
	for c := range rune(256) {
		if c > ' ' && c < 0x7f || c > 0xa0 && c != 0xad {
			printable = append(printable, c)
		} else {
			others = append(others, c)
		}
	}
	for id, c := range slices.Concat(printable, others) {
		if b.bytes[c] = int64(id); id >= len(printable) {
			c = rune(256 + id - len(printable))
		}
		ids[string(c)], ids[string(c)+"</w>"] = int64(id), int64(id+lastSymbol)
	}
	pairs := lines(merges)[1:]
	b.start = 2 * lastSymbol
	for i, line := range pairs[:min(len(pairs), clipMerges)] {
		left, right, _ := strings.Cut(line, " ")
		first, hasFirst := ids[left]
		second, hasSecond := ids[right]
		if !hasFirst || !hasSecond {
			return nil, fmt.Errorf("line %d is not a pair of known symbols", i+2)
		}
		ids[left+right], b.merges[[2]int64{first, second}] = b.start, b.start
		b.start++
	}
	return b, nil
}

func (b *bpe) Tokens(text string) []int64 {
	text = cases.Lower(language.Und, cases.HandleFinalSigma(false)).String(strings.Join(strings.Fields(norm.NFC.String(text)), " "))
	ids := []int64{b.start}
	for _, word := range clipWord.FindAllString(text, clipTokens) {
		ids = append(ids, b.merged(word)...)
	}
	return append(ids[:min(len(ids), clipTokens-1)], b.start+1)
}

// merged joins a word's bytes, the earliest merge first. Each merge has a higher id than those before.
func (b *bpe) merged(word string) []int64 {
	const longest = 32 * clipTokens // bytes, past which no token is kept
	ids := make([]int64, min(len(word), longest))
	for i := range ids {
		ids[i] = b.bytes[word[i]]
	}
	ids[len(ids)-1] += lastSymbol
	for {
		at, earliest := -1, b.start
		for i := range len(ids) - 1 {
			if id, ok := b.merges[[2]int64(ids[i:])]; ok && id < earliest {
				at, earliest = i, id
			}
		}
		if at < 0 {
			return ids
		}
		ids = slices.Replace(ids, at, at+2, earliest)
	}
}
