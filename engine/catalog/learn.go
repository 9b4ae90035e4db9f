package catalog

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/embed"
)

// Encoder is an embed.Encoder.
type Encoder interface {
	Embed(text string) ([]float32, error)
	Knows(word string) bool
}

// Shelf keeps vectors between runs. It may lose them.
type Shelf interface {
	LoadVectors() map[string][]byte
	SaveVectors(records map[string][]byte)
}

// Lesson says how to Learn.
type Lesson struct {
	Encoder Encoder
	Shelves []Shelf // all are read, and the first keeps what the others lack
	// Most, if not 0, is how many sentences there is time to embed.
	Most     int
	Progress func(done, total int) // may be nil
}

// ErrUnlearnt says that there was more to embed than a Lesson had time for.
var ErrUnlearnt = errors.New("the search index is not built; run `salon setup`")

const (
	// A shelf holds the vector of this text, which differs if anything about the model does.
	probe    = "A wavy 2B bob, no fringe."
	probeKey = "v1/probe"
	// The weights in a style's vector of its names, its first sentence and each later one.
	titleShare, openingShare, detailShare = 1, 0.8, 0.25
)

// Learn embeds what the shelves lack of the captions, and from then on searches use
// meaning as well as words. Searches may run meanwhile. If ctx ends first, what is done is kept.
func (c *Catalog) Learn(ctx context.Context, lesson Lesson) error {
	mark, err := lesson.Encoder.Embed(probe)
	if err != nil || len(c.styles) == 0 {
		return err
	}
	m := &meaning{encoder: lesson.Encoder}
	sentences := m.list(c.styles)
	shelved := make([]map[string][]byte, len(lesson.Shelves))
	for i, shelf := range lesson.Shelves {
		records := shelf.LoadVectors()
		if theirs := decodeVector(records[probeKey], len(mark)); theirs != nil && embed.Dot(theirs, mark) > 0.99999 {
			shelved[i] = records
		}
	}
	own := map[string][]byte{probeKey: encodeVector(mark)}
	var missing []int
	for row, sentence := range sentences {
		key := keyOf(sentence)
		for i := len(shelved) - 1; i >= 0 && m.rows[row] == nil; i-- {
			if m.rows[row] = decodeVector(shelved[i][key], len(mark)); i == 0 && m.rows[row] != nil {
				own[key] = shelved[0][key]
			}
		}
		if m.rows[row] == nil {
			missing = append(missing, row)
		}
	}
	if lesson.Most > 0 && len(missing) > lesson.Most {
		return ErrUnlearnt
	}
	if len(missing) > 0 && len(lesson.Shelves) > 0 {
		defer lesson.Shelves[0].SaveVectors(own)
	}
	for done, row := range missing {
		if m.rows[row], err = lesson.Encoder.Embed(sentences[row]); err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
		if own[keyOf(sentences[row])] = encodeVector(m.rows[row]); lesson.Progress != nil {
			lesson.Progress(done+1, len(missing))
		}
	}
	m.normalise()
	c.meaning.Store(m)
	return nil
}

// list returns the distinct sentences of some styles, and gives each an empty row.
func (m *meaning) list(styles []Entry) (sentences []string) {
	rows := map[string]int32{}
	shareOf := func(sentence string, weight float32) share {
		row, seen := rows[sentence]
		if !seen {
			row = int32(len(sentences))
			rows[sentence], sentences = row, append(sentences, sentence)
		}
		return share{row, weight}
	}
	for i, e := range styles {
		shares, weight := []share{shareOf(e.file.Words.Title, titleShare)}, float32(openingShare)
		for sentence := range strings.SplitSeq(strings.TrimSuffix(e.Caption, "."), ". ") {
			shares, weight = append(shares, shareOf(sentence, weight)), detailShare
		}
		if m.styles = append(m.styles, shares); i > 0 && e.file == styles[i-1].file {
			continue
		}
		phrases := []int32{shares[0].row}
		for _, phrase := range vocabulary().prompts[e.ID] {
			phrases = append(phrases, shareOf(phrase, 0).row)
		}
		m.phrases = append(m.phrases, phrases)
	}
	if slices.ContainsFunc(styles, func(e Entry) bool { return !e.file.Stamp.Own }) { // They are weighed against the built-in cuts' phrases.
		for _, subject := range vocabulary().elsewhere {
			m.elsewhere = append(m.elsewhere, shareOf(subject, 0).row)
		}
	}
	m.rows = make([][]float32, len(sentences))
	return sentences
}

func keyOf(sentence string) string {
	sum := sha256.Sum256([]byte(sentence))
	return string(sum[:16])
}

func encodeVector(vector []float32) []byte {
	record, _ := binary.Append(nil, binary.LittleEndian, vector)
	return record
}

// decodeVector returns nil unless a record is of the right width.
func decodeVector(record []byte, width int) []float32 {
	if len(record) != 4*width {
		return nil
	}
	vector := make([]float32, width)
	for i := range vector {
		vector[i] = math.Float32frombits(binary.LittleEndian.Uint32(record[4*i:]))
	}
	return vector
}
