package kernel

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

// Backend names a way to run kernels.
type Backend string

const (
	Scalar Backend = "scalar" // the Go source as written
	SIMD   Backend = "simd"   // the generated vector code
)

// vectorKernel is what the generator adds to each Kernel.
type vectorKernel interface {
	vector(fromRow, toRow int32)
}

// Backends lists what this build can run on this processor, the fastest last.
func Backends() []Backend {
	if hasVectorUnit() {
		return []Backend{Scalar, SIMD}
	}
	return []Backend{Scalar}
}

// Fastest returns the best of Backends.
func Fastest() Backend {
	all := Backends()
	return all[len(all)-1]
}

// ParseBackend returns the named back end, or says why it cannot run here.
func ParseBackend(name string) (Backend, error) {
	switch backend := Backend(name); {
	case backend == Scalar, backend == Fastest():
		return backend, nil
	case backend == SIMD:
		return "", errors.New("the simd back end needs a processor with AVX2 and FMA, and a program built by `make build`")
	case name == "cuda":
		return "", errors.New("this program has no cuda back end; choose scalar or simd")
	}
	return "", fmt.Errorf("unknown back end %q; choose scalar or simd", name)
}

// Task is work in numbered parts that share nothing they write.
type Task interface {
	Part(index int)
}

// Runner runs kernels on all cores without allocating. One goroutine at a time
// may call Run or Each.
type Runner struct {
	backend Backend
	current *batch
	rows    rowTask
}

// NewRunner returns a runner for one of Backends.
func NewRunner(backend Backend) *Runner {
	return &Runner{backend: backend, current: new(batch)}
}

// Cores returns how many parts run at once.
func Cores() int { return cores() }

var cores = sync.OnceValue(func() int { return min(runtime.GOMAXPROCS(0), 8) })

// Run runs rows 0 to rows-1 of a kernel and waits for them.
func (r *Runner) Run(k Kernel, rows int) {
	r.rows = rowTask{runner: r, kernel: k, rows: rows, parts: min(rows, 32*Cores())}
	r.Each(&r.rows, r.rows.parts)
}

// RunHere runs rows from to to-1 on the calling goroutine. Parts of a Task may
// call it at the same time.
func (r *Runner) RunHere(k Kernel, from, to int) {
	if r.backend == SIMD {
		k.(vectorKernel).vector(int32(from), int32(to))
		return
	}
	for row := int32(from); row < int32(to); row++ {
		for lane := range Lane(Lanes) {
			k.Thread(row, lane)
		}
	}
}

// Each runs parts 0 to parts-1 of a task and waits for them.
func (r *Runner) Each(task Task, parts int) {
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
