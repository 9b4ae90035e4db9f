package speech

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/onnx"
)

// The shape of Moonshine base.
const (
	layers, heads, headSize = 8, 8, 52
	startToken, endToken    = 1, 2
	threads                 = 2
)

// moonshine is an encoder of sound, and a decoder that gives the odds of each next token.
type moonshine struct {
	encoder, decoder *onnx.Session
	pieces           []string // each token's text, or "" for one that has none
}

func openMoonshine(folder string) (m *moonshine, err error) {
	m = &moonshine{}
	if m.pieces, err = readPieces(filepath.Join(folder, "tokenizer.json")); err != nil {
		return nil, err
	}
	m.encoder, err = onnx.Open(filepath.Join(folder, "onnx/encoder_model_quantized.onnx"), threads, []string{"input_values"}, []string{"last_hidden_state"})
	if err != nil {
		return nil, err
	}
	m.decoder, err = onnx.Open(filepath.Join(folder, "onnx/decoder_model_merged_quantized.onnx"), threads,
		append([]string{"input_ids", "encoder_hidden_states", "use_cache_branch"}, cacheNames("past_key_values")...),
		append([]string{"logits"}, cacheNames("present")...))
	if err != nil {
		_ = m.encoder.Close()
		return nil, err
	}
	return m, nil
}

func (m *moonshine) close() { _, _ = m.encoder.Close(), m.decoder.Close() }

// cacheNames lists the attention caches over the tokens, and then those over the sound.
func cacheNames(prefix string) (names []string) {
	for _, side := range []string{"decoder", "encoder"} {
		for layer := range layers {
			names = append(names, fmt.Sprintf("%s.%d.%s.key", prefix, layer, side), fmt.Sprintf("%s.%d.%s.value", prefix, layer, side))
		}
	}
	return names
}

func readPieces(path string) ([]string, error) {
	var tokenizer struct {
		Model struct{ Vocab map[string]uint }
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &tokenizer)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	pieces := make([]string, max(len(tokenizer.Model.Vocab), endToken+1))
	for piece, id := range tokenizer.Model.Vocab {
		if hex, isByte := strings.CutPrefix(piece, "<0x"); isByte {
			value, _ := strconv.ParseUint(strings.TrimSuffix(hex, ">"), 16, 8)
			piece = string([]byte{byte(value)})
		}
		if id > endToken && id < uint(len(pieces)) {
			pieces[id] = strings.ReplaceAll(piece, "▁", " ")
		}
	}
	return pieces, nil
}

// decoding is the decoder's state for a batch of rival transcripts of one clip.
type decoding struct {
	decoder *onnx.Session
	encoded floats
	caches  []floats // in the order of cacheNames
	begun   bool
}

func (m *moonshine) encode(clip []float32) (*decoding, error) {
	out, err := run(m.encoder, floats{[]int64{1, int64(len(clip))}, levelled(clip)})
	if err != nil {
		return nil, err
	}
	empty := floats{shape: []int64{0, heads, 1, headSize}}
	return &decoding{decoder: m.decoder, encoded: out[0], caches: slices.Repeat([]floats{empty}, 4*layers)}, nil
}

// step adds a token to each transcript, and returns the logits of what follows.
func (d *decoding) step(tokens []int64) (floats, error) {
	inputs := []input{tensor[int64]{[]int64{int64(len(tokens)), 1}, tokens}, d.encoded, tensor[bool]{[]int64{1}, []bool{d.begun}}}
	for _, cache := range d.caches {
		inputs = append(inputs, cache)
	}
	out, err := run(d.decoder, inputs...)
	if err != nil {
		return floats{}, err
	}
	if d.begun {
		out = out[:1+2*layers] // Only the first step gives the caches over the sound.
	}
	copy(d.caches, out[1:])
	d.begun = true
	return out[0], nil
}

// keep makes a new batch from rows of the last.
func (d *decoding) keep(rows []int) {
	changed := d.caches[:2*layers]
	if int(d.encoded.shape[0]) != len(rows) { // What is about the sound is the same in every row.
		d.encoded, changed = d.encoded.pick(rows), d.caches
	}
	for i, cache := range changed {
		changed[i] = cache.pick(rows)
	}
}

// levelled returns a clip at one loudness, whatever the microphone's gain.
func levelled(clip []float32) []float32 {
	gain := float32(0.1 / math.Sqrt(power(clip)))
	out := make([]float32, len(clip))
	for i, sample := range clip {
		out[i] = gain * sample
	}
	return out
}
