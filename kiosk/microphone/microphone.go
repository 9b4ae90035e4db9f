// Package microphone captures sound through PortAudio, and gives the kiosk its ears.
// Start at NewEars.
//
// PortAudio runs in a child process that lasts for one request. It lists devices only
// when it starts, ALSA writes pages to standard error, and a driver may block or abort
// when its device is pulled out; none of that can reach the kiosk through a pipe.
package microphone

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"digitalsalon/engine/speech"
)

// Microphone is the system's default input.
type Microphone struct {
	// Command is a program that calls Serve with its standard output, and with
	// record true if it is given the further argument --record.
	Command []string
	// Patience is how long a device may take to open or stay dumb. Zero means 4 s.
	Patience time.Duration
}

// greeting is the child's first line. Samples follow, as 16-bit little-endian mono.
type greeting struct {
	Name  string
	Rate  int
	Fault string
}

var errLost = errors.New("the microphone stopped answering; check its cable")

// Serve is the child's work. It names the device and, if record is set, writes its
// sound until out is closed.
func Serve(out io.Writer, record bool) error {
	input, err := openInput()
	if err != nil {
		return json.NewEncoder(out).Encode(greeting{Fault: err.Error()})
	}
	defer input.close()
	if err := json.NewEncoder(out).Encode(input.greeting); err != nil || !record {
		return err
	}
	return input.record(func(samples []int16) error { return binary.Write(out, binary.LittleEndian, samples) })
}

// Find returns the device's name, or says what is wrong. It records nothing.
func (m Microphone) Find(ctx context.Context) (string, error) {
	c, err := m.start(ctx)
	if err != nil {
		return "", err
	}
	c.stop()
	return c.Name, nil
}

// Record is a speech.Source. The device is closed by the time that it returns.
func (m Microphone) Record(ctx context.Context, hear func(samples []float32)) error {
	c, err := m.start(ctx, "--record")
	if err != nil {
		return err
	}
	defer c.stop()
	resampler := speech.NewResampler(c.Rate)
	raw := make([]int16, c.Rate/50)
	samples := make([]float32, len(raw))
	for ctx.Err() == nil {
		if binary.Read(c.output, binary.LittleEndian, raw) != nil && ctx.Err() == nil {
			return errLost
		}
		for i, sample := range raw {
			samples[i] = float32(sample) / (1 << 15)
		}
		if ctx.Err() == nil {
			hear(resampler.Convert(samples))
		}
	}
	return nil
}

// child is a running Command that has a device open.
type child struct {
	greeting
	output *bufio.Reader
	stop   func()
}

func (m Microphone) start(ctx context.Context, args ...string) (*child, error) {
	pipe, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, m.Command[0], slices.Concat(m.Command[1:], args)...)
	command.Stdout = childEnd
	err = command.Start()
	_ = childEnd.Close()
	if err != nil {
		_ = pipe.Close()
		return nil, fmt.Errorf("cannot open the microphone: %w", err)
	}
	c := &child{output: bufio.NewReader(impatient{pipe, cmp.Or(m.Patience, 4*time.Second)})}
	c.stop = func() {
		_ = command.Process.Kill()
		_ = pipe.Close()
		_ = command.Wait()
	}
	line, _ := c.output.ReadSlice('\n')
	switch err := json.Unmarshal(line, &c.greeting); {
	case c.Fault != "":
		c.stop()
		return nil, errors.New(c.Fault)
	case err != nil || c.Rate < 8000:
		c.stop()
		return nil, errLost
	}
	return c, nil
}

// impatient is a pipe on which no read waits for long.
type impatient struct {
	pipe *os.File
	wait time.Duration
}

func (r impatient) Read(p []byte) (int, error) {
	_ = r.pipe.SetReadDeadline(time.Now().Add(r.wait))
	return r.pipe.Read(p)
}
