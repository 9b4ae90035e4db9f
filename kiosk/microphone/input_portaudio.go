//go:build portaudio && cgo

package microphone

import (
	"errors"
	"fmt"

	"github.com/gordonklaus/portaudio"

	"digitalsalon/engine/speech"
)

// Built reports whether this build has PortAudio.
const Built = true

// input is an open device.
type input struct {
	greeting
	stream *portaudio.Stream
	buffer []int16
}

func openInput() (*input, error) {
	if err := portaudio.Initialize(); err != nil {
		return nil, fmt.Errorf("PortAudio cannot start (%w); check the sound system with `arecord -l`", err)
	}
	device, err := portaudio.DefaultInputDevice()
	if err != nil {
		return nil, errors.New("no microphone was found; plug one in, and see that this user is in the group `audio`")
	}
	// Bare hardware may offer only its own rate. PortAudio mixes channels down itself.
	for _, rate := range []int{speech.Rate, int(device.DefaultSampleRate)} {
		in := &input{greeting: greeting{Name: device.Name, Rate: rate}, buffer: make([]int16, rate/50)}
		wanted := portaudio.HighLatencyParameters(device, nil)
		wanted.SampleRate, wanted.FramesPerBuffer = float64(rate), len(in.buffer)
		if in.stream, err = portaudio.OpenStream(wanted, in.buffer); err == nil {
			return in, nil
		}
	}
	return nil, fmt.Errorf("the microphone %q cannot be opened (%w); close any other program that uses it", device.Name, err)
}

// record passes on sound until the device or write fails.
func (in *input) record(write func([]int16) error) error {
	err := in.stream.Start()
	for err == nil {
		// An overflow is a gap in the sound, which the rest may survive.
		if err = in.stream.Read(); err == nil || errors.Is(err, portaudio.InputOverflowed) {
			err = write(in.buffer)
		}
	}
	return err
}

func (in *input) close() {
	_ = in.stream.Close()
	_ = portaudio.Terminate()
}
