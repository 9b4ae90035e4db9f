package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"digitalsalon/engine/onnx"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/imagemodel"
	"digitalsalon/provisioning/setup"
)

// portraitFlags have set-up install the image models too.
type portraitFlags struct {
	Portrait    bool     `help:"Also get and export the image models for portraits. It shows their size and terms first."`
	AcceptTerms bool     `help:"Agree to those terms without being asked."`
	For         []string `enum:"cpu,cuda" placeholder:"cpu,cuda" help:"Builds to export (default cuda if there is an NVIDIA card, and else cpu)."`
	Base        string   `placeholder:"SOURCE" help:"Another checkpoint of Stable Diffusion 1.5's family: a folder, or a repository on the hub."`
	Control     string   `placeholder:"SOURCE" help:"Another ControlNet for Canny edges."`
	Lora        string   `placeholder:"SOURCE" help:"Another LCM-LoRA."`
}

// agreed returns the export that the flags ask for, once its terms are accepted, or nil for none.
func (f portraitFlags) agreed(cache setup.Cache) (*imagemodel.Export, error) {
	if !f.Portrait {
		if f.AcceptTerms || len(f.For) > 0 || f.Base+f.Control+f.Lora != "" {
			return nil, errors.New("those flags go with --portrait")
		}
		return nil, nil
	}
	export := &imagemodel.Export{
		Base: cmp.Or(f.Base, imagemodel.StableDiffusion), Control: cmp.Or(f.Control, imagemodel.ControlNet), LoRA: cmp.Or(f.Lora, imagemodel.LCMLoRA), Out: imagemodel.Folder(cache),
	}
	for _, build := range []onnx.Device{onnx.CPU, onnx.CUDA} {
		if slices.Contains(f.For, string(build)) || len(f.For) == 0 && setup.HasCard() == (build == onnx.CUDA) {
			export.Builds = append(export.Builds, build)
		}
	}
	fmt.Fprintln(os.Stderr, export.Terms())
	if f.AcceptTerms {
		return export, nil
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		fmt.Fprint(os.Stderr, "Do you accept, and go on? [y/N] ")
		if answer, _ := bufio.NewReader(os.Stdin).ReadString('\n'); slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))) {
			return export, nil
		}
	}
	return nil, errors.New("nothing was installed; to accept those terms, add --accept-terms")
}

// exportPortrait leaves a folder that was copied from another unit, or made before, unless the flags ask for other models.
func (f portraitFlags) exportPortrait(ctx context.Context, export *imagemodel.Export) error {
	if _, err := os.Stat(export.Out); err == nil && len(f.For) == 0 && f.Base+f.Control+f.Lora == "" {
		fmt.Fprintf(os.Stderr, "The image models are in %s already. To export them again, add --for.\n", export.Out)
		return nil
	}
	if err := export.Run(ctx, os.Stderr); err != nil {
		return fmt.Errorf("cannot install the image models: %w", err)
	}
	return nil
}

func hasPortraits(cache setup.Cache, settings config.Config) bool {
	_, err := os.Stat(cmp.Or(settings.PortraitModel, imagemodel.Folder(cache)))
	for _, item := range setup.CUDARuntime() {
		_, missing := cache.Library(item)
		err = errors.Join(err, missing)
	}
	return err == nil
}
