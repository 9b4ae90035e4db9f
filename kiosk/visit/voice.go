package visit

import "context"

// Ears turn one spoken request into text.
type Ears interface {
	// Ready reports whether a microphone and a model are there. It is cheap.
	Ready() bool
	// Listen blocks until silence ends the request, finish is closed, or 15 s pass.
	// It calls level about 15 times a second with a loudness from 0 to 1, and once with
	// thinking true when it starts to transcribe. It returns "" and no error when nothing
	// was said. Cancelling ctx closes the microphone at once.
	Listen(ctx context.Context, finish <-chan struct{}, level func(loudness float32, thinking bool)) (string, error)
}
