// Package gpu hands a command over to salon-cuda, the build that links NVIDIA's
// driver. That cannot start without a working driver, so salon asks it first, and
// stays alive to take over if it dies. Start at Probe.
package gpu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const (
	// ProbeCommand makes salon-cuda open the card, and print its name or else complain.
	ProbeCommand = "card"
	// FailureCode is how salon-cuda exits after an ordinary error. With 1 or 2 it has crashed.
	FailureCode = 3
	// patience allows for a driver that compiles the PTX, which it does once.
	patience = 45 * time.Second
)

// ErrNotBuilt means that there is no salon-cuda.
var ErrNotBuilt = errors.New("there is no salon-cuda beside this program; `make cuda` builds it")

// Program is a salon-cuda that has a card to run on.
type Program struct{ path, Card string }

// Probe finds salon-cuda and has it try the card, or says why that cannot be used.
func Probe() (Program, error) {
	own, err := os.Executable()
	p := Program{path: filepath.Join(filepath.Dir(own), "salon-cuda")}
	if _, missing := os.Stat(p.path); err != nil || missing != nil {
		return p, ErrNotBuilt
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	probe := exec.CommandContext(ctx, p.path, ProbeCommand)
	probe.WaitDelay = time.Second
	output, err := probe.CombinedOutput()
	said := strings.TrimSpace(string(output))
	_, initFault, failedInit := strings.Cut(said, "for details on: ")
	switch {
	case err == nil:
		p.Card = said
		return p, nil
	case ctx.Err() != nil:
		return p, errors.New("NVIDIA's driver does not answer; restart the unit")
	case strings.Contains(said, "libcuda.so.1: cannot open"):
		return p, errors.New("NVIDIA's driver is not installed")
	case strings.Contains(said, "undefined symbol"):
		return p, errors.New("NVIDIA's driver is too old; install version 525 or later")
	case initFault == "NoDevice":
		return p, errors.New("NVIDIA's driver finds no card")
	case failedInit:
		return p, fmt.Errorf("NVIDIA's driver does not start (%.80s); restart the unit, and see that `nvidia-smi` works", initFault)
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(said, "salon: "), "\n")
	return p, fmt.Errorf("%.250s", cmp.Or(first, "salon-cuda: "+err.Error()))
}

// Run runs the program in this one's place, and returns its exit code, or an error if it crashed.
func (p Program) Run(args []string) (code int, crash error) {
	// The child is ended when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	child := exec.Command(p.path, args...)
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	// In a group of its own, Ctrl-C reaches it once, from here.
	child.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	signals, ended := make(chan os.Signal, 2), make(chan error)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)
	if err := child.Start(); err != nil {
		return 0, err
	}
	go func() { ended <- child.Wait() }()
	for stopped := false; ; {
		select {
		case s := <-signals:
			_, stopped = child.Process.Signal(s), true
		case err := <-ended:
			switch {
			case err == nil:
				return 0, nil
			case stopped || child.ProcessState.ExitCode() == FailureCode:
				return 1, nil
			}
			return 0, fmt.Errorf("salon-cuda stopped (%w)", err)
		}
	}
}
