package strands

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"

	"digitalsalon/engine/geom"
)

// startText skips a byte order mark, and refuses what is not UTF-8 text.
func startText(r *bufio.Reader) error {
	start, _ := r.Peek(64)
	if bytes.IndexByte(start, 0) >= 0 {
		return errors.New("this is not text in ASCII or UTF-8")
	}
	if bytes.HasPrefix(start, []byte("\xef\xbb\xbf")) {
		_, _ = r.Discard(3) // They are in the buffer.
	}
	return nil
}

func parseNumber(word []byte) (float32, error) {
	value, err := strconv.ParseFloat(string(word), 32)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%.20q is NaN, infinite or not a number", word)
	}
	return float32(value), nil
}

var errTooManyPoints = fmt.Errorf("a text file may have at most %d points", MaxTextPoints)

// pile is a list that grows without being copied.
type pile[T any] struct {
	blocks [][]T
	count  int
}

const pileBlock = 1 << 12

func (p *pile[T]) add(item T) {
	if p.count%pileBlock == 0 {
		p.blocks = append(p.blocks, make([]T, 0, min(p.count, pileBlock)))
	}
	last := &p.blocks[len(p.blocks)-1]
	*last, p.count = append(*last, item), p.count+1
}

func (p *pile[T]) at(i int) *T { return &p.blocks[i/pileBlock][i%pileBlock] }

// appendDecimal writes a number to six places, which for metres is a micron. It is
// several times as fast as strconv.AppendFloat.
func appendDecimal(text []byte, value float32) []byte {
	if value < 0 {
		text, value = append(text, '-'), -value
	}
	millionths := int64(float64(value)*1e6 + 0.5)
	text = strconv.AppendInt(text, millionths/1e6, 10)
	point := len(text)
	text = strconv.AppendInt(text, 1e6+millionths%1e6, 10)
	text[point] = '.'
	return text
}

func appendVector(text []byte, p geom.Vec3, between byte) []byte {
	text = append(appendDecimal(text, p.X), between)
	text = append(appendDecimal(text, p.Y), between)
	return appendDecimal(text, p.Z)
}
