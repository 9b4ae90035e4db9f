package kiosk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"math/rand/v2"
	"strings"

	"golang.org/x/image/draw"

	"digitalsalon/engine/portrait"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

const studioTab = "Studio"

// imagined is a client's generated portrait: what they chose, the job, and its pictures.
type imagined struct {
	portrait.Sitting
	words string
	mode  portrait.Mode // empty for the quickest
	said  string

	cancel      func() // set while a job runs
	begun       bool   // its turn has come
	progress    float64
	of          string // the key of the look
	view, edges image.Image
	made        taken
	takes       int
}

func (a *App) inImagineTab() bool { return a.salon.Darkroom != nil && a.tab[Portrait] != studioTab }

// hasImagined reports whether there is a finished one of the look on the stage.
func (a *App) hasImagined() bool {
	return a.imagined.made.picture != nil && a.imagined.of == a.state.key
}

func (a *App) stopImagining() {
	if a.imagined.cancel != nil {
		a.imagined.cancel()
		a.imagined.cancel, a.imagined.view, a.imagined.edges = nil, nil, nil
	}
}

// imagine starts a job with a new seed. It goes on while the client is on other screens, and ends with their visit.
func (a *App) imagine() {
	a.stopImagining()
	ctx, cancel := context.WithCancel(a.life)
	ph, rest, reply := &a.imagined, a.state.rest, a.replyUntil(ctx)
	*ph = imagined{Sitting: ph.Sitting, words: ph.words, mode: ph.mode, cancel: cancel, of: a.state.key, takes: ph.takes + 1}
	ph.View = a.pose.view()
	view := ph.View
	job := portrait.Job{
		Mode: cmp.Or(ph.mode, a.salon.Darkroom.Modes[0]), Prompt: ph.Prompt(rest.Look, rest.Head), Seed: rand.Uint64(),
		Progress: func(done float64) { reply(func() { ph.begun, ph.progress = true, done }) },
		Edges: func(size image.Point) (*image.Gray, error) {
			renderer := <-a.gallery.stills
			picture, err := portrait.Capture(renderer, rest.Subject, rest.Look.Shade(), view, size)
			if a.gallery.stills <- renderer; err != nil {
				return nil, err
			}
			edges := portrait.Canny(picture)
			reply(func() { ph.view, ph.edges = picture, edges })
			return edges, nil
		},
		Keep: func(size image.Point) (*portrait.Kept, error) {
			renderer := <-a.gallery.stills
			defer func() { a.gallery.stills <- renderer }()
			return portrait.KeepFace(renderer, rest.Subject, rest.Head, view, size)
		},
	}
	a.running.Go(func() {
		made, err := a.salon.Darkroom.Develop(ctx, job)
		if err != nil && ctx.Err() == nil && !errors.Is(err, portrait.ErrUnsafe) {
			slog.Error("cannot make a portrait", "cause", err)
			err = errors.New("that one could not be made, so please tell the staff; the studio render still works")
		}
		reply(func() {
			if ph.cancel = nil; err != nil {
				ph.said, ph.view, ph.edges = visit.Sentence(err), nil, nil
			} else {
				ph.made, a.tony = taken{fmt.Sprint(made.Seed), made.Picture}, "Your portrait is ready, under Portrait."
			}
			cancel()
		})
	})
}

func (a *App) imagineAdvice() string {
	switch ph := &a.imagined; {
	case ph.said != "":
		return ph.said
	case ph.cancel != nil:
		return "I'm making it. You can go on turning the head meanwhile."
	case a.hasImagined():
		return "Here you are. It shows the mood; your stylist cuts from the 3D look."
	case a.salon.Darkroom.NoCUDA != nil:
		return "I can imagine this as a photo. With no graphics card here, that takes a few minutes."
	}
	return "I can imagine this as a photo. Your hair and skin come from your look."
}

func (a *App) imagineChoices(f *flow) {
	ph := &a.imagined
	choose := func(heading string, field *string, usual string, choices []portrait.Choice) {
		var options []option
		for _, c := range choices {
			options = append(options, option{label: c.Label, on: c.Label == cmp.Or(*field, usual, choices[0].Label), tap: func() { *field, ph.said = c.Label, "" }})
		}
		f.heading(heading)
		f.chips(len(options), options...)
	}
	f.field(f.next(touchSize), "Words", ph.words, "Add your own words, or just tap below", func() {
		a.openKeyboard(typing{prompt: "Who, wearing what, and where?", placeholder: "In a red coat, in the snow", action: "OK", text: ph.words, most: portrait.MaxWords, submit: a.hearSitting})
	})
	choose("Who", &ph.Who, portrait.UsualWho(a.state.draft.Look), portrait.People())
	f.heading("Pose")
	a.poses(f)
	choose("Wearing", &ph.Clothes, "", portrait.Clothes())
	choose("Where", &ph.Place, "", portrait.Places())
	if len(a.salon.Darkroom.Offered()) > 1 {
		f.heading("Detail")
		f.chips(2, option{label: "Quick", on: ph.mode != portrait.Quality, tap: func() { ph.mode = portrait.Fast }},
			option{label: "Finest", on: ph.mode == portrait.Quality, tap: func() { ph.mode = portrait.Quality }})
	}
}

// hearSitting takes a client's words for their portrait. Unsuitable ones never stay on the screen.
func (a *App) hearSitting(text string) {
	ph := &a.imagined
	wishes, err := portrait.ReadWishes(text)
	if err != nil {
		ph.said = visit.Sentence(err)
		return
	}
	if ph.words, ph.said = strings.Join(wishes.Phrases, ", "), ""; wishes.Who != "" {
		ph.Who, wishes.Who = words.Capitalised(wishes.Who), ""
	}
	if ph.Wishes = wishes; len(wishes.LeftOut) > 0 {
		ph.said = "I kept the words that I know. Your hair and skin come from your look."
	}
}

func (a *App) imagineButtons(p pane, left, right box) {
	take := onlyIf(a.state.ready && a.pending == 0, a.imagine)
	switch {
	case a.imagined.cancel != nil:
		p.pill(left, "", "Keep styling", soft, func() { a.goTo(Style) })
		p.pill(right, "clear", "Cancel", soft, a.stopImagining)
	case a.hasImagined():
		p.pill(left, "more", "Try again", soft, take)
		p.pill(right, "share", "Share it", accent, func() { a.goTo(Share) })
	default:
		p.pill(left, "", "Skip", soft, func() { a.goTo(Share) })
		p.pill(right, "", "Make my portrait", accent, take)
	}
}

// fitted returns the picturer of a picture that is already made.
func (a *App) fitted(picture image.Image) picturer {
	if picture == nil {
		return nil
	}
	return a.drawing(fmt.Sprintf("%p %d", picture, a.imagined.takes), false, func(_ *render.Renderer, size image.Point, _ func() bool) (*image.RGBA, error) {
		scaled := image.NewRGBA(image.Rectangle{Max: size})
		draw.CatmullRom.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
		return scaled, nil
	})
}

// workings shows the view and its edges, one under the other.
func (a *App) workings(p pane, b box) {
	for i, picture := range []image.Image{a.imagined.view, a.imagined.edges} {
		tile := box{b.x, b.y + float64(i)*(b.w+44), b.w, b.w}
		p.tile(tile, 14, option{picture: a.fitted(picture)})
		p.add(box{tile.x, tile.y + tile.h + 4, tile.w, 32}, 0, Widget{Text: []string{"The view", "Its edges"}[i], Font: Font{Size: smallSize}, Ink: muted})
	}
}

// imaginedPortrait is in place of the stage, once it is made.
func (a *App) imaginedPortrait(p pane) {
	side := min(0.19*p.w, p.h/2-50)
	a.workings(p, box{0, p.h/2 - side - 38, side, side})
	p.tile(p.mount(box{side + 24, 0, p.w - side - 24, p.h}, 1), 4, option{picture: a.fitted(a.imagined.made.picture)})
}

// imagineProgress lies over the stage while a job runs.
func (a *App) imagineProgress(stage pane) {
	const side = 170
	card := box{stage.w - side - 56, 130, side + 28, 2*(side+44) + 50}
	stage.add(card, 24, Widget{Fill: paper})
	a.workings(stage, box{card.x + 14, card.y + 14, side, side})
	bar := box{card.x + 14, card.y + card.h - 30, side, 12}
	stage.progress(bar, soft, either[float64](a.imagined.begun, 0.14+0.86*a.imagined.progress, 0.07))
}
