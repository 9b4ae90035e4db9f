package web

import (
	"io"
	"slices"
	"strings"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// mostWords is how many of a client's requests a page lists.
const mostWords = 40

// page is one revision of a handoff, as its template wants it.
type page struct {
	hairfile.Handoff
	Stored    store.Handoff
	Revision  int
	Key       string // its name in the address; empty in a saved copy
	Staff     bool
	Published bool // it is in the bucket, with no unit behind it

	Unlisted        int  // requests left out after the first
	Reshaped        bool // the cut is not just the catalogue's
	CatalogueColour bool // nobody chose it
	Model, Copy     string
	Views           []picture
	Posed, Brought  *picture
	Cut             cut
}

type picture struct {
	Name        string
	Turn        float32
	Full, Small string
}

// newPage reads a revision. link gives the address of one of its files.
func newPage(stored store.Handoff, revision int, link func(name string) string) (*page, error) {
	dir := stored.Dir(revision)
	summary, err := visit.ReadSummary(dir)
	if err != nil {
		return nil, err
	}
	p := &page{Handoff: summary, Stored: stored, Revision: revision, Model: link(store.ModelFile), Copy: link(standaloneFile), Cut: cutOf(summary.Card)}
	if p.Unlisted = max(len(p.Words)-mostWords, 0); p.Unlisted > 0 {
		p.Words = slices.Delete(p.Words, 1, 1+p.Unlisted)
	}
	p.Reshaped = slices.ContainsFunc(p.Look.Edits, func(e look.Edit) bool { return e.Colour == nil && e.Growth == nil })
	unchosen, guessed := hair.FindColour(p.Client.Guess)
	if !guessed {
		unchosen = look.Of(p.Look.Recipe).Colour
	}
	p.CatalogueColour = p.Client.Colour == "" && p.Look.Shade().Equal(unchosen) && p.Card.Colour.Technique == unchosen.Technique() &&
		copilot.ColourIn(strings.Join(summary.Words, ", ")).Empty() && !slices.ContainsFunc(p.Look.Edits, func(e look.Edit) bool { return e.Colour != nil })
	pictureOf := func(name string, turn float32) picture {
		return picture{Name: name, Turn: turn, Full: link(store.PictureFile(name)), Small: link(smallest(dir, name))}
	}
	for _, view := range render.Views() {
		turn, _ := view.Turn()
		p.Views = append(p.Views, pictureOf(string(view), turn))
	}
	if p.Portrait != "" {
		p.Posed = new(pictureOf(visit.PortraitPicture, 0))
	}
	if p.Reference {
		p.Brought = new(pictureOf(visit.ReferencePicture, 0))
	}
	return p, nil
}

// Linked reports whether the page's files are apart from it.
func (p *page) Linked() bool { return p.Key != "" || p.Published }

// WritePublic writes the page of a handoff's last revision for the bucket.
func WritePublic(w io.Writer, stored store.Handoff, link func(name string) string) error {
	p, err := newPage(stored, stored.Revisions, link)
	if err != nil {
		return err
	}
	p.Published = true
	return pages.ExecuteTemplate(w, "handoff", p)
}

// Revisions lists their numbers, if there is more than the original.
func (p *page) Revisions() (numbers []int) {
	for n := 1; n <= p.Stored.Revisions && p.Stored.Revisions > 1; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// Skipped lists what the client did not say of their hair.
func (p *page) Skipped() (names []string) {
	for _, each := range []struct {
		name  string
		given bool
	}{{"cut", p.Client.Hair != nil}, {"curl type", p.Client.Texture != ""}, {"thickness", p.Look.Thickness != ""}, {"colour", p.Client.Colour != ""}, {"earlier dye", p.Client.Dye != ""}} {
		if !each.given {
			names = append(names, each.name)
		}
	}
	return names
}
