package doctor

import "testing"

func TestATouchScreenIsToldFromATouchpad(t *testing.T) {
	const pad, panel = "N: Name=\"Touch pad\"\nH: Handlers=event3\nB: PROP=5\n\n", "N: Name=\"ILITEK 2511\"\nH: Handlers=event4\nB: PROP=2\n\n"
	if name, err := touchScreenIn(pad + panel); name != "ILITEK 2511" {
		t.Errorf("got %q, %v", name, err)
	}
	if name, err := touchScreenIn(pad); err == nil {
		t.Errorf("%s passes", name)
	}
}
