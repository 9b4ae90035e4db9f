// Package cuda runs the generated kernels on an NVIDIA card. Start at Open, which
// is built with the tag cuda alone, and then read Card.
package cuda

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"digitalsalon/engine/kernel"
)

// driver is what a Card asks of NVIDIA's driver. An address is one on the card.
type driver interface {
	enter() error // makes the context the calling thread's
	allocate(size int) (address uint64, err error)
	free(address uint64) error
	upload(to uint64, from kernel.Buffer) error
	download(to kernel.Buffer, from uint64) error
	zero(address uint64, size int) error
	launch(name string, threads int, parameter []byte) error
	wait() error
}

// Card is a kernel.Card. All its work is in one queue, in the order of the calls.
type Card struct {
	Name   string
	failed func(error)
	fault  atomic.Pointer[error]

	mutex     sync.Mutex // guards the rest
	driver    driver
	sizes     map[string]int // of each kernel's parameter, as it was compiled
	memory    memory
	parameter []byte
	traffic   Traffic
}

// Kernels lists those that are loaded.
func (c *Card) Kernels() []string { return slices.Sorted(maps.Keys(c.sizes)) }

// Traffic counts what has crossed the bus.
type Traffic struct{ Launches, Up, Down int }

// Traffic returns the launches and bytes so far.
func (c *Card) Traffic() Traffic {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return Traffic{c.traffic.Launches, c.traffic.Up + c.memory.uploaded, c.traffic.Down}
}

// Fault returns the first thing that went wrong, after which the card is not used.
func (c *Card) Fault() error {
	if fault := c.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

func (c *Card) do(work func() error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.Fault() != nil {
		return
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := c.driver.enter()
	if err == nil {
		err = work()
	}
	if err != nil {
		fault := fmt.Errorf("the %s failed: %w", c.Name, err)
		c.fault.Store(&fault)
		c.memory.release(true)
		c.failed(fault)
	}
}

// Launch implements kernel.Card.
func (c *Card) Launch(k kernel.Kernel, from, to int) {
	if from >= to {
		return
	}
	c.do(func() error {
		// The parameter is the rows, and then the Go struct with the card's addresses in its slices.
		const rows = 8
		name, args := reflect.TypeOf(k).Elem().Name(), argumentsOf(k)
		p := binary.NativeEndian.AppendUint32(c.parameter[:0], uint32(from))
		c.parameter = append(binary.NativeEndian.AppendUint32(p, uint32(to)), args.bytes...)
		if len(c.parameter) != c.sizes[name] {
			return fmt.Errorf("%s takes %d bytes, and not %d; run `make generate cuda`", name, c.sizes[name], len(c.parameter))
		}
		for _, field := range args.slices {
			address, err := c.memory.place(args.buffer(field), true)
			if err != nil {
				return err
			}
			binary.NativeEndian.PutUint64(c.parameter[rows+field.offset:], address)
		}
		c.traffic.Launches++
		c.traffic.Up += len(c.parameter)
		return c.driver.launch(name, (to-from)*kernel.Lanes, c.parameter)
	})
	runtime.KeepAlive(k)
}

// Upload implements kernel.Card.
func (c *Card) Upload(b kernel.Buffer) {
	c.copy(b, func(address uint64) error {
		c.traffic.Up += b.Size
		return c.driver.upload(address, b)
	})
}

// Download implements kernel.Card.
func (c *Card) Download(b kernel.Buffer) {
	c.copy(b, func(address uint64) error {
		c.traffic.Down += b.Size
		return c.driver.download(b, address)
	})
}

// copy leaves alone a buffer that no kernel has named, as there is only one of it.
func (c *Card) copy(b kernel.Buffer, across func(address uint64) error) {
	c.do(func() error {
		if b.Size == 0 {
			return nil
		}
		address, err := c.memory.find(b)
		if errors.Is(err, errUnseen) {
			return nil
		} else if err != nil {
			return err
		}
		return across(address)
	})
}

// Zero implements kernel.Card.
func (c *Card) Zero(b kernel.Buffer) {
	c.do(func() error {
		address, err := c.memory.place(b, false)
		if err != nil || b.Size == 0 {
			return err
		}
		return c.driver.zero(address, b.Size)
	})
}

// Wait implements kernel.Card.
func (c *Card) Wait() { c.do(c.driver.wait) }
