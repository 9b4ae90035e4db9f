package speech_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/speechtest"
	"digitalsalon/engine/speech"
)

var shared *speech.Recogniser

func recogniser(t testing.TB) *speech.Recogniser {
	if shared == nil {
		shared = speech.New(speechtest.Models(t), speech.Vocabulary(enginetest.Catalog(t).Cuts()))
	}
	return shared
}

// hear returns a sound's words, and for how many seconds the meter ran.
func hear(t testing.TB, sound []float32) (text string, seconds float64) {
	t.Helper()
	text, err := recogniser(t).Listen(t.Context(), speechtest.Play(sound), nil, func(_ float32, thinking bool) {
		if !thinking {
			seconds += 0.064
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.ToLower(text), seconds
}

func silence(seconds float64) []float32 { return make([]float32, int(seconds*speech.Rate)) }

func TestNoiseGivesNoWords(t *testing.T) {
	sounds := [][]float32{nil, slices.Repeat([]float32{0.4}, 8*speech.Rate)}
	for seed := range uint64(12) {
		decibels := float64(seed%4)*12 - 24
		sounds = append(sounds, speechtest.Dryer(seed, 8, decibels), speechtest.Clippers(seed, 8, decibels),
			speechtest.Over(nil, speechtest.Dryer(seed, 2, decibels), 1))
	}
	for i, sound := range sounds {
		if text, _ := hear(t, sound); text != "" {
			t.Errorf("noise %d was heard as %q", i, text)
		}
	}
}

func TestAPauseGoesOnAndASilenceEnds(t *testing.T) {
	say := func(text string) []float32 { return speechtest.Say(t, "flite:rms", text) }
	request := slices.Concat(silence(2), say("make it copper"), silence(0.2), say("and show me the back"))
	text, seconds := hear(t, slices.Concat(request, silence(1.5), say("thank you very much")))
	if !strings.Contains(text, "copper") || !strings.Contains(text, "back") || strings.Contains(text, "thank") {
		t.Errorf("heard %q", text)
	}
	if late := seconds - float64(len(request))/speech.Rate; late < 0.3 || late > 1 {
		t.Errorf("it stopped %.2f s after the request", late)
	}
}

func TestARequestEndsAtFifteenSeconds(t *testing.T) {
	talk := speechtest.Say(t, "flite:rms", "I have been thinking about this for a very long time and I would really like to try something new")
	if text, seconds := hear(t, slices.Repeat(talk, 5)); !strings.Contains(text, "something new") || seconds < 14.8 || seconds > 15 {
		t.Errorf("heard %q in %.2f s", text, seconds)
	}
}

func TestQuietAndOverloadedMicrophones(t *testing.T) {
	for _, gain := range []float32{0.05, 20} {
		sound := speechtest.Say(t, "flite:rms", "long layers with a fringe")
		for i := range sound {
			sound[i] = max(-1, min(1, gain*sound[i]))
		}
		if text, _ := hear(t, sound); !strings.Contains(text, "long layers with a fringe") {
			t.Errorf("at a gain of %v, heard %q", gain, text)
		}
	}
}

func TestFinishCancelAndFailure(t *testing.T) {
	sound, r := speechtest.Say(t, "flite:rms", "show me the back"), recogniser(t)
	r.Unload() // It must load again.
	ctx, cancel := context.WithCancel(t.Context())
	finish, unplugged := make(chan struct{}), errors.New("unplugged")
	for _, c := range []struct {
		ctx    context.Context
		finish chan struct{}
		then   func() error
		text   string
		err    error
	}{
		{t.Context(), finish, func() error { close(finish); return nil }, "show me the back", nil},
		{ctx, nil, func() error { cancel(); return nil }, "", context.Canceled},
		{t.Context(), nil, func() error { return unplugged }, "", unplugged},
	} {
		closed, thoughts, loudest := false, 0, float32(0)
		text, err := r.Listen(c.ctx, func(ctx context.Context, hear func([]float32)) error {
			defer func() { closed = true }()
			hear(sound)
			err := c.then()
			if err == nil {
				<-ctx.Done()
			}
			return err
		}, c.finish, func(loudness float32, thinking bool) {
			if loudest = max(loudest, loudness); thinking && closed {
				thoughts++
			}
		})
		if strings.ToLower(strings.TrimRight(text, ".")) != c.text || !errors.Is(err, c.err) || !closed {
			t.Errorf("heard %q, %v, closed %v; want %q, %v", text, err, closed, c.text, c.err)
		}
		if c.err == nil && (thoughts != 1 || loudest < 0.6 || loudest > 1) {
			t.Errorf("it thought %d times, and the meter reached %v", thoughts, loudest)
		}
	}
}

func TestADamagedModelIsAFault(t *testing.T) {
	models := speechtest.Models(t)
	models.Moonshine = t.TempDir()
	if err := os.WriteFile(filepath.Join(models.Moonshine, "tokenizer.json"), []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := speech.New(models, nil)
	_, err := r.Listen(t.Context(), speechtest.Play(speechtest.Say(t, "flite:rms", "show me the back")), nil, func(float32, bool) {})
	if err == nil || !strings.Contains(err.Error(), "salon setup") || r.Fault() == nil {
		t.Errorf("got %v, and the fault %v", err, r.Fault())
	}
}

func threeSeconds(b *testing.B) []float32 {
	return speechtest.Say(b, "flite:slt", "I'd like a short bob with curtain bangs, in copper please")[:3*speech.Rate]
}

// BenchmarkRequest is all the work on three seconds of speech, with none of it hidden in the closing silence.
func BenchmarkRequest(b *testing.B) {
	sound := threeSeconds(b)
	hear(b, sound)
	for b.Loop() {
		hear(b, sound)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		recogniser(b).Unload()
		if err := recogniser(b).Load(); err != nil {
			b.Fatal(err)
		}
	}
}
