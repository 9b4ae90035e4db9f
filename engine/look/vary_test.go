package look_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/look"
)

func plain(t *testing.T) look.Recipe {
	r, err := look.ParseRecipe("bob", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func ids(r look.Recipe) (all []string) {
	for _, c := range r.Variations() {
		all = append(all, r.Varied(c).ID)
	}
	return all
}

func TestVariationsLeaveOutRepeatsAndAbsurdities(t *testing.T) {
	r := plain(t)
	r.Vary = look.Vary{Texture: []string{"1C", "4A"}, Fringe: []string{"none", "blunt", "wispy"}, Parting: []string{"centre", "deep-left"}, Size: []string{"jumbo"}}
	want := strings.Fields("bob bob-4a bob-blunt-fringe bob-wispy-fringe bob-deep-left-parting bob-4a-blunt-fringe bob-4a-deep-left-parting")
	if got := ids(r); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestVariationsStopAtTheCapWithTheSimplestKept(t *testing.T) {
	r := plain(t)
	r.Vary = look.Vary{
		Texture: strings.Fields("2A 2B 2C 3A 3B 3C 4A 4B 4C"), Length: []string{"shorter", "longer"}, Fringe: strings.Fields("blunt micro wispy choppy"),
		Parting: strings.Fields("left right deep-left deep-right"), Fade: strings.Fields("taper low mid high skin drop burst"),
	}
	all := r.Variations()
	if len(all) != look.MaxVariations || !slices.IsSortedFunc(all, func(a, b look.Choice) int { return a.Changes() - b.Changes() }) {
		t.Errorf("got %v", all)
	}
	if fresh := plain(t); !reflect.DeepEqual(r.Tiers, fresh.Tiers) {
		t.Error("varying changed the recipe")
	}
}

func TestChangesHaveKnownAnswers(t *testing.T) {
	bob := plain(t)
	if r := bob.Varied(look.Choice{look.ByLength: "longer"}); r.Perimeter.Below != 15 || r.Length.Top != 345 || r.Tiers[0].Below != 5 {
		t.Errorf("a longer bob is %+v", r)
	}
	swept := bob
	swept.Finish.Parting, swept.Finish.Sweep, swept.Finish.Tuck, swept.Perimeter.Slant = 28, -0.4, "left", 30
	if r := swept.Varied(look.Choice{look.ByParting: "deep-right"}); r.Finish.Parting != -45 || r.Finish.Sweep != 0.4 || r.Finish.Tuck != "right" || r.Perimeter.Slant != -30 {
		t.Errorf("the mirror is %+v", r)
	}
	if f := bob.Varied(look.Choice{look.ByFringe: "side-swept", look.ByParting: "right"}).Finish; f.Sweep != 0.5 {
		t.Errorf("a fringe should sweep away from its parting: %+v", f)
	}
	braids := bob
	braids.Braid = look.Braid{Kind: "plait", Count: 80, Size: 10, Length: 400}
	if b := braids.Varied(look.Choice{look.BySize: "jumbo"}).Braid; b.Count != 20 || b.Size != 20 {
		t.Errorf("jumbo braids are %+v", b)
	}
	braids.Braid.Rows, braids.Braid.Count = "back", 12
	if b := braids.Varied(look.Choice{look.BySize: "jumbo"}).Braid; b.Count != 6 {
		t.Errorf("jumbo rows are %+v", b)
	}
}

func TestAVariationIsNamedAndCaptioned(t *testing.T) {
	r := plain(t)
	r.Name, r.Cut, r.Caption, r.Perimeter, r.Tiers = "Buzz cut", "Buzz", "One guard.", look.Perimeter{}, nil
	r.Length = look.Length{Front: 10, Top: 10, Crown: 10, Sides: 6, Back: 6, Nape: 6}
	c := look.Choice{look.ByTexture: "4B", look.ByLength: "longer", look.ByFade: "skin"}
	got := r.Varied(c).Falling("clipped", c)
	if got.Name != "Buzz cut on 4B coils with a skin fade, longer" || got.Caption != "One guard. Worn longer on 4B coils, it stays close to the head, "+
		"with a number 4 (13 mm) on top. A mid fade blends from skin to a number 3 (10 mm)." {
		t.Errorf("got %q: %q", got.Name, got.Caption)
	}
	r.Caption = strings.Repeat("word ", 40)
	if words := len(strings.Fields(r.Varied(c).Falling("clipped", c).Caption)); words <= 40 || words > look.MaxCaption {
		t.Errorf("the caption has %d words", words)
	}
}
