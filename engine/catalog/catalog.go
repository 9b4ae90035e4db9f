// Package catalog lists the styles that recipe files give, and finds those that fit
// a client's words. Start at Open, Catalog.Answer and Catalog.Learn.
package catalog

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Entry is a style as it is listed, without its recipe, which may be large.
type Entry struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Cut     string       `json:"cut"`
	Caption string       `json:"caption"`
	Length  string       `json:"length"`
	Texture hair.Texture `json:"texture"`
	Fringe  string       `json:"fringe"`
	Needs   []string     `json:"needs"`

	Choice look.Choice `json:"-"` // what it changes in its file's recipe
	Traits Traits      `json:"-"`
	Shape  string      `json:"-"` // that of its recipe, under which its Length is kept
	file   *file
}

// Style is an entry with its recipe.
type Style struct {
	Entry
	Recipe look.Recipe `json:"-"`
}

// StyleOf describes a recipe.
func StyleOf(r look.Recipe) Style {
	return Style{Entry{
		ID: r.ID, Name: r.Name, Cut: r.Cut, Caption: r.Caption, Length: r.Falls, Texture: r.Texture,
		Fringe: cmp.Or(r.Fringe.Kind, "none"), Needs: append([]string{}, r.Needs()...),
	}, r}
}

// Style reads the recipe of an entry from a Catalog. It fails only if a salon's
// file has changed since the catalogue was opened.
func (e Entry) Style() (Style, error) {
	r, err := e.file.recipe()
	if err != nil {
		return Style{}, err
	}
	r = r.Varied(e.Choice).Falling(e.Length, e.Choice)
	r.Name = e.Name
	return Style{e, r}, nil
}

// Catalog is all styles. It is safe for concurrent use.
type Catalog struct {
	source  Source
	files   []*file // the built-in ones and then the salon's, each by name
	styles  []Entry // those of one file together, its own first
	named   map[string]int
	index   func() *index
	meaning atomic.Pointer[meaning] // nil until Learn has finished
}

// Styles returns all styles. The caller must not change them.
func (c *Catalog) Styles() []Entry { return c.styles }

// Cuts returns each file's own style, without its variations.
func (c *Catalog) Cuts() (cuts []Entry) {
	for _, e := range c.styles {
		if e.Choice == (look.Choice{}) {
			cuts = append(cuts, e)
		}
	}
	return cuts
}

// Find returns the style with an ID or a name, in any case.
func (c *Catalog) Find(name string) (Style, error) {
	if i, ok := c.named[strings.ToLower(name)]; ok {
		return c.styles[i].Style()
	}
	return Style{}, fmt.Errorf("unknown style %.60q; `salon styles` lists them", name)
}

// newCatalog lists the styles of files. It leaves out, and returns, what is at fault.
func newCatalog(source Source, files []*file) (c *Catalog, faults []error) {
	count := 0
	for _, f := range files {
		count += len(f.Styles)
	}
	c = &Catalog{source: source, files: files, styles: make([]Entry, 0, count), named: make(map[string]int, 2*count)}
	c.index = sync.OnceValue(func() *index { return newIndex(c.styles) })
	for _, f := range files {
		if err := c.add(f); err != nil {
			faults = append(faults, err)
		}
	}
	return c, faults
}

func (c *Catalog) add(f *file) (fault error) {
	if f.Fault != "" {
		return fmt.Errorf("skipped %s", f.Fault)
	}
	for i, e := range f.Styles {
		if e.file = f; e.Needs == nil {
			e.Needs = []string{}
		}
		name := strings.ToLower(e.Name)
		if _, taken := c.named[name]; taken && i > 0 && strings.HasPrefix(e.Name, e.Cut) { // Another file varies the same cut.
			e.Name = f.Styles[0].Name + strings.TrimPrefix(e.Name, e.Cut)
			name = strings.ToLower(e.Name)
		}
		id := strings.ToLower(e.ID)
		switch err := cmp.Or(c.clash(id, "id", "rename the file"), c.clash(name, "name", "choose another")); {
		case err != nil && i == 0:
			return fmt.Errorf("skipped %s: %w", f.path(), err)
		case err != nil:
			fault = cmp.Or(fault, fmt.Errorf("skipped a variation of %s: %w", f.path(), err))
		default:
			c.named[id], c.named[name] = len(c.styles), len(c.styles)
			c.styles = append(c.styles, e)
		}
	}
	return fault
}

func (c *Catalog) clash(word, key, remedy string) error {
	i, taken := c.named[word]
	if !taken {
		return nil
	}
	owner := c.styles[i].file.path()
	if c.styles[i].file.folder.Path == "" {
		owner = "the built-in style " + c.styles[i].ID
	}
	return fmt.Errorf("the %s %.80q belongs to %s; %s", key, word, owner, remedy)
}
