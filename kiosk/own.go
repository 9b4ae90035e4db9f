package kiosk

import (
	"fmt"
	"image"
	"strings"

	"golang.org/x/sync/errgroup"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
)

// own is what has come of a client's photos. No record of the visit holds any of it.
type own struct {
	likeness  *head.Likeness // kept while a stock face is on, so that a tap brings it back
	reference *image.RGBA    // the head in their photo of a haircut

	shareFace, shareReference bool
}

// study does the slow work on a photo, off the screens' goroutine, and returns what puts it to use.
func (a *App) study(picture *image.RGBA, selfie bool) (use func(), err error) {
	sitter, err := a.salon.Photos.Find(picture)
	if err != nil {
		return nil, err
	}
	if !selfie {
		seen, err := sitter.Haircut(false)
		reference := sitter.Head(visit.PictureSize.Y)
		return func() { a.findLike(seen, reference) }, err
	}
	var seen catalog.Seen
	var seeing errgroup.Group
	seeing.Go(func() (err error) { seen, err = sitter.Haircut(true); return err })
	likeness, err := sitter.Likeness()
	if err == nil { // The stage need not stop for this.
		_, err = a.salon.Heads.Head(head.Person{Face: head.FaceIDs()[0], Likeness: likeness})
	}
	_ = seeing.Wait() // With no encoder, the face goes under whatever hair is on.
	return func() { a.wearOwn(likeness, seen) }, err
}

// findLike offers the styles that are like a photo. Words then narrow them, until the photo is removed.
func (a *App) findLike(seen catalog.Seen, reference *image.RGBA) {
	a.you.Seen, a.own.reference, a.own.shareReference = seen, reference, false
	a.search("", "Find this haircut")
}

func (a *App) forgetReference() {
	a.you.Seen, a.own.reference, a.own.shareReference = nil, nil, false
	a.answer("The photo is erased. I'll go by your words alone.")
}

// wearOwn puts the client's face on. Until they have picked a style, it is under hair like their own.
func (a *App) wearOwn(likeness *head.Likeness, seen catalog.Seen) {
	a.own.likeness, a.own.shareFace, a.you.Guess = likeness, false, seen.Likeliest("colour")
	if matches, err := a.salon.Catalog.Answer(catalog.Ask{Seen: seen, Top: 1}); err == nil {
		a.plain = matches[0].ID
	}
	a.goTo(You)
	a.openTab("Face")
	a.putFace(likeness)
	a.faceClient()
}

// putFace changes between the client's own face and, with nil, a stock one.
func (a *App) putFace(likeness *head.Likeness) {
	a.stopImagining()
	a.you.Person.Likeness, a.imagined.made, a.rendered = likeness, taken{}, taken{}
	a.facesWorn++
	a.fitClient()
}

// ownFace offers the client's own face, and reports whether it is on.
func (a *App) ownFace(f *flow) bool {
	switch {
	case a.you.Person.Likeness != nil:
		f.chips(2, option{label: "Use a stock face", icon: "undo", tap: func() { a.putFace(nil) }}, option{label: "Another selfie", icon: "camera", tap: onlyIf(a.salon.Photos != nil, a.bring(true))})
		f.heading("Light can fool a camera. If the skin tone is off, tap yours.")
		a.skinTones(f)
		return true
	case a.own.likeness != nil:
		f.chips(1, option{label: "Put my face back on", icon: "face", quiet: true, tap: func() { a.putFace(a.own.likeness) }})
	case a.salon.Photos != nil:
		f.chips(1, option{label: "Put my face on it", icon: "camera", quiet: true, tap: a.bring(true)})
	}
	return false
}

// referenceNote lies on the stage while a photo steers the search.
func (a *App) referenceNote(stage pane) {
	const side = 150
	picture := a.own.reference
	card := box{stage.w - side - 48, 130, side + 20, side + 56}
	stage.add(card, 24, Widget{Fill: paper})
	stage.tile(box{card.x + 10, card.y + 10, side, side}, 16, option{picture: a.drawing(fmt.Sprintf("%p %d", picture, len(a.chat)), false,
		func(_ *render.Renderer, size image.Point, _ func() bool) (*image.RGBA, error) {
			return filled(picture, size), nil
		})})
	stage.add(box{card.x, card.y + side + 14, card.w, 36}, 0, Widget{Text: "Your photo", Font: Font{Size: smallSize}, Ink: muted})
}

// ownChoices lets the client add their face or their photo to the handoff.
func (a *App) ownChoices(f *flow) {
	var options []option
	var without []string
	offer := func(label string, chosen *bool, otherwise string) {
		options = append(options, option{label: label, icon: either(*chosen, "done", "plus"), on: *chosen, tap: func() { *chosen = !*chosen }})
		if !*chosen {
			without = append(without, otherwise)
		}
	}
	if a.you.Person.Likeness != nil {
		offer("Include my face", &a.own.shareFace, "on a stock face")
	}
	if a.own.reference != nil {
		offer("Include my photo", &a.own.shareReference, "without your photo")
	}
	if len(options) == 0 {
		return
	}
	f.chips(len(options), options...)
	if len(without) == len(options) {
		f.note("Your stylist gets the look " + strings.Join(without, ", and ") + ".")
	} else {
		f.note("What you include is kept by the salon with your look, until its link ends or you delete it. It does not go online.")
	}
}

// onStockFace reports whether the handoff must be drawn again, without the face that is on the stage.
func (a *App) onStockFace() bool { return a.you.Person.Likeness != nil && !a.own.shareFace }

func (a *App) sharesOwn() bool {
	return a.you.Person.Likeness != nil && a.own.shareFace || a.own.shareReference
}
