package embed

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	mostPieces  = 256 // as the sentence encoder was trained
	longestWord = 100 // in characters; any longer is unknown
)

// ideographs are the blocks in which BERT makes each character a word.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{{0x3400, 0x4dbf, 1}, {0x4e00, 0x9fff, 1}, {0xf900, 0xfaff, 1}},
	R32: []unicode.Range32{{0x20000, 0x2a6df, 1}, {0x2a700, 0x2b81f, 1}, {0x2b920, 0x2ceaf, 1}, {0x2f800, 0x2fa1f, 1}},
}

// wordPiece is BERT's uncased tokenizer. A typed "[SEP]" is plain text to it.
type wordPiece map[string]int64

// ParseWordPiece reads a vocab.txt, which has a piece on each line.
func ParseWordPiece(vocabulary string) (Tokenizer, error) {
	w := wordPiece{}
	for id, piece := range lines(vocabulary) {
		w[piece] = int64(id)
	}
	for _, mark := range []string{"[CLS]", "[SEP]", "[UNK]"} {
		if _, ok := w[mark]; !ok {
			return nil, fmt.Errorf("it has no %s, so is not a WordPiece vocabulary", mark)
		}
	}
	return w, nil
}

func (w wordPiece) Tokens(text string) []int64 {
	ids := []int64{w["[CLS]"]}
	for word := range strings.FieldsSeq(spaced(text)) {
		if ids = append(ids, w.pieces(word)...); len(ids) >= mostPieces {
			ids = ids[:mostPieces-1]
			break
		}
	}
	return append(ids, w["[SEP]"])
}

// spaced returns text in lower case, without accents or control characters, and with spaces round each mark and ideograph.
func spaced(text string) string {
	var plain strings.Builder
	for _, c := range norm.NFD.String(text) {
		switch {
		case c == '\t' || c == '\n' || c == '\r':
			plain.WriteByte(' ')
		case c == utf8.RuneError || unicode.In(c, unicode.Cc, unicode.Cf, unicode.Co, unicode.Mn):
		case unicode.In(c, unicode.P, ideographs) || c < utf8.RuneSelf && unicode.IsSymbol(c):
			plain.WriteString(" " + string(c) + " ")
		default:
			plain.WriteRune(unicode.ToLower(c))
		}
	}
	return plain.String()
}

// pieces covers a word from the left, with the longest piece each time.
func (w wordPiece) pieces(word string) (ids []int64) {
	if utf8.RuneCountInString(word) > longestWord {
		return []int64{w["[UNK]"]}
	}
	for prefix := ""; word != ""; prefix = "##" {
		for end := len(word); ; end-- {
			if end == 0 {
				return []int64{w["[UNK]"]}
			}
			if id, ok := w[prefix+word[:end]]; ok {
				ids, word = append(ids, id), word[end:]
				break
			}
		}
	}
	return ids
}
