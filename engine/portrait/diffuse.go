package portrait

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"time"

	"digitalsalon/engine/onnx"
)

// Stages is the time that each part of a picture took. Total less the others is Go's own.
type Stages struct{ Text, Denoise, Decode, Check, Total time.Duration }

// Own returns the time that was not spent in a model.
func (s Stages) Own() time.Duration { return s.Total - s.Text - s.Denoise - s.Decode - s.Check }

// errSpoilt is a picture that is not finite, or blank.
var errSpoilt = errors.New("the image model gave no picture; its files may be damaged, or not suit this device")

// exposure is the making of one picture.
type exposure struct {
	*models
	*denoiser
	ctx    context.Context
	method method
	kept   *Kept
	took   Stages
}

// run times a graph, and refuses an output that is not finite.
func (e *exposure) run(stage *time.Duration, graph *onnx.Graph, inputs []onnx.Tensor, shape ...int64) ([]float32, error) {
	start := time.Now()
	output, err := graph.Run(e.ctx, inputs, shape...)
	if *stage += time.Since(start); slices.ContainsFunc(output, func(x float32) bool { return x-x != 0 }) {
		return nil, errSpoilt
	}
	return output, err
}

// encode returns the states of the words to avoid, and then of the prompt.
func (e *exposure) encode(p Prompt) (states []float32, err error) {
	const tokens = 77
	var ids []float32
	for _, text := range []string{p.Avoid, p.Text} {
		found := e.tokenizer.Tokens(text)
		for i := range tokens { // The end mark pads it, and the model reads the padding too.
			ids = append(ids, float32(found[min(i, len(found)-1)]))
		}
	}
	batch, width := sizeOf(e.text.Inputs[0], 2, 2), sizeOf(e.text.Output, 1, max(e.width, 0))
	if width == 0 {
		width = 768
	}
	for some := range slices.Chunk(ids, int(batch)*tokens) {
		encoded, err := e.run(&e.took.Text, e.text, []onnx.Tensor{{Shape: []int64{batch, tokens}, Data: some}}, batch, tokens, width)
		if err != nil {
			return nil, err
		}
		states = append(states, encoded...)
	}
	e.width = width
	return states, nil
}

// denoise turns noise into the latents of a picture. noise fills a slice with normal deviates.
func (e *exposure) denoise(states []float32, edges *image.Gray, noise func([]float32), stepped func(done int)) ([]float32, error) {
	shape := append([]int64{e.batch}, e.latents...)
	count, tokens := int(e.latents[0]*e.latents[1]*e.latents[2]), int64(len(states))/2/e.width
	lit := make([]float32, len(edges.Pix))
	for i, edge := range edges.Pix {
		lit[i] = float32(edge) / 0xff
	}
	given := [roles]onnx.Tensor{
		edgesRole:   {Shape: []int64{e.maps, 3, int64(e.size.Y), int64(e.size.X)}, Data: slices.Repeat(lit, 3*int(e.maps))},
		controlRole: {Shape: []int64{1}, Data: []float32{e.method.control}},
	}
	latents, before, fresh := make([]float32, count), make([]float64, count), make([]float32, count)
	noise(latents)
	for n, s := range e.method.schedule(e.training, e.method.steps) {
		var found []float32 // the noise that it sees without the prompt, and with it
		for text := range slices.Chunk(states, len(states)/2*int(e.batch)) {
			given[latentsRole] = onnx.Tensor{Shape: shape, Data: slices.Repeat(latents, int(e.batch))}
			given[timeRole] = onnx.Tensor{Shape: []int64{1}, Data: []float32{float32(s.timestep)}}
			given[textRole] = onnx.Tensor{Shape: []int64{e.batch, tokens, e.width}, Data: text}
			var inputs []onnx.Tensor
			for _, r := range e.roles {
				inputs = append(inputs, given[r])
			}
			part, err := e.run(&e.took.Denoise, e.Graph, inputs, shape...)
			if err != nil {
				return nil, err
			}
			found = append(found, part...)
		}
		if s.fresh != 0 {
			noise(fresh)
		}
		for i, x := range latents {
			guided := found[i] + e.method.guidance*(found[count+i]-found[i])
			clean := (float64(x) - s.noise*float64(guided)) / s.signal
			latents[i], before[i] = float32(s.latents*float64(x)+s.clean*clean+s.before*before[i]+s.fresh*float64(fresh[i])), clean
		}
		stepped(n + 1)
	}
	return latents, nil
}

// decode returns the picture of some latents. It has not been checked.
func (e *exposure) decode(latents []float32) (*image.RGBA, error) {
	scaled := make([]float32, len(latents))
	for i, x := range latents {
		scaled[i] = x / e.LatentScale
	}
	planes, err := e.run(&e.took.Decode, e.decoder, []onnx.Tensor{{Shape: append([]int64{1}, e.latents...), Data: scaled}}, 1, 3, int64(e.size.Y), int64(e.size.X))
	if err != nil {
		return nil, err
	}
	picture, pixels := image.NewRGBA(image.Rectangle{Max: e.size}), e.size.X*e.size.Y
	for i := range pixels {
		for channel := range 3 {
			picture.Pix[4*i+channel] = uint8(min(max(planes[channel*pixels+i]*127.5+128, 0), 255))
		}
		picture.Pix[4*i+3] = 0xff
	}
	if isBlank(picture) {
		return nil, errSpoilt
	}
	return picture, nil
}

// isBlank reports whether a picture is all but one colour.
func isBlank(picture *image.RGBA) bool {
	var sum, squares float64
	for i := 1; i < len(picture.Pix); i += 4 {
		green := float64(picture.Pix[i])
		sum, squares = sum+green, squares+green*green
	}
	pixels := float64(len(picture.Pix) / 4)
	return math.Sqrt(max(squares/pixels-sum*sum/pixels/pixels, 0)) < 3
}
