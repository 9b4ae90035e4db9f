package web

import (
	"io"
	"slices"
	"strings"

	"digitalsalon/engine/card"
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

	Unlisted        int    // requests left out after the first
	Reshaped        bool   // the cut is not just the catalogue's
	CatalogueColour bool   // nobody chose it
	Shrinks         bool   // dry lengths differ from stretched ones
	Front           string // the name of the fringe's zone
	Model, Copy     string
	Views           []picture
	Posed, Brought  *picture
	Zones           []zone
	Bands           []band
}

type picture struct {
	Name        string
	Turn        float32
	Full, Small string
}

type zone struct {
	Name string
	card.Zone
	Change *card.Change
}

// newPage reads a revision. link gives the address of one of its files.
func newPage(stored store.Handoff, revision int, link func(name string) string) (*page, error) {
	dir := stored.Dir(revision)
	summary, err := visit.ReadSummary(dir)
	if err != nil {
		return nil, err
	}
	p := &page{Handoff: summary, Stored: stored, Revision: revision, Model: link(store.ModelFile), Copy: link(standaloneFile), Bands: bandsOf(summary.Card.Guards)}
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
	for _, name := range card.ZoneNames() {
		z := zone{Name: name, Zone: p.Card.Zones[name]}
		if change, given := p.Card.Changes[name]; given {
			z.Change = &change
		}
		p.Zones, p.Shrinks = append(p.Zones, z), p.Shrinks || z.Dry < 0.97*z.Stretched
	}
	p.Front = "Fringe"
	if slices.ContainsFunc(p.Card.Shape, func(f card.Feature) bool { return f.Name == "fringe" && f.MM == 0 && strings.HasPrefix(f.Text, "None") }) || p.Extended() {
		p.Front = "Front"
	}
	return p, nil
}

// Extended reports whether it is braided with added hair, so that nothing is cut.
func (p *page) Extended() bool { return p.Card.Cords != nil && p.Card.Cords.Added }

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

// rung is one guard, and the heights up to which each ladder has it.
type rung struct {
	Guard   hair.Guard
	Heights [][]string
}

// Rungs returns the card's ladders side by side.
func (p *page) Rungs() (rungs []rung) {
	for _, guard := range hair.Guards() {
		r, used := rung{guard, make([][]string, len(p.Card.Guards))}, false
		for i, ladder := range p.Card.Guards {
			for _, step := range ladder.Steps {
				if step.Guard == guard {
					r.Heights[i], used = append(r.Heights[i], step.Height()), true
				}
			}
		}
		if used {
			rungs = append(rungs, r)
		}
	}
	return rungs
}

// band is one guard on the head diagram's profile, in its units.
type band struct {
	X, Y, Width, Height float64
	Depth               float64 // of its shade, from 0 to 1
}

// bandsOf lays out the guards on the client's left and at the back.
func bandsOf(ladders []card.Ladder) (bands []band) {
	const earTop, perMM, ridge, nape = 88, 0.62, 56, 156
	for _, ladder := range ladders {
		across, shown := map[string][2]float64{"sides": {220, 82}, "left": {220, 82}, "back": {302, 50}}[ladder.Place]
		below := float64(nape)
		for _, step := range ladder.Steps {
			if top := max(earTop-perMM*step.UpTo, ridge); shown && top < below {
				bands, below = append(bands, band{X: across[0], Y: top, Width: across[1], Height: below - top, Depth: min(step.Guard.Number/6, 1)}), top
			}
		}
	}
	return bands
}
