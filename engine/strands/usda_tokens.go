package strands

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// usdTokens splits USD text into words, strings and marks. An array is often one
// line of many megabytes, so nothing here holds a line.
type usdTokens struct {
	from  *bufio.Reader
	line  int
	token []byte // a string keeps its opening quote; empty at the end or after an error
	err   error
}

const longestToken = 256 // bytes that are kept

func (t *usdTokens) byte() byte {
	c, err := t.from.ReadByte()
	if err != nil && t.err == nil {
		t.err = err
	}
	if c == '\n' {
		t.line++
	}
	return c
}

func (t *usdTokens) keep(c byte) {
	if len(t.token) < longestToken {
		t.token = append(t.token, c)
	}
}

func (t *usdTokens) is(text string) bool { return string(t.token) == text }

// next moves to the next token, and reports whether there is one.
func (t *usdTokens) next() bool {
	for t.token = t.token[:0]; t.err == nil && len(t.token) == 0; {
		switch c := t.byte(); {
		case c <= ' ' || c == ',' || c == ';':
		case c == '#':
			for t.err == nil && t.byte() != '\n' {
			}
		case c == '"' || c == '\'' || c == '@':
			t.quoted(c)
		case isMark(c):
			t.keep(c)
		default:
			t.word(c)
		}
	}
	return len(t.token) > 0
}

func isMark(c byte) bool { return strings.IndexByte("()[]{}=", c) >= 0 }

func (t *usdTokens) word(c byte) {
	for t.keep(c); ; t.keep(t.byte()) {
		ahead, _ := t.from.Peek(1)
		if len(ahead) == 0 {
			return
		}
		if c = ahead[0]; (c < '-' || c > '9') && (c <= ' ' || c == ',' || c == ';' || c == '"' || c == '#' || isMark(c)) {
			return
		}
	}
}

func (t *usdTokens) quoted(quote byte) {
	t.keep('"')
	closers := 1
	if ahead, _ := t.from.Peek(2); len(ahead) == 2 && ahead[0] == quote && ahead[1] == quote {
		_, _ = t.from.Discard(2) // They are in the buffer.
		closers = 3
	}
	for run := 0; run < closers && t.err == nil; {
		switch c := t.byte(); {
		case c == quote:
			run++
		case c == '\\' && quote != '@':
			t.keep(t.byte())
			run = 0
		default:
			t.keep(c)
			run = 0
		}
	}
}

// nesting returns 1 for a token that opens a bracket and -1 for one that closes it.
func (t *usdTokens) nesting() int {
	switch t.token[0] {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	}
	return 0
}

// value passes each word or string of the next value to take. Of a value that
// changes with time it gives the first sample.
func (t *usdTokens) value(take func(word []byte) error) error {
	timed, samples := false, 0
	for depth := 0; t.next(); {
		timed = timed || depth == 0 && t.is("{")
		step := t.nesting()
		switch depth += step; {
		case step != 0:
		case timed && depth == 1 && t.token[len(t.token)-1] == ':':
			samples++
		case (!timed || samples == 1) && !t.is("None"):
			if err := take(t.token); err != nil {
				return err
			}
		}
		if depth <= 0 {
			return nil
		}
	}
	return errors.Join(io.ErrUnexpectedEOF, t.err)
}

// numbers passes each number of the next value to take.
func (t *usdTokens) numbers(take func(float32) error) error {
	return t.value(func(word []byte) error {
		number, err := parseNumber(word)
		if err != nil {
			return err
		}
		return take(number)
	})
}
