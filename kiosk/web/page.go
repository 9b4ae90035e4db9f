package web

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"slices"

	"digitalsalon/assets"
	"digitalsalon/engine/card"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/store"
)

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"style":  func() template.CSS { return template.CSS(assets.HandoffStyle) },
	"viewer": func() template.JS { return template.JS(assets.Viewer) },
	"metric": card.Metric,
	"inches": card.Inches,
	"span":   card.Span,
}).Parse(assets.HandoffPage))

// policy lets a page run its own script and style, and load from its own origin.
var policy = fmt.Sprintf("default-src 'none'; img-src 'self' data:; connect-src 'self'; style-src %s; script-src %s; frame-ancestors 'none'",
	fingerprint(assets.HandoffStyle), fingerprint(assets.Viewer))

func fingerprint(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

type page struct {
	hairfile.Handoff
	Reshaped bool
	Model    template.URL
	Views    []pageView
	Zones    []pageZone
}

type pageView struct {
	Name   render.View
	Turn   float32
	Source template.URL
}

type pageZone struct {
	Name string
	card.Zone
}

// WriteStandalone writes the page of the handoff in a folder as one file that
// works offline.
func WriteStandalone(w io.Writer, dir string) error {
	return writePage(w, dir, func(name string) (string, error) {
		data, err := os.ReadFile(filepath.Join(dir, name))
		return "data:" + contentType(name) + ";base64," + base64.StdEncoding.EncodeToString(data), err
	})
}

func contentType(name string) string {
	if name == store.ModelFile {
		return "model/gltf-binary"
	}
	return "image/jpeg"
}

// writePage writes a handoff's page. link gives the address of one of its files.
func writePage(w io.Writer, dir string, link func(name string) (string, error)) error {
	summary, err := os.ReadFile(filepath.Join(dir, store.SummaryFile))
	if err != nil {
		return err
	}
	var p page
	if err := json.Unmarshal(summary, &p.Handoff); err != nil {
		return err
	}
	if p.Version < 1 || p.Version > hairfile.Version {
		return fmt.Errorf("the handoff has format version %d", p.Version)
	}
	p.Reshaped = slices.ContainsFunc(p.Look.Edits, func(e look.Edit) bool { return e.Colour == nil && e.Growth == nil })
	model, err := link(store.ModelFile)
	if err != nil {
		return err
	}
	p.Model = template.URL(model)
	for _, view := range render.Views() {
		source, err := link(store.ViewFile(string(view)))
		if err != nil {
			return err
		}
		turn, _ := view.Turn()
		p.Views = append(p.Views, pageView{view, turn, template.URL(source)})
	}
	for _, name := range card.ZoneNames() {
		p.Zones = append(p.Zones, pageZone{name, p.Card.Zones[name]})
	}
	return pages.ExecuteTemplate(w, "handoff", p)
}
