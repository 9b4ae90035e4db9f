//go:build cuda

package cuda

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"unsafe"
	"weak"

	"gorgonia.org/cu"

	"digitalsalon/engine/kernel"
)

// Linked is whether this build links NVIDIA's driver.
const Linked = true

//go:embed built
var builtFiles embed.FS

// nvidia is the driver, through gorgonia's bindings.
type nvidia struct {
	context   cu.CUContext
	functions map[string]cu.Function
	words     []unsafe.Pointer
}

// Open loads the kernels on the first card. failed is told if that later has a fault.
func Open(failed func(error)) (*Card, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n := &nvidia{functions: map[string]cu.Function{}}
	p, err := n.start()
	if err != nil {
		return nil, fmt.Errorf("the NVIDIA card does not start: %w", err)
	}
	file, err := p.codeFile()
	if err != nil {
		return nil, err
	}
	sizes, err := n.load(file)
	if errors.Is(err, errNewPTX) {
		return nil, fmt.Errorf("NVIDIA's driver is too old for the %s; install version 575 or later", p.name)
	} else if err != nil {
		return nil, fmt.Errorf("the kernels do not load on the %s: %w", p.name, err)
	}
	return &Card{Name: p.name, failed: failed, driver: n, sizes: sizes, memory: memory{driver: n, copies: map[weak.Pointer[byte]]region{}}}, nil
}

// errNewPTX is CUDA_ERROR_UNSUPPORTED_PTX_VERSION, which the bindings have no name for.
const errNewPTX = cu.Success + 222

func (n *nvidia) start() (p properties, err error) {
	device, err := cu.GetDevice(0)
	if err != nil {
		return p, err
	}
	if p.name, err = device.Name(); err != nil {
		return p, err
	}
	major, minor, err := device.ComputeCapability()
	if err != nil {
		return p, err
	}
	p.version, p.architecture = cu.Version(), 10*major+minor
	// The image model's runtime uses the same context.
	if n.context, err = device.RetainPrimaryCtx(); err != nil {
		return p, err
	}
	if err = n.enter(); err == nil {
		p.free, _, err = cu.MemInfo()
	}
	return p, err
}

func (n *nvidia) load(file string) (sizes map[string]int, err error) {
	built, _ := fs.Sub(builtFiles, "built")
	code, err := fs.ReadFile(built, file)
	if err != nil {
		return nil, err
	}
	module, err := cu.LoadData(string(code))
	if err == nil {
		sizes, err = parameterSizes(built)
	}
	for name := range sizes {
		if n.functions[name], err = module.Function(name); err != nil {
			break
		}
	}
	return sizes, err
}

func (n *nvidia) enter() error { return cu.SetCurrentContext(n.context) }
func (n *nvidia) wait() error  { return cu.Synchronize() }

func (n *nvidia) allocate(size int) (uint64, error) {
	address, err := cu.MemAlloc(int64(size))
	if errors.Is(err, cu.OutOfMemory) {
		err = errFull
	}
	return uint64(address), err
}

func (n *nvidia) free(address uint64) error { return cu.MemFree(cu.DevicePtr(address)) }

func (n *nvidia) upload(to uint64, from kernel.Buffer) error {
	return cu.MemcpyHtoD(cu.DevicePtr(to), from.Data, int64(from.Size))
}

func (n *nvidia) download(to kernel.Buffer, from uint64) error {
	return cu.MemcpyDtoH(to.Data, cu.DevicePtr(from), int64(to.Size))
}

func (n *nvidia) zero(address uint64, size int) error {
	return cu.MemsetD8(cu.DevicePtr(address), 0, int64(size))
}

// launch passes one large parameter. The bindings copy eight bytes for each pointer
// that they are given, and lay those end to end, so the first leads to the whole.
func (n *nvidia) launch(name string, threads int, parameter []byte) error {
	const block = 64 // small, so that 2,000 strands still spread over the card
	n.words = n.words[:0]
	for at := 0; at < len(parameter); at += 8 {
		n.words = append(n.words, unsafe.Pointer(&parameter[at]))
	}
	if err := n.functions[name].Launch((threads+block-1)/block, 1, 1, block, 1, 1, 0, cu.Stream{}, n.words); err != nil {
		return fmt.Errorf("at %s: %w", name, err)
	}
	return nil
}
