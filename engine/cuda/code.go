package cuda

import (
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
)

// PTXFile is the kernels for any card from the first of Architectures on. Its driver must be as new as the toolkit.
const PTXFile = "kernels.ptx"

// Architectures lists the cards that have machine code, which any driver for CUDA 12 loads at once.
func Architectures() []int { return []int{75, 86, 89, 90} }

// MachineFile names the machine code for one of Architectures.
func MachineFile(architecture int) string { return fmt.Sprintf("sm_%d.cubin", architecture) }

const (
	leastDriver = 12_000
	leastMemory = 1 << 30
)

// properties is what a driver says of itself and its card.
type properties struct {
	name                  string
	version, architecture int
	free                  int64
}

// codeFile returns the file that suits a card, or says why none does.
func (p properties) codeFile() (string, error) {
	switch {
	case p.version < leastDriver:
		return "", fmt.Errorf("NVIDIA's driver is too old: it has CUDA %d.%d, and 12.0 is needed; install version 525 or later", p.version/1000, p.version%1000/10)
	case p.architecture < Architectures()[0]:
		return "", fmt.Errorf("the %s is too old; use a GeForce GTX 16 or RTX card, or a later one", p.name)
	case p.free < leastMemory:
		return "", fmt.Errorf("the %s has %d MB of memory free, and %d MB are needed; close what else uses it", p.name, p.free>>20, leastMemory>>20)
	}
	file := PTXFile
	for _, built := range Architectures() {
		if built/10 == p.architecture/10 && built <= p.architecture {
			file = MachineFile(built)
		}
	}
	return file, nil
}

var ptxEntry = regexp.MustCompile(`\.entry (\w+)\(\s*\.param \.align 8 \.b8 \w+\[(\d+)\]\s*\)`)

// parameterSizes returns the bytes that each kernel takes.
func parameterSizes(built fs.FS) (map[string]int, error) {
	ptx, err := fs.ReadFile(built, PTXFile)
	sizes := map[string]int{}
	for _, entry := range ptxEntry.FindAllSubmatch(ptx, -1) {
		sizes[string(entry[1])], _ = strconv.Atoi(string(entry[2]))
	}
	return sizes, err
}
