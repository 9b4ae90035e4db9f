package main

import (
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/catalog/gauge"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/kiosk/web"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

type globals struct {
	Data    string `placeholder:"DIR" help:"Folder for handoffs, your own styles and the catalogue (default ~/.local/share/digital-salon)."`
	Config  string `placeholder:"FILE" help:"Settings file (default ~/.config/digital-salon/config.toml, if there)."`
	JSON    bool   `help:"Print JSON alone on standard output."`
	Backend string `placeholder:"scalar|simd|cuda" help:"Simulate and draw on this back end (default the fastest)."`

	branded sync.Once
	opened  *catalog.Catalog // the last, so that one command warns of a bad file once
	noCard  error            // why the card was tried and is not used
}

type addressFlags struct {
	Listen  string `placeholder:"ADDR" help:"Address of the stylist's pages (default :8642)."`
	BaseURL string `placeholder:"URL" help:"Start of the link in QR codes (default this unit's LAN address)."`
}

func (g *globals) settings(flags addressFlags) (config.Config, error) {
	settings, err := config.Load(g.Config, config.Config{Data: g.Data, Listen: flags.Listen, BaseURL: flags.BaseURL})
	g.branded.Do(func() { useColours(settings) })
	return settings, err
}

// linkBase returns the start of a link that a command prints.
func linkBase(settings config.Config) string {
	base, err := settings.LinkBase()
	if err != nil {
		warn(fmt.Errorf("%w. The link works on this machine alone", err))
	}
	return base
}

func openStore(settings config.Config) *store.Store {
	return &store.Store{Dir: settings.Data, Warn: warn, Lifetime: time.Duration(settings.LinkDays) * 24 * time.Hour, Bucket: openBucket(settings)}
}

// openBucket returns nil if there is none. One without keys still takes handoffs into the outbox, and the doctor says what it lacks.
func openBucket(settings config.Config) *store.Bucket {
	if settings.Bucket.Name == "" {
		return nil
	}
	b, _ := settings.Bucket.WithKeys()
	bucket, err := store.OpenBucket(store.BucketSettings{
		Endpoint: b.Endpoint, Region: b.Region, Name: b.Name, Folder: b.Folder, PublicURL: b.PublicURL, AccessKey: b.AccessKey, SecretKey: b.SecretKey,
	})
	if err != nil {
		warn(fmt.Errorf("the bucket is not used: %w", err))
		return nil
	}
	bucket.Page = web.WritePublic
	return bucket
}

func (g *globals) catalog() (*catalog.Catalog, error) {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return nil, err
	}
	g.opened, err = openCatalog(openStore(settings))
	return g.opened, err
}

// picture draws a look, or takes a catalogue style's picture from the data folder.
func (g *globals) picture(l look.Look, view render.View, size image.Point) (*image.RGBA, error) {
	settings, err := g.settings(addressFlags{})
	if err == nil && g.opened == nil {
		_, err = g.catalog()
	}
	if err != nil {
		return nil, err
	}
	salon := visit.Salon{Heads: heads(), Catalog: g.opened, Store: openStore(settings), Backend: backend}
	return salon.Picture(visit.Shot{Look: l, View: view, Size: size}, render.NewRenderer(salon.Backend))
}

// openCatalog returns the built-in styles and the salon's own.
func openCatalog(data *store.Store) (*catalog.Catalog, error) {
	return catalog.Open(catalog.Source{
		BuiltIn: assets.Recipes(), Lengths: assets.Lengths, Storage: data, Warn: warn,
		Own:     catalog.Folder{Files: os.DirFS(data.StylesDir()), Path: data.StylesDir()},
		Measure: func(r look.Recipe) (string, error) { return gauge.Falls(heads(), r) },
	})
}

// openSalon readies a salon that saves handoffs.
func openSalon(settings config.Config) (*visit.Salon, error) {
	data := openStore(settings)
	styles, err := openCatalog(data)
	if err != nil {
		return nil, err
	}
	return &visit.Salon{Heads: heads(), Catalog: styles, Store: data, Backend: backend, BaseURL: settings.LinkBase,
		WiFi: visit.WiFi{Name: settings.WiFiName, Password: settings.WiFiPassword}}, nil
}

// installed returns an item's files, or warns and returns nil.
func installed(item setup.Item, without string) fs.FS {
	cache, err := setup.DefaultCache()
	var files fs.FS
	if err == nil {
		files, err = cache.Open(item)
	}
	if err != nil {
		warn(fmt.Errorf("%w. Until then %s", err, without))
	}
	return files
}

var heads = sync.OnceValue(func() *head.Source {
	if files := installed(setup.Head(), "a plain mannequin wears the hair"); files != nil {
		return head.MakeHuman(files)
	}
	return head.Mannequin()
})

// print writes a value as JSON if that was asked for, and else calls plain.
func (g *globals) print(value any, plain func()) error {
	if !g.JSON {
		plain()
		return nil
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// size is a flag of the form WxH.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	const least = 16
	w, h, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(w)
	s.Y, _ = strconv.Atoi(h)
	if min(s.X, s.Y) < least || max(s.X, s.Y) > render.MaxSide {
		return fmt.Errorf("%q should look like 1280x800, with each side from %d to %d", text, least, render.MaxSide)
	}
	return nil
}
