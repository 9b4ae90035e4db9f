//go:build !cuda

package cuda

import "errors"

// Linked is whether this build links NVIDIA's driver.
const Linked = false

// Open fails.
func Open(func(error)) (*Card, error) {
	return nil, errors.New("this program was built without CUDA; `make cuda` builds one with it")
}
