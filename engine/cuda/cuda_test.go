package cuda

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
)

func TestEachCardGetsCodeThatItCanRun(t *testing.T) {
	for architecture, want := range map[int]string{75: "sm_75.cubin", 80: PTXFile, 86: "sm_86.cubin", 89: "sm_89.cubin", 90: "sm_90.cubin", 120: PTXFile} {
		if got, err := (properties{version: 12_020, architecture: architecture, free: 4 << 30}).codeFile(); got != want {
			t.Errorf("sm_%d gets %q, %v", architecture, got, err)
		}
	}
}

func TestTheCompiledParametersAreTheGoStructs(t *testing.T) {
	sizes, err := parameterSizes(os.DirFS("built"))
	if err != nil {
		enginetest.Missing(t, "the compiled kernels")
	}
	for name, k := range map[string]kernel.Kernel{"Step": new(kernel.Step), "Bin": new(kernel.Bin), "DrawBlocks": new(kernel.DrawBlocks)} {
		if want := 8 + len(argumentsOf(k).bytes); sizes[name] != want {
			t.Errorf("%s takes %d bytes, and Go has %d", name, sizes[name], want)
		}
	}
	for name, size := range sizes {
		if size > 4096 || size%8 != 0 {
			t.Errorf("%s takes %d bytes", name, size)
		}
	}
}

// ledger is a driver that only keeps count of memory.
type ledger struct {
	driver
	next, limit int
	held        map[uint64]int
}

func (l *ledger) enter() error                       { return nil }
func (l *ledger) wait() error                        { return nil }
func (l *ledger) upload(uint64, kernel.Buffer) error { return nil }

func (l *ledger) allocate(size int) (uint64, error) {
	if len(l.held) == l.limit {
		return 0, errFull
	}
	l.next += 1 << 24
	l.held[uint64(l.next)] = size
	return uint64(l.next), nil
}

func (l *ledger) free(address uint64) error {
	delete(l.held, address)
	return nil
}

func newMemory(limit int) memory {
	return memory{driver: &ledger{limit: limit, held: map[uint64]int{}}, copies: map[weak.Pointer[byte]]region{}}
}

func buffer(b []byte) kernel.Buffer {
	return kernel.Buffer{Data: unsafe.Pointer(&b[0]), Size: len(b), Room: cap(b)}
}

func TestSlicesOfOneArrayShareItsCopy(t *testing.T) {
	m, array := newMemory(9), make([]byte, 100, 1000)
	whole, _ := m.place(buffer(array), true)
	if tail, err := m.place(buffer(array[40:500]), true); tail != whole+40 || err != nil || m.uploaded != 1000 {
		t.Errorf("the tail is at %+d, with %d bytes uploaded: %v", tail-whole, m.uploaded, err)
	}
	other := make([]byte, 1000)
	_, _ = m.place(buffer(other[500:]), true)
	if _, err := m.place(buffer(other), true); err == nil {
		t.Error("a buffer larger than its copy was given an address")
	}
}

func TestMemoryOfCollectedArraysIsUsedAgain(t *testing.T) {
	m, kept := newMemory(3), make([]byte, 4096)
	first, _ := m.place(buffer(kept), true)
	for i := range 50 {
		if _, err := m.place(buffer(make([]byte, 4096)), true); err != nil {
			t.Fatalf("array %d: %v", i, err)
		}
	}
	if again, _ := m.find(buffer(kept)); again != first {
		t.Error("an array that is in use lost its copy")
	}
	runtime.KeepAlive(kept)
}

func TestAStaleKernelIsNeverLaunched(t *testing.T) {
	var told []error
	m := newMemory(9)
	c := &Card{driver: m.driver, memory: m, sizes: map[string]int{"Halve": 16}, failed: func(err error) { told = append(told, err) }}
	for range 2 {
		c.Launch(new(kernel.Halve), 0, 1)
	}
	if len(told) != 1 || !errors.Is(c.Fault(), told[0]) || !strings.Contains(told[0].Error(), "Halve takes 16 bytes") {
		t.Errorf("told %v", told)
	}
}
