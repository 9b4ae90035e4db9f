package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, text string, flags Config) (Config, string, error) {
	dir := t.TempDir()
	path := filepath.Join(dir, "unit.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := Load(path, flags)
	return c, dir, err
}

const unit = "version = 1\ndata = \"here\"\nlisten = \":9000\"\nbase_url = \"https://salon.example/kiosk/\"\n"

func TestAFileSavedOnWindowsReadsTheSame(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(unit)
	for _, text := range []string{unit, "\ufeff" + strings.ReplaceAll(unit, "\n", "\r\n"), wide} {
		c, dir, err := load(t, text, Config{})
		if want := (Config{Version: 1, Data: filepath.Join(dir, "here"), Listen: ":9000", BaseURL: "https://salon.example/kiosk", LinkDays: 90}); err != nil || c != want {
			t.Errorf("got %+v, %v", c, err)
		}
	}
}

func TestTheLinksBase(t *testing.T) {
	for want, flags := range map[string]Config{
		"http://127.0.0.1:1":  {BaseURL: "http://127.0.0.1:1"},
		"http://192.0.2.7:80": {Listen: "192.0.2.7:80"},
		"http://[::1]:81":     {Listen: "[::1]:81"},
	} {
		c, _, _ := load(t, "", flags)
		if got, err := c.LinkBase(); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
	c, _, _ := load(t, "", Config{Listen: "0.0.0.0:82"})
	if got, err := c.LinkBase(); strings.Contains(got, "0.0.0.0") || strings.Contains(got, "localhost") != (err != nil) || !strings.HasSuffix(got, ":82") {
		t.Errorf("listening everywhere gave %q, %v", got, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\nbase-url = 'x'": "line 2: base-url", "listen = 8642": "line 1", "listen = '8642'": "should look like :8642", "version = 2\nnew = 1": "version 2",
		"base_url = 'kiosk.example'": "should look like http", "base_url = 'http://0.0.0.0:8642'": "no phone can reach",
		strings.Repeat("#\n", maxBytes): "limit",
	} {
		if _, _, err := load(t, text, Config{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v", text, err)
		}
	}
	if _, err := Load(filepath.Join(t.TempDir(), "missing.toml"), Config{}); err == nil {
		t.Error("a missing file that was named is not an error")
	}
}
