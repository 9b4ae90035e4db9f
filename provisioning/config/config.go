// Package config reads a unit's settings, and works out the address that goes in
// its QR codes. It imports nothing else of the project. Start at Load.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Version is the version of the file format.
const Version = 1

// DefaultListen is every interface, as phones must reach the unit.
const DefaultListen = ":8642"

// DefaultLinkDays is how long a handoff's link lasts.
const DefaultLinkDays = 90

const maxBytes = 1 << 20

// Config is a unit's settings. docs/kiosk.md explains them.
type Config struct {
	Version int    `toml:"version"`
	Data    string `toml:"data"`
	Listen  string `toml:"listen"`
	BaseURL string `toml:"base_url"`

	LinkDays     int    `toml:"link_days"`
	WiFiName     string `toml:"wifi_name"`
	WiFiPassword string `toml:"wifi_password"`
	TLSCert      string `toml:"tls_cert"` // PEM files, in place of the unit's own certificate
	TLSKey       string `toml:"tls_key"`

	SearchModel   string `toml:"search_model"`   // a folder, in place of the installed model
	SpeechModel   string `toml:"speech_model"`   // the same
	PortraitModel string `toml:"portrait_model"` // the same
}

// Load reads a settings file, or the user's own if path is empty and there is
// one. What is set in flags wins over the file.
func Load(path string, flags Config) (Config, error) {
	named := path != ""
	if dir, err := os.UserConfigDir(); !named && err == nil {
		path = filepath.Join(dir, "digital-salon", "config.toml")
	}
	file, err := read(path)
	if err != nil && (named || !errors.Is(err, fs.ErrNotExist)) {
		return Config{}, err
	}
	c := file
	c.LinkDays = cmp.Or(c.LinkDays, DefaultLinkDays)
	c.Version, c.Data, c.Listen, c.BaseURL = Version, cmp.Or(flags.Data, file.Data), cmp.Or(flags.Listen, file.Listen, DefaultListen), cmp.Or(flags.BaseURL, file.BaseURL)
	if c.Data == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return c, errors.New("there is no home folder to keep data in; name a folder with --data")
		}
		c.Data = filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "digital-salon")
	}
	if c.Data, err = filepath.Abs(c.Data); err != nil {
		return c, err
	}
	return c, c.checkAddresses()
}

func read(path string) (Config, error) {
	file, err := os.Open(path)
	if err != nil {
		return Config{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if err != nil {
		return Config{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	if len(text) > maxBytes {
		return Config{}, fmt.Errorf("%s is larger than the limit of 1 MiB for settings", path)
	}
	c := Config{Version: Version, LinkDays: DefaultLinkDays}
	err = toml.NewDecoder(strings.NewReader(string(text))).DisallowUnknownFields().Decode(&c)
	if c.Version != Version {
		return c, fmt.Errorf("%s has version %d, and this program reads version %d", path, c.Version, Version)
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		return c, fmt.Errorf("%s, line %d: %s", path, line, strings.TrimSpace(strings.Join(located.Key(), ".")+" "+strings.TrimPrefix(located.Error(), "toml: ")))
	}
	for _, folder := range []*string{&c.Data, &c.SearchModel, &c.SpeechModel, &c.PortraitModel, &c.TLSCert, &c.TLSKey} {
		if *folder != "" && !filepath.IsAbs(*folder) {
			*folder = filepath.Join(filepath.Dir(path), *folder)
		}
	}
	if err = cmp.Or(err, c.check()); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c Config) check() error {
	switch {
	case c.LinkDays < 1 || c.LinkDays > 3650:
		return fmt.Errorf("link_days is %d; it must be from 1 to 3650", c.LinkDays)
	case (c.TLSCert == "") != (c.TLSKey == ""):
		return errors.New("tls_cert and tls_key go together")
	case c.WiFiPassword != "" && c.WiFiName == "":
		return errors.New("wifi_password needs wifi_name")
	case len(c.WiFiName) > 32 || len(c.WiFiPassword) > 64:
		return errors.New("wifi_name has at most 32 bytes, and wifi_password 64")
	}
	return nil
}
