// Package catalog lists the styles and finds those that fit a client's words.
// Start at Open and Catalog.Search.
package catalog

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Style is one entry, as the command line prints it.
type Style struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Cut     string       `json:"cut"`
	Caption string       `json:"caption"`
	Length  string       `json:"length"`
	Texture hair.Texture `json:"texture"`
	Fringe  string       `json:"fringe"`
	Recipe  look.Recipe  `json:"-"`
}

// StyleOf describes a recipe.
func StyleOf(r look.Recipe) Style {
	return Style{r.ID, r.Name, r.Cut, r.Caption, r.Falls, r.Texture, cmp.Or(r.Fringe.Kind, "none"), r}
}

// Storage keeps the parsed catalogue between runs.
type Storage interface {
	// Styles returns the records that were saved under a stamp, by ID. If the
	// stamp differs or they are damaged, it saves and returns those from rebuild.
	Styles(stamp []byte, rebuild func() (map[string][]byte, error)) (map[string][]byte, error)
}

// Catalog is all styles, in memory. It is safe for concurrent use.
type Catalog struct {
	styles []Style // by ID
	index  *index
}

// Open returns the catalogue of the recipe files in a folder.
func Open(recipes fs.FS, storage Storage) (*Catalog, error) {
	names, err := fs.Glob(recipes, "*.toml")
	if err != nil {
		return nil, err
	}
	files, stamp := map[string][]byte{}, sha256.New()
	for _, name := range names {
		if files[name], err = fs.ReadFile(recipes, name); err != nil {
			return nil, err
		}
		stamp.Write(fmt.Appendf(nil, "%s %d %s", name, len(files[name]), files[name]))
	}
	records, err := storage.Styles(stamp.Sum(nil), func() (map[string][]byte, error) { return parseAll(files) })
	if err != nil {
		return nil, err
	}
	c := &Catalog{}
	for id, record := range records {
		var r look.Recipe
		if err := json.Unmarshal(record, &r); err != nil {
			return nil, fmt.Errorf("stored style %s: %w", id, err)
		}
		c.styles = append(c.styles, StyleOf(r))
	}
	slices.SortFunc(c.styles, func(a, b Style) int { return strings.Compare(a.ID, b.ID) })
	c.index = newIndex(c.styles)
	return c, nil
}

func parseAll(files map[string][]byte) (map[string][]byte, error) {
	records := map[string][]byte{}
	for name, file := range files {
		r, err := look.ParseRecipe(strings.TrimSuffix(name, ".toml"), file)
		if err == nil {
			records[r.ID], err = json.Marshal(r)
		}
		if err != nil {
			return nil, err
		}
	}
	return records, nil
}

// Styles returns all styles. The caller must not change them.
func (c *Catalog) Styles() []Style { return c.styles }

// Find returns the style with an ID or a name, in any case.
func (c *Catalog) Find(name string) (Style, error) {
	for _, s := range c.styles {
		if strings.EqualFold(s.ID, name) || strings.EqualFold(s.Name, name) {
			return s, nil
		}
	}
	return Style{}, fmt.Errorf("unknown style %.60q; `salon styles` lists them", name)
}
