package speech

import (
	"math"
	"slices"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestWritten(t *testing.T) {
	for heard, want := range map[string]string{
		" My hair is three, see?":         "My hair is 3C?",
		"four-a coils or 2b":              "4A coils or 2B",
		"Four B hair":                     "4B hair",
		"Number Two on the sides":         "Number 2 on the sides",
		"number two a bit higher":         "number 2 a bit higher",
		"can anyone see the back":         "can anyone see the back",
		"A honey Bali-age, and corn rows": "A honey balayage, and cornrows",
		"a bob with out bangs":            "a bob without bangs",
		"a low sheen yon":                 "a low chignon",
		"Cornrows":                        "Cornrows",
		"bleach it, as shown in blush":    "bleach it, as shown in blush",
		" ... ":                           "",
	} {
		if got := written(heard); got != want {
			t.Errorf("%q became %q, want %q", heard, got, want)
		}
	}
}

func FuzzWritten(f *testing.F) {
	f.Add("İ number ſix, three ſea. Bali\xff age")
	known := newLexicon([]string{"wolf cut"})
	f.Fuzz(func(t *testing.T, text string) {
		if got := written(text); !utf8.ValidString(got) || math.IsNaN(known.favour(text, false, sounds{})) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func TestFavour(t *testing.T) {
	known := newLexicon([]string{"Wolf cut", "bob"})
	favour := func(text string, ended bool) float64 { return known.favour(text, ended, sounds{}) }
	for what, holds := range map[string]bool{
		"a start earns":                 favour(" a wol", false) > 0,
		"an unfinished word does not":   favour(" a wol", true) == 0 && favour(" a wol,", false) == 0,
		"nor does a longer one":         favour(" wolfram", false) == 0,
		"nor does a repeat":             favour("bob bob", true) == favour("Bob.", true),
		"a coarse word loses":           favour("in cock", true) < -20 && favour("in cock", false) == 0 && favour("a cocktail", true) == 0,
		"a pair beats its words":        favour("wolf cut", true) > favour("cut wolf", true),
		"a sound earns as its spelling": favour("bally ash", true) == favour("balayage", true),
	} {
		if !holds {
			t.Errorf("not so: %s", what)
		}
	}
}

func TestResamplerKeepsSpeechAndDropsWhatWouldAlias(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.SampledFrom([]int{8000, 16000, 22050, 44100, 48000, 96000}).Draw(t, "rate")
		pitch, kept := rapid.Float64Range(80, 3000).Draw(t, "pitch"), 1.0
		if from > 40000 && rapid.Bool().Draw(t, "too high") {
			pitch, kept = 9000+3*pitch, 0
		}
		tone := func(i, rate int) float64 { return math.Sin(2 * math.Pi * pitch * float64(i) / float64(rate)) }
		in, resampler := make([]float32, from/25), NewResampler(from)
		for i := range in {
			in[i] = float32(tone(i, from))
		}
		var out []float32
		for part := range slices.Chunk(in, rapid.IntRange(1, 500).Draw(t, "chunk")) {
			out = append(out, resampler.Convert(part)...)
		}
		if len(out) < Rate/25-40 || len(out) > Rate/25 {
			t.Fatalf("%d samples", len(out))
		}
		for i := 40; i < len(out); i++ {
			if want := kept * tone(i, Rate); math.Abs(float64(out[i])-want) > 0.01 {
				t.Fatalf("sample %d is %v, want %v", i, out[i], want)
			}
		}
	})
}

func TestNoTwoTradeWordsSoundAlike(t *testing.T) {
	for word, spelling := range tradeSpellings {
		if got := respelt(spelling); got != word {
			t.Errorf("%q became %q, want %q", spelling, got, word)
		}
	}
}
