package main

import (
	"fmt"
	"image"
	"os"
	"testing"

	"digitalsalon/kiosk"
)

// tour passes through every screen. Each stop has the taps that lead to it from the last.
var tour = []struct {
	name   string
	screen kiosk.Screen
	taps   []string
}{
	{"attract", kiosk.Attract, []string{"Pause"}},
	{"you", kiosk.You, []string{"Start"}},
	{"you-skin", kiosk.You, []string{"Skin"}},
	{"you-curl", kiosk.You, []string{"Curl type"}},
	{"you-hair", kiosk.You, []string{"Hair"}},
	{"you-colour", kiosk.You, []string{"Colour"}},
	{"nearest", kiosk.Nearest, []string{"Start from my hair"}},
	{"mine", kiosk.Mine, []string{"This is nearest"}},
	{"find", kiosk.Find, []string{"Step: Find"}},
	{"keyboard", kiosk.Find, []string{"Describe", "s", "h", "a", "g"}},
	{"found", kiosk.Find, []string{"Send"}},
	{"browse", kiosk.Browse, []string{"Browse all"}},
	{"style", kiosk.Style, []string{"Style this look"}},
	{"style-fringe", kiosk.Style, []string{"Fringe"}},
	{"style-colour", kiosk.Style, []string{"Colour"}},
	{"style-curl", kiosk.Style, []string{"Curl"}},
	{"style-tools", kiosk.Style, []string{"More tools", "View"}},
	{"advanced", kiosk.Advanced, []string{"Advanced"}},
	{"low-reach", kiosk.Style, []string{"Close", "Low reach"}},
	{"compare", kiosk.Compare, []string{"Low reach", "Save to compare", "Compare"}},
	{"portrait", kiosk.Portrait, []string{"Step: Portrait"}},
	{"share", kiosk.Share, []string{"Share with my stylist"}},
	{"code", kiosk.Code, []string{"Get my QR code"}},
	{"next-client", kiosk.Attract, []string{"Done", "Pause"}},
	{"pin", kiosk.Staff, []string{"Staff", "2", "5", "8", "0"}},
	{"staff", kiosk.Staff, []string{"Unlock", "Looks"}},
	{"pairing", kiosk.Staff, []string{"Pair a phone"}},
}

func TestEveryScreenFitsAndAnswersAFinger(t *testing.T) {
	for _, size := range []image.Point{landscape, upright, laptop} {
		name := fmt.Sprintf("%dx%d", size.X, size.Y)
		t.Run(name, func(t *testing.T) {
			d := newDisplay(t, size)
			d.unit.setPIN("2580")
			d.open("--config", d.unit.settings("wifi_name = \"Salon guests\"\nwifi_password = \"be our guest\""))
			for i, stop := range tour {
				d.reach(stop.screen, stop.taps...)
				if os.Getenv("SALON_SCREENSHOTS") != "" { // Waiting for every picture takes minutes.
					keep(t, fmt.Sprintf("%s-%02d-%s", name, i+1, stop.name), d.atRest())
				}
				controls := d.outline().Controls
				if stop.screen != kiosk.Attract && (controls["Back"].Empty() || controls["Done"].Empty()) {
					t.Errorf("%s has no Back or no Done", stop.name)
				}
				for control, box := range controls {
					if !box.In(image.Rectangle{Max: size}) {
						t.Errorf("%s: %s is off the screen, at %v", stop.name, control, box)
					}
				}
			}
		})
	}
}
