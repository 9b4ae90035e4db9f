package doctor

import (
	"strings"
	"testing"

	"digitalsalon/provisioning/config"
	"digitalsalon/store"
)

func TestATouchScreenIsToldFromATouchpad(t *testing.T) {
	const pad, panel = "N: Name=\"Touch pad\"\nH: Handlers=event3\nB: PROP=5\n\n", "N: Name=\"ILITEK 2511\"\nH: Handlers=event4\nB: PROP=2\n\n"
	if name, err := touchScreenIn(pad + panel); name != "ILITEK 2511" {
		t.Errorf("got %q, %v", name, err)
	}
	if name, err := touchScreenIn(pad); err == nil {
		t.Errorf("%s passes", name)
	}
}

func TestAnAddressThatOnlyTheUnitCanOpenFails(t *testing.T) {
	for _, c := range []struct {
		settings config.Config
		passes   bool
	}{
		{config.Config{BaseURL: "http://127.0.0.1:8642"}, false}, {config.Config{BaseURL: "https://LocalHost"}, false},
		{config.Config{Listen: "127.0.1.1:8642"}, false}, {config.Config{Listen: "[::1]:8642"}, false},
		{config.Config{Listen: "192.0.2.7:8642"}, true}, {config.Config{Listen: "127.0.0.1:8642", BaseURL: "https://looks.example"}, true},
	} {
		base, err := Unit{Settings: c.settings, Store: &store.Store{Dir: t.TempDir()}}.address(t.Context())
		if (err == nil) != c.passes || err != nil && !strings.Contains(err.Error(), "base_url") {
			t.Errorf("%s gives %v", base, err)
		}
	}
}
