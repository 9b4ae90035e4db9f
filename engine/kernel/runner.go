package kernel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// vectorKernel is what the generator adds to each Kernel that is not marked as scalar.
type vectorKernel interface {
	vector(fromRow, toRow int32)
}

// Task is work in numbered parts that share nothing they write.
type Task interface {
	Part(index int)
}

// Runner runs kernels on a card, or on all cores without allocating. One goroutine
// at a time may call Run or Each.
type Runner struct {
	vectors bool
	card    Card
	current *batch
	rows    rowTask
}

// NewRunner returns a runner for one of Backends.
func NewRunner(backend Backend) *Runner {
	r := &Runner{vectors: backend != Scalar && hasVectorUnit(), current: new(batch)}
	if backend == CUDA && card.Fault() == nil {
		r.card = card
	}
	return r
}

// Cores returns how many parts run at once.
func Cores() int { return cores() }

var cores = sync.OnceValue(func() int { return min(runtime.GOMAXPROCS(0), 8) })

// Run runs rows 0 to rows-1 of a kernel, before any that is run later.
func (r *Runner) Run(k Kernel, rows int) {
	if r.card != nil {
		r.card.Launch(k, 0, rows)
		return
	}
	r.rows = rowTask{runner: r, kernel: k, rows: rows, parts: min(rows, 32*Cores())}
	r.Each(&r.rows, r.rows.parts)
}

// RunHere runs rows from to to-1 on the calling goroutine. Parts of a Task may
// call it at the same time.
func (r *Runner) RunHere(k Kernel, from, to int) {
	if r.card != nil {
		r.card.Launch(k, from, to)
		return
	}
	if v, ok := k.(vectorKernel); ok && r.vectors {
		v.vector(int32(from), int32(to))
		return
	}
	for row := int32(from); row < int32(to); row++ {
		for lane := range Lane(Lanes) {
			k.Thread(row, lane)
		}
	}
}

// RunHalf is RunHere for every other stripe of rows, starting with stripe 0 or 1.
// It is for kernels with counters for each core. On a card, half 0 is all the rows.
func (r *Runner) RunHalf(k Kernel, half, stripe, rows int) {
	if r.card != nil {
		stripe = max(rows, 1)
	}
	for from := half * stripe; from < rows; from += 2 * stripe {
		r.RunHere(k, from, min(from+stripe, rows))
	}
}

// Each runs parts 0 to parts-1 of a task and waits for them.
func (r *Runner) Each(task Task, parts int) {
	if r.card != nil {
		for part := range parts {
			task.Part(part)
		}
		return
	}
	b := r.current
	b.task, b.parts = task, int32(parts)
	b.next.Store(0)
	for range min(Cores(), parts) - 1 {
		b.helping.Add(1)
		select {
		case helpers() <- b:
		default: // All helpers are busy for other runners.
			b.helping.Done()
		}
	}
	b.work()
	b.helping.Wait()
}

type batch struct {
	task    Task
	parts   int32
	next    atomic.Int32
	helping sync.WaitGroup
}

func (b *batch) work() {
	for part := b.next.Add(1) - 1; part < b.parts; part = b.next.Add(1) - 1 {
		b.task.Part(int(part))
	}
}

// helpers are goroutines that all runners share, as they share the cores.
var helpers = sync.OnceValue(func() chan<- *batch {
	batches := make(chan *batch)
	for range 2 * Cores() {
		go func() {
			for b := range batches {
				b.work()
				b.helping.Done()
			}
		}()
	}
	return batches
})

type rowTask struct {
	runner      *Runner
	kernel      Kernel
	rows, parts int
}

func (t *rowTask) Part(index int) {
	t.runner.RunHere(t.kernel, t.rows*index/t.parts, t.rows*(index+1)/t.parts)
}

// ForEach calls do for 0 to n-1 on all cores. It is for set-up work, as it
// allocates.
func ForEach(n int, do func(index int)) {
	NewRunner(Scalar).Each(taskFunc(do), n)
}

type taskFunc func(index int)

func (f taskFunc) Part(index int) { f(index) }
