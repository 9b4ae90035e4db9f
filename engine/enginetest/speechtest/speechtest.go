// Package speechtest gives tests the real models, synthetic voices and noise.
package speechtest

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/speech"
	"digitalsalon/provisioning/setup"
)

// Models returns the installed models.
func Models(t testing.TB) speech.Models {
	t.Helper()
	cache, _ := setup.DefaultCache()
	models, err := cache.Speech("")
	if err != nil {
		enginetest.Missing(t, "the speech models that `salon setup` installs")
	}
	return models
}

// Voices are those that Debian packages: American women and men, a Scot and an Englishman.
var Voices = []string{"flite:slt", "flite:rms", "flite:awb", "flite:kal16", "espeak-ng:en-gb"}

// Synthesisers read these as English spelling would have them, and clients do not.
var respelt = strings.NewReplacer("chignon", "sheen-yon", "ombre", "ombray", "plaits", "plats", "updo", "up-doo")
var balayage = map[string]string{"flite": "bal-ee-ahge", "espeak-ng": "[[b,alI2;'A:Z]]", "piper": "[[ bˌæliˈɑːʒ ]]"}

// Say returns a text in a voice, at about 26 dB below full scale. A voice is a
// synthesiser and its own name for one, as in Voices, or "piper:FILE.onnx".
func Say(t testing.TB, voice, text string) []float32 {
	t.Helper()
	program, name, _ := strings.Cut(voice, ":")
	wave := filepath.Join(t.TempDir(), "said.wav")
	text = respelt.Replace(strings.NewReplacer("balayage", balayage[program], "Balayage", balayage[program]).Replace(text))
	args := map[string][]string{
		"flite":     {"-voice", name, "-t", text, "-o", wave},
		"espeak-ng": {"-v", name, "-s", "155", "-w", wave, text},
		"piper":     {"-m", name, "-f", wave, "--noise-scale", "0", "--noise-w-scale", "0", "--", text},
	}[program]
	output(t, program, args...)
	raw := output(t, "sox", "-R", "-v", "0.8", wave, "-t", "f32", "-L", "-c", "1", "-r", fmt.Sprint(speech.Rate), "-")
	sound := make([]float32, len(raw)/4)
	_ = binary.Read(bytes.NewReader(raw), binary.LittleEndian, sound)
	return atLevel(sound, 0)
}

func output(t testing.TB, program string, args ...string) []byte {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), enginetest.Program(t, program), args...).Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return out
}

// Play is a source that gives a sound as fast as it is taken, and then silence.
func Play(sound []float32) speech.Source {
	return func(ctx context.Context, hear func([]float32)) error {
		for hear(sound); ctx.Err() == nil; {
			hear(make([]float32, 320))
		}
		return nil
	}
}

// Microphone makes a sound what ALSA's default device captures. It
// returns the variable that a process needs in its environment.
func Microphone(t testing.TB, sound []float32) (name, value string) {
	t.Helper()
	var raw []byte
	for _, sample := range append(sound[:len(sound):len(sound)], make([]float32, 16*speech.Rate)...) {
		raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(max(-1, min(1, sample))*32767)))
	}
	dir := t.TempDir()
	name, value = "ALSA_CONFIG_PATH", filepath.Join(dir, "alsa.conf")
	settings := fmt.Sprintf(`pcm.!default { type file; slave.pcm { type null }; file "/dev/null"; infile %q; format raw }`, filepath.Join(dir, "sound.raw"))
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "sound.raw"), raw, 0o600), os.WriteFile(value, []byte(settings), 0o600)); err != nil {
		t.Fatal(err)
	}
	return name, value
}

// NoDevices is ALSA settings whose default device does not open. PortAudio aborts if they name none at all.
const NoDevices = "pcm.default { type absent }\n"
