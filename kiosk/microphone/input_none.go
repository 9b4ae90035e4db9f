//go:build !(portaudio && cgo)

package microphone

import "errors"

// Built reports whether this build has PortAudio.
const Built = false

var errNotBuilt = errors.New("this build has no PortAudio; run `provisioning/packages.sh voice` and then `make build`")

type input struct{ greeting }

func openInput() (*input, error)                { return nil, errNotBuilt }
func (*input) record(func([]int16) error) error { return errNotBuilt }
func (*input) close()                           {}
