package cuda

import (
	"reflect"
	"sync"
	"unsafe"

	"digitalsalon/engine/kernel"
)

// arguments is a kernel's struct as bytes, and where the slices are in it.
type arguments struct {
	bytes  []byte
	slices []sliceField
}

type sliceField struct{ offset, elementSize int }

var sliceFields sync.Map // reflect.Type to []sliceField

func argumentsOf(k kernel.Kernel) arguments {
	t := reflect.TypeOf(k).Elem()
	fields, ok := sliceFields.Load(t)
	if !ok {
		fields, _ = sliceFields.LoadOrStore(t, slicesIn(t, 0))
	}
	return arguments{unsafe.Slice((*byte)(reflect.ValueOf(k).UnsafePointer()), t.Size()), fields.([]sliceField)}
}

func slicesIn(t reflect.Type, offset int) (fields []sliceField) {
	switch t.Kind() {
	case reflect.Slice:
		return []sliceField{{offset, int(t.Elem().Size())}}
	case reflect.Array:
		for i := range t.Len() {
			fields = append(fields, slicesIn(t.Elem(), offset+i*int(t.Elem().Size()))...)
		}
	case reflect.Struct:
		for field := range t.Fields() {
			fields = append(fields, slicesIn(field.Type, offset+int(field.Offset))...)
		}
	}
	return fields
}

func (a arguments) buffer(field sliceField) kernel.Buffer {
	s := *(*[]byte)(unsafe.Pointer(&a.bytes[field.offset]))
	return kernel.Buffer{Data: unsafe.Pointer(unsafe.SliceData(s)), Size: len(s) * field.elementSize, Room: cap(s) * field.elementSize}
}

// Buffers returns all the slices in a kernel's arguments.
func Buffers(k kernel.Kernel) (buffers []kernel.Buffer) {
	args := argumentsOf(k)
	for _, field := range args.slices {
		buffers = append(buffers, args.buffer(field))
	}
	return buffers
}
