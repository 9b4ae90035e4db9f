package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"golang.org/x/term"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/onnx"
	"digitalsalon/engine/portrait"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/imagemodel"
	"digitalsalon/provisioning/setup"
)

type portraitCommand struct {
	Subject  string        `arg:"" name:"style-or-file" help:"A style's id or name, or a handoff .glb."`
	Prompt   string        `placeholder:"TEXT" help:"Who, what they wear and where, such as \"a man in a suit, in a park\"."`
	Out      string        `required:"" placeholder:"FILE.png" help:"The picture to write."`
	View     render.View   `default:"portrait" help:"The pose: portrait, front, back, left or right."`
	Mode     portrait.Mode `default:"fast" enum:"fast,quality,studio" help:"fast, in 4 steps; quality, in 20; or studio, a render with no image model."`
	Seed     uint64        `default:"1" help:"Another seed gives another picture."`
	Backdrop string        `default:"stone" help:"Of a studio render: ${backdrops}."`
	Edges    string        `placeholder:"FILE.png" help:"Also write the edge map that guides the image model."`
	clientFlags
}

type portraitResult struct {
	Out    string                `json:"out"`
	Kind   hairfile.PortraitKind `json:"kind"`
	Device onnx.Device           `json:"device,omitempty"`
	Seed   uint64                `json:"seed,omitempty"`
	Prompt string                `json:"prompt,omitempty"`
	Note   string                `json:"note"`
}

// openDarkroom opens the image models, to use some processor cores.
func openDarkroom(settings config.Config, threads int) (*portrait.Darkroom, error) {
	cache, err := setup.DefaultCache()
	if err != nil {
		return nil, err
	}
	darkroom, err := imagemodel.Open(cache, settings.PortraitModel, threads)
	if err == nil && darkroom.NoCUDA != nil {
		warn(fmt.Errorf("portraits are made on the processor, which takes minutes: %w", darkroom.NoCUDA))
	}
	return darkroom, err
}

// warmDarkroom returns the kiosk's, or nil, and loads its models in the background. It leaves a core to the moving hair.
func warmDarkroom(ctx context.Context, settings config.Config) *portrait.Darkroom {
	darkroom, err := openDarkroom(settings, max(runtime.NumCPU()-1, 1))
	if err != nil {
		if !errors.Is(err, imagemodel.ErrNone) {
			warn(fmt.Errorf("%w. Until then a portrait is a studio render", err))
		}
		return nil
	}
	go func() {
		for _, mode := range darkroom.Offered() {
			if err := darkroom.Warm(ctx, mode); err != nil && ctx.Err() == nil {
				warn(err)
			}
		}
	}()
	return darkroom
}

func (c *portraitCommand) Run(ctx context.Context, g *globals) error {
	wishes, wordsErr := portrait.ReadWishes(c.Prompt)
	_, viewErr := c.View.Turn()
	backdrop := slices.IndexFunc(render.Backdrops(), func(b render.Backdrop) bool { return strings.EqualFold(b.Name(), c.Backdrop) })
	if err := cmp.Or(wordsErr, viewErr, checkPNG("--out", c.Out), checkPNG("--edges", c.Edges)); err != nil {
		return err
	} else if backdrop < 0 {
		return fmt.Errorf("--backdrop is %.40q; choose one of %s", c.Backdrop, clientHelp()["backdrops"])
	}
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	l, err := (&renderCommand{Subject: c.Subject}).look(g)
	if err == nil {
		l, err = c.wear(l)
	}
	if err != nil {
		return err
	}
	rest, err := studio.Grow(heads(), l)
	if err != nil {
		return err
	}
	result, renderer := portraitResult{Out: c.Out, Kind: hairfile.Rendered, Note: "This is a studio render of the 3D model."}, render.NewRenderer(backend)
	var darkroom *portrait.Darkroom
	if c.Mode != "studio" {
		if darkroom, err = openDarkroom(settings, runtime.NumCPU()); errors.Is(err, imagemodel.ErrNone) {
			result.Note = "This is a studio render of the 3D model, which takes nothing from --prompt, as " + err.Error() + "."
		} else if err != nil {
			return err
		}
	}
	var picture *image.RGBA
	if darkroom != nil {
		picture, err = c.generate(ctx, darkroom, rest, wishes, renderer, &result)
	} else if picture, err = portrait.Render(renderer, rest.Subject, c.View, render.Backdrops()[backdrop], portrait.StudioSize, func() bool { return ctx.Err() != nil }); err == nil {
		_, err = c.edges(renderer, rest, image.Pt(512, 512), false)
	}
	if ctx.Err() != nil {
		return errors.New("the portrait was interrupted")
	} else if err == nil {
		err = writePNG(c.Out, picture)
	}
	if err != nil {
		return err
	}
	return g.print(result, func() { fmt.Println(result.Note) })
}

// edges finds the edge map, if it is needed or asked for.
func (c *portraitCommand) edges(renderer *render.Renderer, rest studio.Rest, size image.Point, needed bool) (*image.Gray, error) {
	if !needed && c.Edges == "" {
		return nil, nil
	}
	view, err := portrait.Capture(renderer, rest.Subject, rest.Look.Shade(), c.View, size)
	if err != nil {
		return nil, err
	}
	edges := portrait.Canny(view)
	if c.Edges != "" {
		err = writePNG(c.Edges, edges)
	}
	return edges, err
}

func (c *portraitCommand) generate(ctx context.Context, darkroom *portrait.Darkroom, rest studio.Rest, wishes portrait.Wishes, renderer *render.Renderer, result *portraitResult) (*image.RGBA, error) {
	if len(wishes.LeftOut) > 0 {
		warn(fmt.Errorf("these words are left out: %s. Hair and skin come from the look, and only listed words reach the model", strings.Join(wishes.LeftOut, " ")))
	}
	prompt := portrait.Sitting{View: c.View, Wishes: wishes}.Prompt(rest.Look, rest.Head)
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(time.Second), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))))
	defer func() { _ = bar.Finish() }()
	made, err := darkroom.Develop(ctx, portrait.Job{
		Mode: c.Mode, Prompt: prompt, Seed: c.Seed, Progress: func(done float64) { _ = bar.Set(int(100 * done)) },
		Edges: func(size image.Point) (*image.Gray, error) { return c.edges(renderer, rest, size, true) },
		Keep: func(size image.Point) (*portrait.Kept, error) {
			return portrait.KeepFace(renderer, rest.Subject, rest.Head, c.View, size)
		},
	})
	*result = portraitResult{
		Out: c.Out, Kind: hairfile.Generated, Device: darkroom.Device, Seed: made.Seed, Prompt: prompt.Text,
		Note: "This picture is generated. Do not cut from it.",
	}
	return made.Picture, err
}
