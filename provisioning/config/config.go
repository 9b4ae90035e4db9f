// Package config reads a unit's settings, and works out the address that goes in
// its QR codes. It imports nothing else of the project. Start at Load.
package config

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/sys/unix"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Version is the version of the file format.
const Version = 1

// DefaultListen is every interface, as phones must reach the unit.
const DefaultListen = ":8642"

// DefaultLinkDays is how long a handoff's link lasts.
const DefaultLinkDays = 90

// DefaultMetrics is where health and metrics are served.
const DefaultMetrics = "127.0.0.1:8643"

// An installed unit's settings and data.
const (
	SystemFile = "/etc/digital-salon/config.toml"
	SystemData = "/var/lib/digital-salon"
)

// Example is a settings file that explains every key, and sets none.
//
//go:embed unit.toml
var Example string

const maxBytes = 1 << 20

// Config is a unit's settings. Example explains them.
type Config struct {
	Version int    `toml:"version"`
	Data    string `toml:"data"`
	Listen  string `toml:"listen"`
	BaseURL string `toml:"base_url"`

	SalonName string `toml:"salon_name"`
	Logo      string `toml:"logo"`
	Accent    string `toml:"accent"`
	Units     string `toml:"units"`
	Screen    string `toml:"screen"`
	Rotation  int    `toml:"rotation"`

	Metrics    string `toml:"metrics"`
	Backups    string `toml:"backups"`
	BackupDays int    `toml:"backup_days"`
	Bucket     Bucket `toml:"bucket"`

	NoPhotos     bool   `toml:"no_photos"`
	LinkDays     int    `toml:"link_days"`
	WiFiName     string `toml:"wifi_name"`
	WiFiPassword string `toml:"wifi_password"`
	TLSCert      string `toml:"tls_cert"` // PEM files, in place of the unit's own certificate
	TLSKey       string `toml:"tls_key"`

	SearchModel   string `toml:"search_model"`   // a folder, in place of the installed model
	SpeechModel   string `toml:"speech_model"`   // the same
	PortraitModel string `toml:"portrait_model"` // the same

	// Path is the file that they came from, if any.
	Path string `toml:"-"`
}

// Bucket is where handoffs are also published. The zero value is nowhere.
type Bucket struct {
	Endpoint  string `toml:"endpoint"`
	Region    string `toml:"region"`
	Name      string `toml:"name"`
	Folder    string `toml:"folder"`
	PublicURL string `toml:"public_url"`
	AccessKey string `toml:"access_key"`
	SecretKey string `toml:"secret_key"`
}

// WithKeys returns the bucket with any keys that it lacks taken from systemd's credentials.
func (b Bucket) WithKeys() (Bucket, error) {
	for name, key := range map[string]*string{"bucket-access-key": &b.AccessKey, "bucket-secret-key": &b.SecretKey} {
		if dir := os.Getenv("CREDENTIALS_DIRECTORY"); *key == "" && dir != "" {
			text, _ := os.ReadFile(filepath.Join(dir, name))
			*key = strings.TrimSpace(string(text))
		}
		if *key == "" {
			return b, errors.New("the bucket has no keys here; set access_key and secret_key, or give the service systemd credentials")
		}
	}
	return b, nil
}

func defaults() Config {
	return Config{Version: Version, Listen: DefaultListen, LinkDays: DefaultLinkDays, BackupDays: 14, Units: "cm", Metrics: DefaultMetrics}
}

// Find returns the user's own settings file, or else an installed unit's if they may read it, or "".
func Find() string {
	if dir, err := os.UserConfigDir(); err == nil {
		own := filepath.Join(dir, "digital-salon", "config.toml")
		if _, err := os.Stat(own); err == nil {
			return own
		}
	}
	if unix.Access(SystemFile, unix.R_OK) == nil {
		return SystemFile
	}
	return ""
}

// Load reads a settings file, or the one that Find gives if path is empty. What is set in flags wins over the file.
func Load(path string, flags Config) (Config, error) {
	if path = cmp.Or(path, Find()); path == SystemFile {
		return resolve(path, flags, SystemData)
	}
	return resolve(path, flags, "")
}

// resolve takes the data folder from the user's home if nothing else names one.
func resolve(path string, flags Config, usualData string) (c Config, err error) {
	if c = defaults(); path != "" {
		if c, err = read(path); err != nil {
			return Config{}, err
		}
	}
	c.Path, c.Data, c.Listen, c.BaseURL = path, cmp.Or(flags.Data, c.Data, usualData), cmp.Or(flags.Listen, c.Listen), cmp.Or(flags.BaseURL, c.BaseURL)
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
	c.Backups = cmp.Or(c.Backups, filepath.Join(c.Data, "backups"))
	return c, c.checkAddresses()
}

// LoadForSystem reads a file as an installed unit will.
func LoadForSystem(path string) (Config, error) {
	return resolve(path, Config{}, SystemData)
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
	c := defaults()
	err = toml.NewDecoder(strings.NewReader(string(text))).DisallowUnknownFields().Decode(&c)
	if c.Version != Version {
		return c, fmt.Errorf("%s has version %d, and this program reads version %d", path, c.Version, Version)
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		fault := strings.TrimPrefix(located.Error(), "toml: ")
		if _, kind, mistyped := strings.Cut(fault, " of type "); mistyped {
			fault = "should be " + cmp.Or(map[string]string{"int": "a whole number, with no quotes", "string": "text, in quotes", "bool": "true or false"}[kind], "a [table]")
		}
		return c, fmt.Errorf("%s, line %d: %s", path, line, strings.TrimSpace(strings.Join(located.Key(), ".")+" "+fault))
	}
	for _, folder := range []*string{&c.Data, &c.SearchModel, &c.SpeechModel, &c.PortraitModel, &c.TLSCert, &c.TLSKey, &c.Logo, &c.Backups} {
		if *folder != "" && !filepath.IsAbs(*folder) {
			*folder = filepath.Join(filepath.Dir(path), *folder)
		}
	}
	c.Listen = cmp.Or(c.Listen, DefaultListen)
	err = cmp.Or(err, c.check(), c.checkAddresses())
	if m, ok := errors.AsType[*mistake](err); ok {
		return c, fmt.Errorf("%s, line %d: %w", path, lineOf(text, m.key), err)
	} else if err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}
