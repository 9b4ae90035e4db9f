package main

import (
	"context"
	"os"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/speech"
	"digitalsalon/kiosk/microphone"
	"digitalsalon/kiosk/visit"
	"digitalsalon/provisioning/setup"
)

// microphoneCommand is the child process that holds the microphone.
type microphoneCommand struct{ Record bool }

func (c *microphoneCommand) Run() error { return microphone.Serve(os.Stdout, c.Record) }

// ownMicrophone runs this very program, even if an upgrade has replaced its file.
func ownMicrophone() microphone.Microphone {
	return microphone.Microphone{Command: []string{"/proc/self/exe", "microphone"}}
}

// openEars returns nil if this build or this unit lacks a part. `salon doctor` says which.
func openEars(ctx context.Context, styles *catalog.Catalog, chosenModel string) visit.Ears {
	cache, err := setup.DefaultCache()
	if err != nil || !microphone.Built {
		return nil
	}
	models, err := cache.Speech(chosenModel)
	if err != nil {
		return nil
	}
	return microphone.NewEars(ctx, ownMicrophone(), speech.New(models, speech.Vocabulary(styles.Cuts())))
}
