package appliance

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"time"

	"digitalsalon/provisioning/config"
)

var connected = regexp.MustCompile(`(?m)^(\S+) connected`)

// FindScreen waits for the X server, and returns the name of its first screen.
func FindScreen(ctx context.Context) (string, error) {
	outputs, err := exec.CommandContext(ctx, "xrandr").Output()
	for start := time.Now(); err != nil && ctx.Err() == nil && time.Since(start) < 30*time.Second; time.Sleep(100 * time.Millisecond) {
		outputs, err = exec.CommandContext(ctx, "xrandr").Output()
	}
	first := connected.FindSubmatch(outputs)
	if first == nil {
		return "", errors.Join(errors.New("no screen is connected"), err)
	}
	return string(first[1]), nil
}

// SetScreen gives a screen the size and rotation of the settings.
func SetScreen(ctx context.Context, screen string, c config.Config) error {
	turn := []string{"--output", screen, "--primary", "--rotate", map[int]string{0: "normal", 90: "right", 180: "inverted", 270: "left"}[c.Rotation]}
	// Touch is turned whatever happens, so the picture must be too, even if the size is refused.
	said, err := exec.CommandContext(ctx, "xrandr", append(turn, "--auto")...).CombinedOutput()
	if err == nil && c.Screen != "" {
		said, err = exec.CommandContext(ctx, "xrandr", append(turn, "--mode", c.Screen)...).CombinedOutput()
	}
	if err != nil {
		return fmt.Errorf("the screen refuses its settings: %.200s", said)
	}
	return nil
}
