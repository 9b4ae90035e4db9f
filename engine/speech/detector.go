package speech

import (
	"slices"

	"digitalsalon/engine/onnx"
)

// Silero VAD wants each frame after the last samples of the one before.
const overlap, detectorState = 64, 128

func openSilero(path string) (*onnx.Session, error) {
	return onnx.Open(path, 1, []string{"input", "h", "c"}, []string{"speech_probs", "hn", "cn"})
}

// detector tells a voice from noise in one stream of frames.
type detector struct {
	session      *onnx.Session
	before       []float32
	hidden, cell floats
}

func (r *Recogniser) newDetector() (*detector, error) {
	session, err := r.silero()
	blank := floats{[]int64{1, 1, detectorState}, make([]float32, detectorState)}
	return &detector{session, make([]float32, overlap), blank, blank}, err
}

// voice returns the likelihood that the next frame is speech.
func (d *detector) voice(frame []float32) (float32, error) {
	window := slices.Concat(d.before, frame)
	out, err := run(d.session, floats{[]int64{1, overlap + frameSize}, window}, d.hidden, d.cell)
	if err != nil {
		return 0, err
	}
	d.before, d.hidden, d.cell = window[frameSize:], out[1], out[2]
	return out[0].data[0], nil
}
