package look_test

import (
	"reflect"
	"strings"
	"testing"

	"digitalsalon/engine/look"
)

const sample = `version = 2
name = "Bob"
cut = "Bob"
caption = """A plain
  bob."""
texture = "1A"
strands = 57000
model = { face = "sand", colour = "black" }
length = { front = 330, top = 330, crown = 330, sides = 260, back = 260, nape = 160 }
perimeter.at = "chin"
tiers = [
  { area = "sidelocks", at = "lip", below = 5 },
  { area = "top", at = "lobe", below = 7 },
]

[finish]
comb = "down"
volume = 15

[vary]
length = ["shorter"]
`

func TestRecipeErrorsNameTheLineAndKey(t *testing.T) {
	for _, c := range [][3]string{
		{"volume = 15", "volum = 15", "line 18: finish.volum is not a key"},
		{"volume = 15", `volume = "big"`, "line 18: finish.volume must be a number"},
		{"volume = 15", "volume = nan", "line 18: finish.volume is NaN"},
		{"volume = 15", "volume = 15 mm", "line 18: volume cannot be read"},
		{"volume = 15", "volume = 15\nvolume = 16", "line 19: "},
		{`comb = "down"`, "", "line 16: finish.comb"},
		{`cut = "Bob"`, "", "line 1: cut is needed"},
		{`"1A"`, `"5Z"`, "line 6: texture"},
		{"57000", "9000000", "line 7: strands"},
		{"nape = 160", "nape = -1", "line 9: length.nape"},
		{"nape = 160", "neck = 160", "line 9: length.neck is not a key"},
		{`"chin"`, `"knee"`, "line 10: perimeter.at"},
		{"below = 7", "below = 700", "line 13: tiers.below"},
		{`"shorter"`, `"huge"`, "line 21: vary.length"},
		{`["shorter"]`, `"shorter"`, "line 21: vary.length must be a list"},
		{"A plain", strings.Repeat("word ", 60), "line 4: caption has 61 words"},
		{"version = 2", "version = 3", "line 1: version is 3"},
		{"[vary]", strings.Repeat("a.b = 1\n", 400_000), "at most 500 keys"},
		{`["shorter"]`, strings.Repeat("[", 4_000_000), "line 21: "},
		{"version", "\xff\xfev\x00", "UTF-8"},
	} {
		file := strings.Replace(sample, c[0], c[1], 1)
		for _, saved := range []string{file, strings.ReplaceAll(file, "\n", "\r\n")} {
			if _, err := look.ParseRecipe("bob", []byte(saved)); err == nil || !strings.Contains(err.Error(), c[2]) {
				t.Errorf("%.30s: got %v, want it to name %q", c[1], err, c[2])
			}
		}
	}
}

func TestAFileSavedOnWindowsIsTheSameRecipe(t *testing.T) {
	clean, _ := look.ParseRecipe("bob", []byte(sample))
	saved, err := look.ParseRecipe("bob", []byte("\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n")))
	if err != nil || !reflect.DeepEqual(saved, clean) || saved.Caption != "A plain bob." {
		t.Errorf("got %+v, %v", saved, err)
	}
}

func TestVersion1KeepsALongCaption(t *testing.T) {
	file := strings.NewReplacer("version = 2", "version = 1", "A plain", strings.Repeat("word ", 70)).Replace(sample)
	if _, err := look.ParseRecipe("bob", []byte(file)); err != nil {
		t.Error(err)
	}
}

func FuzzParseRecipe(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := look.ParseRecipe("fuzz", file)
		if err != nil {
			return
		}
		for _, c := range r.Variations() {
			if varied := r.Varied(c).Falling("chin", c); look.Of(varied).Check() != nil {
				t.Errorf("accepted a recipe that cannot be grown: %+v", varied)
			}
		}
	})
}
