package check

import (
	"bytes"
	"cmp"
	"math"
	"reflect"
	"slices"
	"unsafe"

	"digitalsalon/engine/cuda"
	"digitalsalon/engine/kernel"
)

// KernelResult is how one kernel on the card compared with its Go source.
type KernelResult struct{ Launches, Compared, Words, Wrong int }

// shadow is a card that runs some launches in Go too, from the same state, and
// compares all that they name. One goroutine may use it.
type shadow struct {
	kernel.Card
	results map[string]*KernelResult
	turns   map[string]int // launches since the scene began
}

func (s *shadow) Launch(k kernel.Kernel, from, to int) {
	if from >= to {
		return
	}
	name := reflect.TypeOf(k).Elem().Name()
	s.results[name] = cmp.Or(s.results[name], new(KernelResult))
	result := s.results[name]
	result.Launches++
	// The first four, and then ever fewer.
	if s.turns[name]++; s.turns[name] > 4 && s.turns[name]&(s.turns[name]-1) != 0 {
		s.Card.Launch(k, from, to)
		return
	}
	buffers := cuda.Buffers(k)
	// The processor's copies are put back afterwards, or they would hide a missing Fetch.
	own := contents(buffers)
	defer func() {
		if recover() != nil { // The card has left a state that the Go source cannot run from.
			result.Wrong++
		}
		for i, b := range buffers {
			copy(b.Bytes(), own[i])
		}
	}()
	s.download(buffers)
	s.Card.Launch(k, from, to)
	kernel.NewRunner(kernel.Scalar).RunHere(k, from, to)
	unorder(k)
	want := contents(buffers)
	s.download(buffers)
	unorder(k)
	result.Compared++
	for i, b := range buffers {
		result.Words += b.Size / 4
		result.Wrong += differences(want[i], b.Bytes())
	}
}

func (s *shadow) download(buffers []kernel.Buffer) {
	for _, b := range buffers {
		s.Download(b)
	}
}

func contents(buffers []kernel.Buffer) (copies [][]byte) {
	for _, b := range buffers {
		copies = append(copies, bytes.Clone(b.Bytes()))
	}
	return copies
}

// unorder sorts the entries of each bin, which threads write in any order.
func unorder(k kernel.Kernel) {
	if bin, ok := k.(*kernel.Bin); ok && bin.Write {
		first := int32(0)
		for _, end := range bin.Cursors {
			if end > first && int(end) <= len(bin.Entries) {
				slices.SortFunc(bin.Entries[first:end], func(a, b kernel.Entry) int { return cmp.Compare(a.Item, b.Item) })
				first = end
			}
		}
	}
}

// differences counts the words that differ in more than the sign of a zero.
func differences(a, b []byte) (count int) {
	if bytes.Equal(a, b) {
		return 0
	}
	words := func(s []byte) []uint32 { return unsafe.Slice((*uint32)(unsafe.Pointer(&s[0])), len(s)/4) }
	others := words(b)
	for i, word := range words(a) {
		if word != others[i] && (word|others[i])&math.MaxInt32 != 0 {
			count++
		}
	}
	return count
}
