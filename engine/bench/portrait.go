package bench

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/portrait"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// portraitGroup runs only by name, as an image model takes minutes on a processor.
const portraitGroup = "portrait"

// portraits times the studio render, and each stage of a generated picture if there are models.
func portraits(s Setting, wanted func(name string) bool, report func(Result)) error {
	style, err := s.Catalog.Find("long-layers")
	if err != nil {
		return err
	}
	rest, err := studio.Grow(s.Heads, look.Of(style.Recipe))
	if err != nil {
		return err
	}
	renderer := render.NewRenderer(kernel.Fastest())
	capture := func(size image.Point) *image.RGBA {
		view, _ := portrait.Capture(renderer, rest.Subject, rest.Look.Shade(), render.Portrait, size) // That view is known.
		return view
	}
	view := capture(image.Pt(512, 512))
	for _, stage := range []struct {
		name string
		once func()
	}{
		{"studio", func() { _, _ = portrait.Render(renderer, rest.Subject, render.Portrait, "", portrait.StudioSize, nil) }},
		{"capture", func() { capture(view.Rect.Size()) }}, {"edges", func() { portrait.Canny(view) }},
	} {
		if name := portraitGroup + "/" + stage.name; wanted(name) {
			report(Result{Name: name, Backend: kernel.Fastest(), Strands: rest.Hair.Count(), Points: rest.Hair.Locks[len(rest.Hair.Locks)/2].Points(), MS: median(stage.once)})
		}
	}
	darkroom, err := s.Darkroom()
	if darkroom == nil {
		return err
	}
	for _, mode := range darkroom.Modes {
		if name := portraitGroup + "/" + string(mode); wanted(name) {
			job := portrait.Job{Mode: mode, Prompt: portrait.Sitting{View: render.Portrait}.Prompt(rest.Look, rest.Head)}
			job.Edges = func(size image.Point) (*image.Gray, error) { return portrait.Canny(capture(size)), nil }
			if err := stages(darkroom, job, name, report); err != nil {
				return err
			}
		}
	}
	return nil
}

// stages reports those of the median picture, of as many as five that fit in half a minute.
func stages(darkroom *portrait.Darkroom, job portrait.Job, name string, report func(Result)) error {
	ctx, runs := context.Background(), []portrait.Stages{}
	if err := darkroom.Warm(ctx, job.Mode); err != nil {
		return err
	}
	for start := time.Now(); len(runs) < 5 && time.Since(start) < 30*time.Second; job.Seed += 10 {
		made, err := darkroom.Develop(ctx, job)
		if err != nil {
			return err
		}
		runs = append(runs, made.Took)
	}
	slices.SortFunc(runs, func(a, b portrait.Stages) int { return int(a.Total - b.Total) })
	took := runs[len(runs)/2]
	for i, time := range []time.Duration{took.Text, took.Denoise, took.Decode, took.Check, took.Own(), took.Total} {
		stage := []string{"/text", "/denoise", "/decode", "/check", "/go", ""}[i]
		report(Result{Name: name + stage, Backend: kernel.Backend(darkroom.Device), MS: math.Round(time.Seconds()*1e6) / 1e3})
	}
	return nil
}
