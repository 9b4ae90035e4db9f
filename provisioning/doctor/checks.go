package doctor

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"digitalsalon/engine/kernel"
	"digitalsalon/engine/onnx"
	"digitalsalon/engine/speech"
	"digitalsalon/provisioning/setup"
)

// Unit is what the checks look at.
type Unit struct {
	Cache setup.Cache
	// Microphone returns the name of the device that the kiosk would use.
	Microphone func(ctx context.Context) (string, error)
}

// Checks lists everything, the most needed first.
func Checks(u Unit) []Check {
	const noButton = "there is no talk button"
	return []Check{
		{"vector path", "hair moves and draws several times slower", vectorPath},
		{"head", "a plain mannequin wears the hair", u.installed(setup.Head())},
		{"typeface", "a plainer one stands in", u.installed(setup.Typeface())},
		{"runtime", "search is by words alone, and " + noButton, u.runtime},
		{"search model", "search is by words alone", u.installed(setup.SearchModel())},
		{"speech model", noButton, u.speechModel},
		{"microphone", noButton, u.Microphone},
	}
}

func vectorPath(context.Context) (string, error) {
	switch {
	case kernel.Fastest() == kernel.SIMD:
		return "AVX2 and FMA", nil
	case runtime.GOARCH == "amd64" && !strings.Contains(runtime.Version(), "simd"):
		return "", errors.New("this build has no vector code; build it with `make build`")
	default:
		return "", errors.New("this processor has no AVX2 and FMA; use an x86-64 one that has")
	}
}

// installed checks the parts' checksums, and names their sources.
func (u Unit) installed(parts ...setup.Part) func(context.Context) (string, error) {
	return func(context.Context) (string, error) {
		var sources []string
		for _, part := range parts {
			if err := u.Cache.Verify(part); err != nil {
				return "", err
			}
			_, source := part.About()
			sources = append(sources, source)
		}
		return strings.Join(sources, ", "), nil
	}
}

func (u Unit) runtime(ctx context.Context) (string, error) {
	found, err := u.installed(setup.Runtime())(ctx)
	if err != nil {
		return "", err
	}
	library, err := u.Cache.Library(setup.Runtime())
	if err != nil {
		return "", err
	}
	return found, onnx.Load(library)
}

func (u Unit) speechModel(ctx context.Context) (string, error) {
	found, err := u.installed(setup.SpeechModel(), setup.VoiceDetector(), setup.Runtime())(ctx)
	if err != nil {
		return "", err
	}
	models, err := u.Cache.Speech()
	if err != nil {
		return "", err
	}
	return found, speech.New(models, nil).Load()
}
