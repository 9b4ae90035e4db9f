package cuda

import (
	"errors"
	"runtime"
	"unsafe"
	"weak"

	"digitalsalon/engine/kernel"
)

// memory keeps a copy on the card of each Go array that kernels name, for as long
// as the array lives. All slices of an array share the last byte of their
// capacity, so that is its key.
type memory struct {
	driver   driver
	copies   map[weak.Pointer[byte]]region
	uploaded int
}

type region struct {
	address uint64
	size    int
}

var (
	errUnseen = errors.New("the buffer is not on the card")
	errFull   = errors.New("its memory is full")
)

func keyOf(b kernel.Buffer) weak.Pointer[byte] {
	return weak.Make((*byte)(unsafe.Add(b.Data, b.Room-1)))
}

// find returns where a buffer is on the card.
func (m *memory) find(b kernel.Buffer) (address uint64, err error) {
	switch r, ok := m.copies[keyOf(b)]; {
	case !ok:
		return 0, errUnseen
	case b.Room > r.size:
		return 0, errors.New("a kernel named the end of a buffer before its start")
	default:
		return r.address + uint64(r.size-b.Room), nil
	}
}

// place is find, but makes room for a buffer that is new, and may copy it there.
func (m *memory) place(b kernel.Buffer, withContents bool) (address uint64, err error) {
	if b.Room == 0 {
		return 0, nil
	}
	if address, err = m.find(b); !errors.Is(err, errUnseen) {
		return address, err
	}
	m.release(false)
	if address, err = m.driver.allocate(b.Room); errors.Is(err, errFull) {
		runtime.GC()
		m.release(false)
		address, err = m.driver.allocate(b.Room)
	}
	if err != nil {
		return 0, err
	}
	m.copies[keyOf(b)] = region{address, b.Room}
	if withContents {
		b.Size, m.uploaded = b.Room, m.uploaded+b.Room
		err = m.driver.upload(address, b)
	}
	return address, err
}

// release frees all the copies, or those whose arrays have been collected.
func (m *memory) release(all bool) {
	waited := false
	for key, r := range m.copies {
		if all || key.Value() == nil {
			if !waited { // A kernel in the queue may still name it. A fault shows again at the next call.
				_, waited = m.driver.wait(), true
			}
			_ = m.driver.free(r.address)
			delete(m.copies, key)
		}
	}
}
