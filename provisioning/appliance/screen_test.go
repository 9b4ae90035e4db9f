package appliance

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"digitalsalon/provisioning/config"
)

func TestTouchTurnsWithThePictureInEveryRotation(t *testing.T) {
	dir := t.TempDir()
	// This xrandr only writes down what it is asked. It is the whole path, so no real screen turns.
	xrandr := filepath.Join(dir, "xrandr")
	if err := os.WriteFile(xrandr, []byte("#!/bin/sh\necho \"$@\" >\"$0.asked\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	c := config.Config{Path: filepath.Join(dir, "config.toml"), Data: "/srv/salon", Backups: "/srv/backups"}
	if err := os.WriteFile(c.Path, []byte("# settings"), 0o600); err != nil {
		t.Fatal(err)
	}
	clockwise := []image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for quarters, name := range []string{"normal", "right", "inverted", "left"} {
		c.Rotation = 90 * quarters
		err := SetScreen(t.Context(), "HDMI-1", c)
		if asked, _ := os.ReadFile(xrandr + ".asked"); err != nil || !regexp.MustCompile(`--rotate `+name+`\b`).Match(asked) {
			t.Errorf("%d°: xrandr was asked %q, %v", c.Rotation, asked, err)
		}
		files, err := Files(c)
		if err != nil {
			t.Fatal(err)
		}
		xorg := files[slices.IndexFunc(files, func(f File) bool { return filepath.Base(f.Path) == "kiosk.conf" })].Data
		found := regexp.MustCompile(`MatchIsTouchscreen "on"\s+Option "TransformationMatrix" "(.*) 0 0 1"`).FindSubmatch(xorg)
		if found == nil {
			t.Fatalf("%d°: no matrix applies to every touch screen in %s", c.Rotation, xorg)
		}
		var m [6]int
		if _, err := fmt.Sscan(string(found[1]), &m[0], &m[1], &m[2], &m[3], &m[4], &m[5]); err != nil {
			t.Fatal(err)
		}
		for i, corner := range clockwise {
			finger := clockwise[(i+quarters)%4] // where the panel shows that corner of the picture
			if got := image.Pt(m[0]*finger.X+m[1]*finger.Y+m[2], m[3]*finger.X+m[4]*finger.Y+m[5]); got != corner {
				t.Errorf("%d°: a finger on the corner %v lands at %v", c.Rotation, corner, got)
			}
		}
	}
}
