package visit

import "testing"

func TestAddresses(t *testing.T) {
	for base, want := range map[string]struct {
		pairing string
		local   bool
	}{
		"http://192.168.1.20:8642":       {"https://192.168.1.20:8642/pair/T", true},
		"http://[fd00::1]:8642":          {"https://[fd00::1]:8642/pair/T", true},
		"http://Kiosk.local":             {"https://Kiosk.local:80/pair/T", true},
		"https://looks.example.com/east": {"https://looks.example.com/east/pair/T", false},
	} {
		if link := SecureLink(base, PairPath, "T"); link != want.pairing || Local(base) != want.local {
			t.Errorf("%s pairs at %s, and is local: %v", base, link, Local(base))
		}
	}
	if code := (WiFi{`a;b:c`, `p\"q,`}).JoinCode(); code != `WIFI:T:WPA;S:a\;b\:c;P:p\\\"q\,;;` {
		t.Errorf("the join code is %s", code)
	}
}
