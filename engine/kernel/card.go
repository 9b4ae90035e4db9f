package kernel

import "unsafe"

// Card runs kernels in memory of its own. A slice is copied there when a kernel
// first names it, and after that only on request. Once a Card has a Fault, it
// does nothing. Any goroutine may call it.
type Card interface {
	// Launch starts rows from to to-1 of a kernel, after all earlier work.
	Launch(k Kernel, from, to int)
	Upload(Buffer)
	Download(Buffer)
	Zero(Buffer)
	Wait()
	Fault() error
}

// Buffer is a slice of numbers, measured in bytes.
type Buffer struct {
	Data       unsafe.Pointer
	Size, Room int
}

// Bytes returns the buffer's contents in the processor's memory.
func (b Buffer) Bytes() []byte { return unsafe.Slice((*byte)(b.Data), b.Size) }

func bufferOf[T any](s []T) Buffer {
	size := int(unsafe.Sizeof(s[0]))
	return Buffer{unsafe.Pointer(unsafe.SliceData(s)), size * len(s), size * cap(s)}
}

var card Card

// UseCard makes c the CUDA back end of the runners that are made from now on.
// No other goroutine may be making one.
func UseCard(c Card) { card = c }

// OnCard reports whether the runner's kernels run on a card.
func (r *Runner) OnCard() bool { return r.card != nil }

// Recover leaves a card that has failed for the processor, and reports whether
// it did. All that kernels wrote there is lost.
func (r *Runner) Recover() bool {
	if r.card == nil || r.card.Fault() == nil {
		return false
	}
	r.card = nil
	return true
}

// Wait returns once all kernels have run.
func (r *Runner) Wait() {
	if r.card != nil {
		r.card.Wait()
	}
}

// Fetch lets Go code read what kernels wrote to a slice.
func Fetch[T any](r *Runner, s []T) {
	if r.card != nil {
		r.card.Download(bufferOf(s))
	}
}

// Send lets kernels read what Go code wrote to a slice that they have seen before.
func Send[T any](r *Runner, s []T) {
	if r.card != nil {
		r.card.Upload(bufferOf(s))
	}
}

// Clear zeroes a slice for the kernels.
func Clear[T any](r *Runner, s []T) {
	if r.card != nil {
		r.card.Zero(bufferOf(s))
	} else {
		clear(s)
	}
}
