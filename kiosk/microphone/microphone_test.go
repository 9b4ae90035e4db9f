package microphone

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/speechtest"
	"digitalsalon/engine/speech"
)

// TestMain makes the test binary the child that holds the microphone.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "microphone") {
		_ = Serve(os.Stdout, slices.Contains(os.Args, "--record"))
		return
	}
	m.Run()
}

func portAudio(t *testing.T) Microphone {
	if !Built {
		enginetest.Missing(t, "a build with the tag portaudio")
	}
	return Microphone{Command: []string{os.Args[0], "microphone"}, Patience: time.Minute}
}

// script is a child that misbehaves as a driver might.
func script(text string) Microphone {
	return Microphone{Command: []string{"sh", "-c", text}, Patience: time.Minute}
}

const greet = `echo '{"Name":"mock","Rate":48000}'; `

func TestPortAudioGivesTheSoundUnchanged(t *testing.T) {
	sound := speechtest.Dryer(1, 1, 0)
	t.Setenv(speechtest.Microphone(t, sound))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []float32
	if err := portAudio(t).Record(ctx, func(samples []float32) {
		if got = append(got, samples...); len(got) >= len(sound) {
			cancel()
		}
	}); err != nil {
		t.Fatal(err)
	}
	if !slices.EqualFunc(got[:len(sound)], sound, func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }) {
		t.Error("the sound was changed")
	}
}

func TestADeviceThatFailsIsAnError(t *testing.T) {
	for name, m := range map[string]Microphone{
		"aborts as it opens": script("kill -ABRT $$"),
		"aborts mid-stream":  script(greet + "head -c 9999 /dev/zero; kill -ABRT $$"),
		"hangs as it opens":  {Command: script("exec sleep 600").Command, Patience: 100 * time.Millisecond},
		"hangs mid-stream":   {Command: script(greet + "exec sleep 600").Command, Patience: 100 * time.Millisecond},
	} {
		if err := m.Record(t.Context(), func([]float32) {}); !errors.Is(err, errLost) {
			t.Errorf("a device that %s gave %v", name, err)
		}
	}
}

func TestCancellingClosesADeviceThatHangs(t *testing.T) {
	pid := filepath.Join(t.TempDir(), "pid")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := script("echo $$ >'"+pid+"'; "+greet+"head -c 1920 /dev/zero; exec sleep 600").Record(ctx, func([]float32) { go cancel() })
	child, _ := os.ReadFile(pid)
	if _, gone := os.Stat("/proc/" + strings.TrimSpace(string(child))); err != nil || gone == nil {
		t.Errorf("got %v, and the child is gone: %v", err, gone != nil)
	}
}

func TestEarsFollowAMicrophoneThatComesAndGoes(t *testing.T) {
	name, settings := speechtest.Microphone(t, speechtest.Say(t, "flite:rms", "make it copper"))
	t.Setenv(name, settings)
	device, err := os.ReadFile(settings)
	if err != nil {
		t.Fatal(err)
	}
	ears := &Ears{microphone: portAudio(t), recogniser: speech.New(speechtest.Models(t), nil)}
	devices := t.TempDir()
	plug := func(text []byte, node string) {
		if err := errors.Join(os.WriteFile(settings, append([]byte(speechtest.NoDevices), text...), 0o600), os.WriteFile(filepath.Join(devices, node), nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		for start := time.Now(); ears.Ready() != (text != nil); time.Sleep(5 * time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("Ready stayed %v", ears.Ready())
			}
		}
	}
	plug(nil, "none")
	go ears.watch(t.Context(), devices, 10*time.Millisecond)
	for _, node := range []string{"first", "second"} {
		if _, err := ears.Listen(t.Context(), nil, func(float32, bool) {}); err == nil || !strings.Contains(err.Error(), "plug one in") {
			t.Errorf("with no microphone, got %v", err)
		}
		plug(device, node)
		if text, err := ears.Listen(t.Context(), nil, func(float32, bool) {}); !strings.Contains(text, "copper") {
			t.Errorf("heard %q, %v", text, err)
		}
		plug(nil, node+" gone")
	}
}
