package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"digitalsalon/engine/kernel"
	"digitalsalon/engine/speech"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/gpu"
	"digitalsalon/provisioning/imagemodel"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

// Unit is what the checks look at.
type Unit struct {
	Cache    setup.Cache
	Settings config.Config
	Store    *store.Store
	// Microphone returns the name of the device that the kiosk would use.
	Microphone func(ctx context.Context) (string, error)
	// Camera does the same.
	Camera func() (string, error)
}

// Checks lists everything, the most needed first.
func Checks(u Unit) []Check {
	const noButton = "there is no talk button"
	return []Check{
		{"display", "the kiosk cannot start", display},
		{"touch", "it takes a mouse", touch},
		{"disk", "sharing may fail", u.disk},
		{"QR address", "codes may not open", u.address},
		{"bucket", "links open only on the salon's network", u.bucket},
		{"clock", "dates may be wrong, and links last longer", clock},
		{"backup", "a broken disk would lose the handoffs", u.backup},
		{"vector path", "hair moves and draws several times slower", vectorPath},
		{"graphics card", "hair runs on the processor", u.card},
		{"head", "a plain mannequin wears the hair", u.installed(setup.Head())},
		{"typeface", "a plainer one stands in", u.installed(setup.Typeface())},
		{"runtime", "search is by words alone, and " + noButton, u.runtime},
		{"search model", "search is by words alone", u.model(setup.SearchModel(), u.Settings.SearchModel)},
		{"speech model", noButton, u.speechModel},
		{"microphone", noButton, u.Microphone},
		{"face models", "clients cannot use photos", u.installed(setup.FaceModels())},
		{"photo model", "a photo cannot find a haircut", u.installed(setup.PhotoModel())},
		{"camera", "", u.camera},
		{"image model", "a portrait is a studio render", u.imageModel},
	}
}

func vectorPath(context.Context) (string, error) {
	switch {
	case kernel.OnProcessor() == kernel.SIMD:
		return "AVX2 and FMA", nil
	case runtime.GOARCH == "amd64" && !strings.Contains(runtime.Version(), "simd"):
		return "", errors.New("this build has no vector code; build it with `make build`")
	default:
		return "", errors.New("this processor has no AVX2 and FMA; use an x86-64 one that has")
	}
}

// card fails only on a unit that has NVIDIA's driver running and cannot use it.
func (Unit) card(context.Context) (string, error) {
	program, err := gpu.Probe()
	if err != nil && !setup.HasCard() {
		return fmt.Sprintf("none, so hair runs on the processor (%v)", err), nil
	}
	return program.Card, err
}

// installed checks a part's checksums, and names its source.
func (u Unit) installed(part setup.Part) func(context.Context) (string, error) {
	return func(context.Context) (string, error) {
		_, source := part.About()
		return source, u.Cache.Verify(part)
	}
}

// model checks that the folder which the user chose has a model's files, or else checks the installed one.
func (u Unit) model(model setup.Model, chosen string) func(context.Context) (string, error) {
	if chosen == "" {
		return u.installed(model)
	}
	return func(context.Context) (string, error) {
		for _, file := range model.Files {
			if _, err := os.Stat(filepath.Join(chosen, file.Path)); err != nil {
				return "", fmt.Errorf("%s has no %s; copy it from %s, or take the folder out of the settings", chosen, file.Path, model.Repository)
			}
		}
		return chosen, nil
	}
}

func (u Unit) runtime(ctx context.Context) (string, error) {
	found, err := u.installed(setup.Runtime())(ctx)
	if err != nil {
		return "", err
	}
	return found, u.Cache.LoadRuntime()
}

func (u Unit) speechModel(ctx context.Context) (string, error) {
	model, noModel := u.model(setup.SpeechModel(), u.Settings.SpeechModel)(ctx)
	detector, noDetector := u.installed(setup.VoiceDetector())(ctx)
	models, missing := u.Cache.Speech(u.Settings.SpeechModel)
	if err := cmp.Or(noModel, noDetector, missing); err != nil {
		return "", err
	}
	return model + ", " + detector, speech.New(models, nil).Load()
}

// camera passes a unit that has none, as it is optional.
func (u Unit) camera(context.Context) (string, error) {
	name, err := u.Camera()
	if err != nil {
		return "photos come from phones alone, as " + err.Error(), nil
	}
	return name, nil
}

// imageModel passes a unit that has none, as it is optional.
func (u Unit) imageModel(ctx context.Context) (string, error) {
	darkroom, err := imagemodel.Open(u.Cache, u.Settings.PortraitModel, runtime.NumCPU())
	if errors.Is(err, imagemodel.ErrNone) {
		return "a portrait is a studio render, as " + err.Error(), nil
	} else if err != nil {
		return "", err
	}
	defer darkroom.Close()
	found := darkroom.Folder + ", on the graphics card"
	if darkroom.NoCUDA != nil {
		found = fmt.Sprintf("%s, on the processor, which takes minutes: %v", darkroom.Folder, darkroom.NoCUDA)
	}
	return found, darkroom.Warm(ctx, darkroom.Modes[0])
}
