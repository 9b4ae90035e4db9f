package main

import (
	"strings"
	"syscall"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/speechtest"
	"digitalsalon/kiosk"
	"digitalsalon/kiosk/microphone"
)

// needMicrophone makes a sound what the program's microphone hears.
func needMicrophone(t *testing.T, sound []float32) {
	if speechtest.Models(t); !microphone.Built {
		enginetest.Missing(t, "a build with the tag portaudio")
	}
	t.Setenv(speechtest.Microphone(t, sound))
}

func TestASpokenRequestFindsItsCut(t *testing.T) {
	needMicrophone(t, speechtest.Say(t, "flite:rms", "I would like cornrows"))
	d := newDisplay(t, laptop)
	_, stop := d.open()
	d.reach(kiosk.Find, "Start", "Find a haircut", "Speak")
	d.tap("Send")
	d.find("cornrows")
	if err := stop(syscall.SIGTERM); err != nil || strings.Contains(d.unit.said.String(), "ALSA") || strings.Contains(d.unit.said.String(), "cornrows") {
		t.Errorf("the kiosk ended with %v, and said %q", err, &d.unit.said)
	}
}
