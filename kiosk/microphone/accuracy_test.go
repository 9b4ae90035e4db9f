package microphone

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/speechtest"
	"digitalsalon/engine/speech"
)

var (
	requests = flag.String("requests", "", "measure all of this file, and not a sample of the tuning requests")
	voices   = flag.String("voices", "", "the voices to use, with commas between")
	turns    = flag.Int("turns", 1, "how many of the voices say each request")
	unaided  = flag.Bool("unaided", false, "give the recogniser no vocabulary")
)

// TestAccuracy sends synthetic voices through ALSA, PortAudio and the models.
func TestAccuracy(t *testing.T) {
	file, stride, speakers := "testdata/tuning.txt", 4, speechtest.Voices
	if *requests != "" {
		file, stride = *requests, 1
	}
	if *voices != "" {
		speakers = strings.Split(*voices, ",")
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	vocabulary := speech.Vocabulary(enginetest.Catalog(t).Cuts())
	if *unaided {
		vocabulary = nil
	}
	ears := Ears{microphone: portAudio(t), recogniser: speech.New(speechtest.Models(t), vocabulary)}
	rooms := []struct {
		name        string
		noise, most float64 // decibels above the voice, and the highest error rate that passes
		speechtest.Score
	}{{name: "quiet", noise: -45, most: 0.25}, {name: "dryer 10 dB under the voice", noise: -10, most: 0.55}}

	for i := 0; i < len(lines); i += stride {
		for turn := range *turns {
			voice := speakers[(i+turn)%len(speakers)]
			said := speechtest.Say(t, voice, speechtest.Plain(lines[i]))
			for r := range rooms {
				room := &rooms[r]
				noise := speechtest.Dryer(uint64(i), float64(len(said))/speech.Rate+3, room.noise)
				t.Setenv(speechtest.Microphone(t, speechtest.Over(noise, said, 0.5)))
				heard, err := ears.Listen(t.Context(), nil, func(float32, bool) {})
				if err != nil {
					t.Fatal(err)
				}
				if !room.Add(lines[i], heard) {
					t.Logf("%s, %s: %q was heard as %q", filepath.Base(voice), room.name, lines[i], heard)
				}
			}
		}
	}
	for _, room := range rooms {
		if t.Logf("%s: %v", room.name, room.Score); room.ErrorRate() > room.most {
			t.Errorf("%s: more than %.0f%% of words are wrong", room.name, 100*room.most)
		}
	}
}
