package copilot

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

func brief(text string) string {
	var parts []string
	for _, w := range Understand(text) {
		switch w.Kind {
		case Colour:
			worn, _ := hair.FindColour("light brown")
			parts = append(parts, strings.TrimPrefix(w.On(worn).String(), "light brown with "))
		case Edit:
			switch e := w.Edit; {
			case e.Change != nil:
				parts = append(parts, e.Change.Key+" "+e.Change.To)
			case e.Growth != nil:
				parts = append(parts, "beard "+look.Look{Edits: []look.Edit{e}}.Beard())
			default:
				parts = append(parts, fmt.Sprintf("%.1f mm", e.Trim))
			}
		case Cut:
			s := w.Shortening
			zones := map[bool]string{true: "all", false: strings.Join(s.Zones, " ")}[len(s.Zones) == 7]
			parts = append(parts, zones+" "+cmp.Or(s.Landmark, map[bool]string{true: fmt.Sprintf("by %.0f", s.By), false: fmt.Sprintf("to %g", s.To)}[s.By > 0]))
		case Nudge:
			parts = append(parts, fmt.Sprintf("%s %+d%s", w.Key, w.Levels, w.To))
		case Tell, Show, Zoom:
			parts = append(parts, strings.TrimSpace(w.Key+" "+w.To))
		default:
			parts = append(parts, map[Kind]string{
				Unknown: "?", Declined: "?", Question: "ask", Leave: "leave", Undo: "undo", Redo: "redo", WindOn: "wind", WindOff: "calm", HumidOn: "humid", HumidOff: "dry", Turn: string(w.View),
			}[w.Kind])
		}
	}
	return strings.Join(parts, "; ")
}

func TestUnderstand(t *testing.T) {
	for text, want := range map[string]string{
		"a low fade with a goatee": "fade low; beard goatee", "blend the beard into the sideburns": "?",
		"looser, bigger curls": "size larger", "finer braids": "size smaller", "make it fuller": "ask", "my hair is dark brown": "colour dark brown",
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

		"5 cm shorter at the back": "back nape by 50", "at the back, 2 cm off": "back nape by 20", "1 cm off the back and sides": "back nape left right by 10",
		"an inch off but not the fringe": "top crown left right back nape by 25", "take an inch off the left side": "left by 25", "trim it to 10 cm": "all to 100",
		"I'd like it trimmed to 10 cm": "all to 100", "cut it to my chin": "all chin", "make it shoulder length": "all shoulder", "trim my fringe to my eyebrows": "fringe brow",
		"shorter on top": "top shorter", "a bit longer at the sides": "sides longer", "my bangs are too long": "fringe-length shorter", "longer": "length longer",
		"number 2 on the sides": "left right to 6", "#3 all over": "all to 10", "a two on the back and sides": "back nape left right to 6",
		"grade one and a half on the sides, number 4 on top": "left right to 4.5; top crown to 13", "shave the sides": "left right to 0.1",
		"add curtain bangs": "fringe curtain", "give me a wispy fringe": "fringe wispy", "side-swept bangs please": "fringe side-swept", "a fringe": "fringe +1",
		"get rid of the fringe": "fringe none", "no bangs": "fringe none", "lose the fringe": "fringe none", "don't add bangs": "leave", "keep the fringe": "leave",
		"part it on the left": "parting left", "middle part": "parting centre", "a deep parting on the right": "parting deep-right", "don't part it on the left": "leave",
		"tie it up": "tie crown", "put it in a bun": "tie bun", "low ponytail": "tie nape", "half up": "tie half", "let it down": "tie none", "don't tie it": "leave",
		"give me a skin fade": "fade skin", "low taper": "fade taper", "remove the fade": "fade none", "straighten it": "set straight", "make it wavy": "set waves",
		"curl it": "set curls", "don't curl it": "leave", "wear it natural": "set natural",
		"give me a goatee": "beard goatee", "add a full beard": "beard full", "a mustache": "beard moustache", "shave off the beard": "beard none", "don't give me a beard": "leave",
		"my hair is 3C": "texture 3C", "I have 4b hair": "texture 4B", "my hair is really fine": "thickness fine", "I have a round face": "shape round", "my hair is curly": "texture 3B",
		"a bit lighter": "dark blonde", "add highlights and a fringe": "light gold blonde highlights; fringe +1", "keep the length": "leave", "never mind": "leave",
		"redo": "redo", "go back": "undo", "what about a humid day": "humid", "zoom in": "2", "let me see the left side": "left", "how will it look in six weeks": "weeks 6",
		"make a portrait": "screen portrait", "send it to my stylist": "screen share", "don't send it": "leave", "keep this": "keep", "more like this": "styles like",
		"show me others": "styles others", "thin it out": "tool Thin", "add some wax": "tool Wax", "turn the mirror off": "mirror off",
		"honey balayage, curtain bangs and show me the back": "honey blonde balayage; fringe curtain; back",

		"take the fringe up a little": "fringe-length shorter", "the fringe is too heavy": "fringe wispy", "grow the fringe out": "fringe none", "I love the fringe": "leave",
		"not so short": "length longer", "take the sides in": "sides shorter", "a bit more off the top": "top shorter", "just the split ends": "10.0 mm", "off my ears": "all ear",
		"the fade is too high": "fade -1", "bring the fade up": "fade +1", "give me a drop fade": "fade drop", "a high fade too": "fade high",
		"my beard is too long": "beard -1", "a long beard": "beard long", "lose the moustache": "shave +0moustache", "shorter sideburns": "?",
		"lower the bun": "tie -1", "a low bun": "tie bun-nape", "take the ponytail out": "tie none", "a longer ponytail": "length longer", "put the braids up": "tie crown",
		"switch the parting": "parting +1", "the curls are too tight": "size larger", "curl the ends": "tool Curler", "cut it straight across": "hem straight",
		"more volume": "volume more", "the top is too flat": "volume more", "add some layers": "layers more", "no layers": "layers less", "less frizz": "tousle less",
		"slick it back": "comb back", "tuck it behind my ears": "tuck both", "curl the ends under": "ends under", "don't slick it back": "leave",
		"cut the beard off": "beard none", "shave my head": "all to 0.1", "more on top": "top longer", "take 2 cm off but keep the layers": "20.0 mm; leave", "I've always wanted red hair": "red",
		"I'm going copper": "copper", "I like it shorter": "20.0 mm", "I wish it was longer": "length longer", "my son wants a number 3 on the sides": "left right to 10",
		"too dark": "medium blonde", "make it warmer": "tone +1", "back to my natural colour": "undye +1", "what can you do": "ask", "shave one side": "ask",

		"it's a bit long at the back": "back shorter", "not short enough": "20.0 mm", "the fade's a bit low": "fade +1", "it's too orange": "tone -1",
		"shoter": "20.0 mm", "frindge shorter": "fringe-length shorter", "take the beard down": "beard -1", "too inches off": "50.8 mm", "leave two inches on top": "top crown to 50.8", "one and a half on the sides": "left right to 4.5",
		"it's too long, take two inches off": "50.8 mm", "shorter, actually no, longer": "length longer", "no no put it back": "undo",
		"lose the beard but keep the moustache": "beard moustache; leave", "make it lighter, it feels heavy": "ask; ?",
		"make it red like my sister": "red", "I was thinking copper": "copper", "is it possible to go darker": "dark brown", "dye me pink": "pink", "a fringe that is wispy": "fringe wispy",

		// These name a thing without asking for it.
		"my mum has red hair": "?", "I was blonde as a kid": "?", "how much would balayage cost": "?", "I'm growing my fringe out": "?", "to match my blue eyes": "?",
		"I'm allergic to black hair dye": "?", "rough it up a bit": "?", "a bun is too messy": "?", "I want my curls more defined": "ask",

		// Doing part of these, or guessing, would give the wrong haircut.
		"highlights at the back": "?", "remove the highlights": "?", "level 11": "?", "200% grey": "?", "a pink piece": "?", "a pink fringe": "?",
		"2 or 3 inches off": "ask", "3 shorter": "ask", "0 cm off": "ask", "900 inches off": "ask", "thanks": "ask", "number 12 on top": "ask",
		"shave a lightning bolt into the back": "?", "shave a line in my eyebrow": "?", "I used to be blonde": "?", "I had a perm last year": "?", "I straighten it every day": "?",
		"only the fringe, make it pink": "?", "less red": "?", "it's too red": "?", "2-3 cm off": "ask", "a side part": "ask", "add a fade": "ask", "flibber": "?",
	} {
		if got := brief(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestADescriptionIsToldFromCommands(t *testing.T) {
	namesCut := func(word string) bool { return listed("bob pixie braids high tight", word) }
	for _, c := range []struct {
		finding                     bool
		text, description, commands string
	}{
		{true, "a bob with curtain bangs", "a bob with curtain bangs", ""},
		{true, "long, wavy and copper, with no fringe", "long, wavy and copper, with no fringe", ""},
		{true, "number 2 all over", "number 2 all over", ""},
		{true, "high and tight", "high and tight", ""},
		{true, "short back and sides", "short back and sides", ""},
		{true, "something I can tie up for the gym", "something I can tie up for the gym", ""},
		{true, "braids for 4c hair", "braids for 4c hair", ""},
		{true, "my hair is 3C, I want a bob and show me the back", "I want a bob", "my hair is 3C, show me the back"},
		{true, "a pixie, an inch and a half off, and add some wind", "a pixie", "an inch and a half off, and add some wind"},
		{true, "make it copper", "", "make it copper"},
		{false, "curtain bangs", "", "curtain bangs"},
		{false, "number 2 on the back and sides", "", "number 2 on the back and sides"},
		{false, "a pixie instead, and make it pink", "a pixie instead", "and make it pink"},
		{false, "something long and wavy", "something long and wavy", ""},
		{false, "it's a bit long at the back", "", "it's a bit long at the back"},
		{false, "my friend has a pixie", "", "my friend has a pixie"},
		{false, "what suits a round face", "what suits a round face", ""},
		{false, "I want to keep it long", "", "I want to keep it long"},
		{false, "a blunt fringe", "", "a blunt fringe"},
		{false, "flibber", "", "flibber"},
		{true, "skin fade with a beard", "skin fade", "a beard"},
		{true, "a mullet with a long full beard", "a mullet", "a long full beard"},
		{true, "a pixie blown about by the wind", "a pixie", "wind"},
		{true, "a bob with bangs just above the brows", "a bob with bangs just above the brows", "trim my fringe to above my eyebrows"},
		{true, "make the braids smaller", "", "make the braids smaller"},
		{true, "a bob with more volume at the back", "a bob with more volume at the back", ""},
		{true, "something I can leave in for six weeks", "something I can leave in for six weeks", ""},
		{true, "bangs that part in the middle", "bangs that part in the middle", ""},
		{true, "4C wash and go", "4C wash and go", ""},
		{false, "put the braids up", "", "put the braids up"},
		{true, "put them in a bun", "", "put them in a bun"},
		{true, "a bob with fuller ends", "a bob with fuller ends", ""},
	} {
		if description, commands := Separate(c.text, namesCut, c.finding); description != c.description || commands != c.commands {
			t.Errorf("%q: got %q and %q", c.text, description, commands)
		}
	}
}

func TestANudgeGoesByTheLookAsItIs(t *testing.T) {
	brown, _ := hair.FindColour("level 5 ash")
	l := look.Look{Colour: brown, Edits: []look.Edit{look.Beard("full")}, Recipe: look.Recipe{
		Fade: look.Fade{Height: "low", From: 1}, Tie: look.Tie{At: "nape", Into: "bun"}, Fringe: look.Fringe{Kind: "curtain"}, Finish: look.Finish{Comb: "down", Parting: 45},
	}}
	for text, want := range map[string]string{
		"a higher fade": "mid", "the fade is too high": "taper", "raise the bun": "bun-back", "lower the bun": "It goes no lower.", "part it on the other side": "deep-right",
		"a shorter beard": "short-boxed", "no moustache": "Erase", "what about the fringe": "What shall I do with the fringe?", "warmer": "natural",
	} {
		wish := Understand(text)[0].For(l)
		got := cmp.Or(wish.To, wish.Reply)
		switch e := wish.Edit; {
		case e.Change != nil:
			got = e.Change.To
		case e.Growth != nil:
			got = e.Growth.Beard
		case e.Colour != nil:
			got = e.Colour.Tone
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWordsThatGoOnFromTheLastAreNoNewRequest(t *testing.T) {
	for text, want := range map[string][2]bool{
		"but a bit softer": {true, false}, "something shorter": {true, false}, "shorter": {true, true}, "with curtain bangs": {true, true}, "in copper": {true, true},
		"long waves": {}, "a shorter pixie": {}, "a skin fade": {}, "long copper hair": {},
	} {
		if follows, changes := Follows(text, func(word string) bool { return word == "pixie" }); [2]bool{follows, changes} != want {
			t.Errorf("%q: got %v and %v", text, follows, changes)
		}
	}
}

func TestEverySuggestionIsUnderstood(t *testing.T) {
	for _, text := range []string{"flibber", "2 or 3 inches off", "2 cm longer", "clip the sides", "a fringe", "part it", "add a fade", "less curly", "trim the beard", "lower the bun", "chop it all off", "shave one side", "fuller", "my hair is wavy", "in 3 years", "start over", "lighter ends", "lighter, too heavy"} {
		wish := Understand(text)[0].For(look.Look{})
		for _, next := range wish.Next {
			if heard := Understand(next); len(heard) != 1 || heard[0].Kind <= Leave {
				t.Errorf("%q offers %q, which gives %q", text, next, brief(next))
			}
		}
		if len(wish.Next) == 0 {
			t.Errorf("%q offers nothing", text)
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
	rapid.Check(t, func(t *rapid.T) {
		no := rapid.SampledFrom([]string{"don't", "do not", "never", "please dont", "I don't want to", "no need to"}).Draw(t, "negation")
		wish := rapid.SampledFrom([]string{
			"make it " + rapid.SampledFrom(hair.Palette()).Draw(t, "shade").Name,
			fmt.Sprintf("take %d cm off", rapid.IntRange(1, 30).Draw(t, "cm")), "add " + string(rapid.SampledFrom(hair.Techniques()[3:]).Draw(t, "technique")), "make it shorter", "just trim it",
			"add curtain bangs", "give me a goatee", "part it on the left", "tie it up", "straighten it", "give me a skin fade", "use a number 2 on the sides", "cut it to my chin", "shave it",
			"add layers", "add more volume", "make it messier", "spike it up", "flick the ends out", "lower the fade", "make it warmer", "trim the beard",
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
		Separate(text, func(word string) bool { return word == "bob" }, len(text)%2 == 0)
		wishes := Understand(text)
		for _, w := range wishes {
			if (w.Reply == "") != (w.Kind == Colour || w.Kind == Nudge) || w.Order.On(hair.Colour{}).Check() != nil || !(w.Edit.Trim >= 0 && w.Edit.Trim <= 1000 && w.Shortening.By+w.Shortening.To <= 1000) {
				t.Errorf("got %+v", w)
			}
		}
		if len(wishes) == 0 {
			t.Error("no answer")
		}
	})
}
