package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest/speechtest"
	"digitalsalon/kiosk/microphone"
	"digitalsalon/provisioning/doctor"
	"digitalsalon/provisioning/setup"
)

// examine runs the doctor, which must fail with one line if any check does, and else say nothing on standard error.
func (u *unit) examine(flags ...string) map[string]doctor.Result {
	u.t.Helper()
	var complaints bytes.Buffer
	cmd := u.command(append([]string{"doctor", "--json"}, flags...)...)
	cmd.Stderr = &complaints
	output, failure := cmd.Output()
	var results []doctor.Result
	if err := json.Unmarshal(output, &results); err != nil {
		u.t.Fatalf("%v: %s%s", err, output, &complaints)
	}
	named, lines := map[string]doctor.Result{}, 0
	for _, r := range results {
		if named[r.Name] = r; !r.OK {
			lines = 1
		}
	}
	if (failure != nil) != (lines == 1) || strings.Count(complaints.String(), "\n") != lines {
		u.t.Errorf("it ended with %v and said %q, of %+v", failure, &complaints, results)
	}
	return named
}

func TestTheDoctorSaysHowToFixABareUnit(t *testing.T) {
	u, cache := newUnit(t), t.TempDir()
	u.env = append(u.env, "SALON_CACHE="+cache, "ALSA_CONFIG_PATH="+filepath.Join(cache, "alsa.conf"))
	for name, text := range map[string]string{setup.Head().File: "half a download", "alsa.conf": speechtest.NoDevices} {
		if err := os.WriteFile(filepath.Join(cache, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	results := u.examine()
	for name, want := range map[string]string{
		"head": "damaged; run `salon setup`", "runtime": "not installed; run `salon setup`",
		"search model": "`salon setup`", "speech model": "`salon setup`",
		"microphone": map[bool]string{true: "plug one in", false: "`make build`"}[microphone.Built],
	} {
		if r := results[name]; r.OK || !strings.Contains(r.Detail, want) || r.Without == "" {
			t.Errorf("%s: %+v, want %q", name, r, want)
		}
	}
}

func TestTheDoctorPassesAUnitThatCanHear(t *testing.T) {
	needMicrophone(t, nil)
	results := newUnit(t).examine()
	for _, name := range []string{"runtime", "speech model", "microphone"} {
		if !results[name].OK {
			t.Errorf("%s: %+v", name, results[name])
		}
	}
}

func TestTheDoctorLooksInAChosenFolder(t *testing.T) {
	t.Setenv(speechtest.Microphone(t, nil))
	settings := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(settings, []byte(`speech_model = "mine"`), 0o600); err != nil {
		t.Fatal(err)
	}
	want := filepath.Join(filepath.Dir(settings), "mine") + " has no tokenizer.json"
	if r := newUnit(t).examine("--config", settings)["speech model"]; r.OK || !strings.Contains(r.Detail, want) {
		t.Errorf("got %+v, want %q", r, want)
	}
}
