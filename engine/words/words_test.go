package words

import "testing"

func TestAnyFirstLetterIsCapitalised(t *testing.T) {
	for text, want := range map[string]string{"": "", "side-swept": "Side-swept", "ébouriffé": "Ébouriffé", "姫カット": "姫カット"} {
		if got := Capitalised(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
