package imagemodel

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"digitalsalon/engine/onnx"
	"digitalsalon/engine/portrait"
	"digitalsalon/provisioning/setup"
)

// ErrNone means that none was installed, which is no fault.
var ErrNone = errors.New("no image model is installed; `salon setup --portrait` adds one")

// Folder returns where the image models are exported to.
func Folder(c setup.Cache) string { return filepath.Join(c.Dir, "models", "portrait") }

// Open opens the image models, on the graphics card if it can. A folder that the user chose, if any, stands in for the installed one.
func Open(c setup.Cache, chosen string, threads int) (*portrait.Darkroom, error) {
	o := portrait.Options{Folder: cmp.Or(chosen, Folder(c)), Threads: threads, Device: onnx.CUDA}
	if _, err := os.Stat(o.Folder); err != nil && chosen == "" {
		return nil, ErrNone
	}
	if err := c.LoadRuntime(); err != nil {
		return nil, err
	}
	if o.NoCUDA = c.UseCUDA(); o.NoCUDA != nil {
		o.Device = onnx.CPU
	}
	darkroom, err := portrait.Open(o)
	if err != nil {
		return nil, err
	}
	// Running out would take the whole kiosk down, at every start.
	var machine syscall.Sysinfo_t
	if needed := 1.8 * float64(darkroom.Bytes()); o.Device == onnx.CPU && syscall.Sysinfo(&machine) == nil && float64(machine.Totalram)*float64(machine.Unit) < needed {
		return nil, fmt.Errorf("on the processor the image model needs %.0f GB of memory, and this unit has less (%w)", needed/1e9, o.NoCUDA)
	}
	return darkroom, nil
}
