// Package portrait makes a photo-like picture of a look with Stable Diffusion and ControlNet: it captures the
// view, finds its edges, writes a prompt, denoises, and checks the result. Start at Darkroom.Develop.
package portrait

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"digitalsalon/engine/onnx"
)

// Options say where the models are, and where they run.
type Options struct {
	Folder  string
	Threads int
	Device  onnx.Device
	// NoCUDA is why Device is the processor.
	NoCUDA error
}

// Darkroom keeps the models warm, and makes one picture at a time, in the order of asking. It keeps nothing of any.
type Darkroom struct {
	Options
	Modes []Mode // that the folder has a model for, the quickest first

	turn chan *models // holds them while no job does
}

// Open checks a folder of models, which load when they are first needed. onnx.Load must have succeeded.
func Open(o Options) (*Darkroom, error) {
	s, err := readSettings(o.Folder)
	if err != nil {
		return nil, err
	}
	d := &Darkroom{Options: o, turn: make(chan *models, 1)}
	for _, folder := range []string{"safety_checker", "text_encoder", "vae_decoder"} {
		if o.fileIn(folder) == "" {
			return nil, fmt.Errorf("%s has no %s/model.onnx; copy the whole folder", o.Folder, folder)
		}
	}
	d.Modes = slices.DeleteFunc([]Mode{Fast, Quality}, func(mode Mode) bool { return o.fileIn(methods[mode].folder) == "" })
	if len(d.Modes) == 0 {
		return nil, fmt.Errorf("%s has no unet/model.onnx or unet_lcm/model.onnx; copy the whole folder", o.Folder)
	}
	d.turn <- &models{settings: s, Options: o, denoisers: map[Mode]*denoiser{}}
	return d, nil
}

// Bytes returns about how much memory the quickest mode's weights take.
func (d *Darkroom) Bytes() (total int64) {
	for _, folder := range []string{"safety_checker", "text_encoder", "vae_decoder", methods[d.Modes[0]].folder} {
		for _, ending := range []string{"", ".data"} {
			if info, err := os.Stat(d.fileIn(folder) + ending); err == nil {
				total += info.Size()
			}
		}
	}
	return total
}

// Offered lists the modes for a client who is waiting. On a processor, twenty steps would outlast their visit.
func (d *Darkroom) Offered() []Mode {
	if d.Device == onnx.CPU {
		return d.Modes[:1]
	}
	return d.Modes
}

// Close frees the models, once no job is using them.
func (d *Darkroom) Close() {
	m := <-d.turn
	m.close()
	d.turn <- m
}

// Job is one picture to make.
type Job struct {
	Mode   Mode
	Prompt Prompt
	Seed   uint64
	// Edges returns the edge map at the size that the model takes.
	Edges func(size image.Point) (*image.Gray, error)
	// Keep, if set, returns a face that is not to be repainted, or nil.
	Keep func(size image.Point) (*Kept, error)
	// Progress, if set, hears what share of the work is done, once the job's turn has come and the models are loaded.
	Progress func(done float64)
}

// Print is a picture that has passed the safety check, and is labelled as generated.
type Print struct {
	Picture *image.RGBA
	Seed    uint64 // that made it
	Took    Stages
}

// tries is how many seeds a job takes, as the checker also fails harmless pictures.
const tries = 3

// Develop waits its turn and makes a picture. It gives up when the context ends.
func (d *Darkroom) Develop(ctx context.Context, job Job) (Print, error) {
	m, err := d.take(ctx, job.Mode)
	if err != nil {
		return Print{}, err
	}
	defer func() { d.turn <- m }()
	start, e := time.Now(), &exposure{models: m, denoiser: m.denoisers[job.Mode], ctx: ctx, method: methods[job.Mode]}
	progress := func(steps int) {
		if job.Progress != nil {
			job.Progress(float64(steps) / float64(e.method.steps+1)) // Decoding takes about as long as a step.
		}
	}
	progress(0)
	edges, err := job.Edges(e.size)
	if err == nil && job.Keep != nil {
		e.kept, err = job.Keep(e.size)
	}
	if err != nil {
		return Print{}, err
	}
	states, err := e.encode(job.Prompt)
	for try := range uint64(tries) {
		if err != nil && !errors.Is(err, ErrUnsafe) {
			break
		}
		made := Print{Seed: job.Seed + try}
		if made.Picture, err = e.expose(states, edges, made.Seed, progress); err == nil {
			err = label(made.Picture, "AI-generated · not to cut from")
			made.Took, made.Took.Total = e.took, time.Since(start)
			return made, err
		}
	}
	return Print{}, err
}

// expose is the only way to a picture, and returns none that has not passed the check.
func (e *exposure) expose(states []float32, edges *image.Gray, seed uint64, stepped func(int)) (*image.RGBA, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	latents, err := e.denoise(states, edges, func(noise []float32) {
		for i := range noise {
			noise[i] = float32(random.NormFloat64())
		}
	}, stepped)
	if err != nil {
		return nil, err
	}
	picture, err := e.decode(latents)
	if err == nil {
		e.kept.over(picture)
		err = e.check(picture)
	}
	if err != nil {
		return nil, err
	}
	return picture, nil
}

// take waits for the models, with a mode's loaded. Loading cannot be stopped, so it goes on if the context ends.
func (d *Darkroom) take(ctx context.Context, mode Mode) (m *models, err error) {
	if _, known := methods[mode]; !known {
		return nil, fmt.Errorf("unknown mode %.20q; choose fast or quality", mode)
	}
	select {
	case m = <-d.turn:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	loaded := make(chan error)
	go func() {
		err := m.load(mode)
		select {
		case loaded <- err:
			if err == nil {
				return
			}
		case <-ctx.Done():
		}
		d.turn <- m
	}()
	select {
	case err = <-loaded:
		return m, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Warm loads a mode's models before they are asked for. On a graphics card it also makes a picture, as the first is slow.
func (d *Darkroom) Warm(ctx context.Context, mode Mode) error {
	if d.Device == onnx.CUDA {
		_, err := d.Develop(ctx, Job{Mode: mode, Prompt: Prompt{Text: "a vase of flowers"}, Edges: func(size image.Point) (*image.Gray, error) {
			return image.NewGray(image.Rectangle{Max: size}), nil
		}})
		if errors.Is(err, ErrUnsafe) {
			return nil
		}
		return err
	}
	m, err := d.take(ctx, mode)
	if err == nil {
		d.turn <- m
	}
	return err
}
