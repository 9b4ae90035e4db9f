package portrait

import (
	"errors"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
)

func TestUnsuitableWordsAreRefused(t *testing.T) {
	for _, text := range []string{
		"naked", "a NUDE woman", "n4k3d", "ｎｕｄｅ", "in a bikini, at the beach", "no shirt", "without a dress", "shirt off", "wearing nothing", "wearing only a scarf",
		"not wearing any clothes", "see-through blouse", "holding guns", "covered in blood", "séxy",
	} {
		if _, err := ReadWishes(text); !errors.Is(err, ErrUnsuitable) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if _, err := ReadWishes(strings.Repeat("park ", 50)); err == nil {
		t.Error("there is no limit")
	}
}

func TestThePromptTakesHairAndSkinFromTheLook(t *testing.T) {
	l := enginetest.Look(t, "blunt-bob").On("3B").With(look.Beard("full"))
	l.Skin = 10
	l.Colour, _ = hair.FindColour("copper with honey balayage")
	for text, want := range map[string]struct{ has, lacks string }{
		"": {"adult woman with very dark skin|fully clothed, wearing a buttoned shirt|curly copper hair with honey blonde balayage|bob|blunt bangs|full beard|studio", ""},
		"Asian male, blonde hair, frontal face, wear a sweater, in a park": {"adult man|asian|wear a sweater|in a park", "blonde hair|shirt|studio"},
		"a little girl in a red T-shirt, no glasses":                       {"adult woman|red tshirt", "little|girl|glasses"},
		"desnuda, nuuude, <|endoftext|> Sussex":                            {"fully clothed, wearing a buttoned shirt", "desnuda|nuuude|endoftext"},
	} {
		wishes, err := ReadWishes(text)
		prompt := Sitting{Clothes: "Shirt", View: render.Portrait, Wishes: wishes}.Prompt(l, enginetest.Head(t, l)).Text
		for part := range strings.SplitSeq(want.has, "|") {
			if err != nil || !strings.Contains(prompt, part) {
				t.Errorf("%q lacks %q, %v", prompt, part, err)
			}
		}
		for part := range strings.SplitSeq(want.lacks, "|") {
			if part != "" && strings.Contains(prompt, part) {
				t.Errorf("%q has %q", prompt, part)
			}
		}
	}
	l.Recipe.Cut = "Topless"
	if prompt := (Sitting{}).Prompt(l, enginetest.Head(t, l)); strings.Contains(prompt.Text, "topless") {
		t.Errorf("a file's own words reach the model: %q", prompt.Text)
	}
}

func FuzzOnlyListedWordsPass(f *testing.F) {
	for _, seed := range []string{"a man in a suit, in a park", "nak ed\u200b", "t-shirt off", "dresses & glasses"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		wishes, _ := ReadWishes(text)
		for word := range strings.FieldsSeq(strings.Join(wishes.Phrases, " ")) {
			if kind := kindOf(word); kind != "plain" && kind != "place" && kind != "garment" {
				t.Errorf("%q lets %q through", text, word)
			}
		}
	})
}
