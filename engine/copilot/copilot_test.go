package copilot

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/hair"
)

func brief(text string) string {
	var parts []string
	for _, w := range Understand(text) {
		switch w.Kind {
		case Colour:
			worn, _ := hair.FindColour("light brown")
			parts = append(parts, strings.TrimPrefix(w.Order.On(worn).String(), "light brown with "))
		case Edit:
			parts = append(parts, fmt.Sprintf("%.1f mm", w.Edit.Trim))
		default:
			parts = append(parts, map[Kind]string{Unknown: "?", Declined: "?", Leave: "leave", Undo: "undo", WindOn: "wind", WindOff: "calm", Turn: string(w.View)}[w.Kind])
		}
	}
	return strings.Join(parts, "; ")
}

func TestUnderstand(t *testing.T) {
	for text, want := range map[string]string{
		"Make it copper": "copper", "make it COPPER, please!": "copper", "go ginger": "copper", "platinum blond": "platinum",
		"from black to dark brown": "dark brown", "copper not red": "copper", "back to black": "black", "red instead of pink": "red",
		"don’t make it copper": "leave", "do not trim it": "leave", "no undo": "leave",
		"two inches off": "50.8 mm", `take 2" off`: "50.8 mm", "5cm shorter": "50.0 mm", "2,5 cm off": "25.0 mm", "half an inch off": "12.7 mm",
		"an inch and a half off": "38.1 mm", "1 1/2 inches off": "38.1 mm", "1½ inches off": "38.1 mm", "a bit shorter": "20.0 mm",
		"a couple of inches off": "50.8 mm", "twenty five mm off": "25.0 mm", "a quarter of an inch off": "6.3 mm",
		"create some wind?": "wind", "stop the wind": "calm", "turn the wind off": "calm", "no more wind": "calm",
		"show me the back": "back", "undo": "undo", "make it silver and 3 cm shorter, then add wind": "silver; 30.0 mm; wind",

		"level 7 copper": "medium copper blonde", "light ash brown": "light ash brown", "salt and pepper": "darkest ash brown with 30% grey",
		"20% gray": "20% grey", "caramel balayage": "caramel balayage", "blonde highlights": "honey blonde highlights", "dark roots": "black roots",
		"a money piece": "a money piece in lightest gold blonde", "a pink money piece at the front": "a money piece in pink",
		"make the ends pink": "pink tips", "blue on the ends": "blue tips", "highlights in copper": "copper highlights",
		"black to red ombré": "black with red ombre", "add highlights to my black hair": "black with dark beige blonde highlights",
		"copper, no highlights": "copper; leave", "copper not highlights": "copper", "2 cm off the ends": "20.0 mm", "trim the ends": "20.0 mm",
		"level 7 copper, 3 cm off": "medium copper blonde; 30.0 mm",

		// Doing part of these, or guessing, would give the wrong haircut.
		"5 cm shorter at the back": "?", "highlights at the back": "?", "remove the highlights": "?", "level 11": "?", "200% grey": "?", "a pink piece": "?",
		"trim it to 10 cm": "?", "I want it trimmed to 10 cm": "?",
		"2 or 3 inches off": "?", "3 shorter": "?", "0 cm off": "?", "900 inches off": "?", "number 2 on the sides": "?", "thanks": "?",
		"I'd like to trim it to 10 cm": "?", "at the back, 2 cm off": "?", "only the fringe, make it pink": "?", "less red": "?", "it's too red": "?",
		"2-3 cm off": "?", "trim it to my chin": "?", "an inch off but not the fringe": "?",
	} {
		if got := brief(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestColourInADescription(t *testing.T) {
	for text, want := range map[string]string{
		"long layers with caramel balayage": "black with caramel balayage", "a copper bob with a fringe and flicked ends": "copper",
		"highlights, brown, chin length": "chocolate with medium gold blonde highlights", "a bob with a pink fringe": "black",
		"volume at the roots": "black", "a pixie, not red": "black", "a level 20 bob": "black",
	} {
		if got := ColourIn(text).On(hair.Palette()[0]).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestANegatedWishNeverEdits(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		no := rapid.SampledFrom([]string{"don't", "do not", "never", "please dont", "I don't want to", "no need to"}).Draw(t, "negation")
		wish := rapid.SampledFrom([]string{
			"make it " + rapid.SampledFrom(hair.Palette()).Draw(t, "shade").Name,
			fmt.Sprintf("take %d cm off", rapid.IntRange(1, 30).Draw(t, "cm")), "add " + string(rapid.SampledFrom(hair.Techniques()[3:]).Draw(t, "technique")), "make it shorter", "just trim it",
		}).Draw(t, "wish")
		if got := brief(no + " " + wish); got != "leave" {
			t.Fatalf("got %q", got)
		}
	})
}

func FuzzUnderstand(f *testing.F) {
	f.Add(`1/0 inches off and 1e9" shorter, not red`)
	f.Add("level 7 copper with 20% grey and highlights in light ash blonde")
	f.Fuzz(func(t *testing.T, text string) {
		wishes := Understand(text)
		for _, w := range wishes {
			if (w.Reply == "") == w.Order.Empty() || w.Order.On(hair.Colour{}).Check() != nil || w.Kind == Edit && !(w.Edit.Trim > 0 && w.Edit.Trim <= 1000) {
				t.Errorf("got %+v", w)
			}
		}
		if len(wishes) == 0 {
			t.Error("no answer")
		}
	})
}
