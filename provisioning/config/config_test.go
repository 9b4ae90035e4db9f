package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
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
		if err != nil || c.Data != filepath.Join(dir, "here") || c.Listen != ":9000" || c.BaseURL != "https://salon.example/kiosk" || c.LinkDays != 90 {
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
	unreachable := regexp.MustCompile(`//(0\.0\.0\.0|127\.|\[::1?\]|:)`)
	for _, everywhere := range []string{"0.0.0.0:82", "[::]:82", ":82"} {
		c, _, _ := load(t, "", Config{Listen: everywhere})
		if got, err := c.LinkBase(); unreachable.MatchString(got) || strings.Contains(got, "localhost") != (err != nil) || !strings.HasSuffix(got, ":82") {
			t.Errorf("listening on %s gave %q, %v", everywhere, got, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\nbase-url = 'x'": "line 2: base-url", "listen = 8642": "line 1: listen should be text", "link_days = '7'": "a whole number", "listen = '8642'": "should look like :8642", "version = 2\nnew = 1": "version 2",
		"base_url = 'kiosk.example'": "should look like http", "base_url = 'http://0.0.0.0:8642'": "no phone can reach",
		"base_url = 'https://[::]'": "no phone can reach", "base_url = 'http://kiosk.example/" + strings.Repeat("a", 180) + "'": "hard to scan",
		"\n\nrotation = 45": "line 3: rotation", "# pink\r\naccent = '#ffc0cb'": "line 2: accent #ffc0cb is too pale", "units = 'feet'": "line 1: units",
		"\n[bucket]\nendpoint = 'https://s3.example'\nname = 'A'": "line 4: the bucket's name", "\n[bucket]\nname = 'looks'": "line 2: the bucket's endpoint",
		"\nlisten = 'x'": "line 2: the listen", "[bucket]\nsecret = 'x'": "line 2: bucket.secret",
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

func TestTheExampleSetsNothingAndEachOfItsLinesWorks(t *testing.T) {
	c, _, err := load(t, Example, Config{Data: "/d"})
	if plain, _, _ := load(t, "", Config{Data: "/d"}); err != nil || c.Units != plain.Units || c.Bucket != plain.Bucket || c.Backups != "/d/backups" {
		t.Errorf("%+v, %v", c, err)
	}
	all := regexp.MustCompile(`(?m)^#([a-z\[])`).ReplaceAllString(Example, "$1")
	if c, _, err = load(t, all, Config{}); err != nil || c.Bucket.Folder != "high-street" {
		t.Errorf("%+v, %v", c, err)
	}
	for _, kind := range []reflect.Type{reflect.TypeFor[Config](), reflect.TypeFor[Bucket]()} {
		for field := range kind.Fields() {
			if key := field.Tag.Get("toml"); key != "-" && key != "bucket" && !strings.Contains(all, "\n"+key+" = ") {
				t.Errorf("the example lacks %s", key)
			}
		}
	}
}

func TestKeysComeFromTheFileOrFromSystemdAlone(t *testing.T) {
	t.Setenv("AWS_ACCESS_KEY_ID", "ambient")
	t.Setenv("CREDENTIALS_DIRECTORY", t.TempDir())
	if _, err := (Bucket{SecretKey: "s"}).WithKeys(); err == nil {
		t.Error("a bucket with no access key passed")
	}
	_ = os.WriteFile(filepath.Join(os.Getenv("CREDENTIALS_DIRECTORY"), "bucket-access-key"), []byte("a\n"), 0o600)
	if b, err := (Bucket{SecretKey: "s"}).WithKeys(); err != nil || b.AccessKey != "a" || b.SecretKey != "s" {
		t.Errorf("%+v, %v", b, err)
	}
}
