package kiosk

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
)

const (
	greeting   = "Describe the haircut you want, or tap a picture."
	styleGone  = "That style is no longer here. Please pick another."
	candidates = 3
)

// showcase returns cuts in pages. The three of a page differ in length and model and,
// where they can, in curl; and it opens with the longest.
func showcase(cuts []catalog.Entry) (ordered []catalog.Entry) {
	const most = 120
	left := slices.Clone(cuts[:min(len(cuts), 4*most)])
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(left), func(i, k int) { left[i], left[k] = left[k], left[i] })
	wanted := [][]string{{"long"}, {"chin", "shoulder", "ear"}, {"short", "clipped", "ear"}}
	for len(left) > 0 && len(ordered) < most {
		page, next, least := ordered[len(ordered)/candidates*candidates:], 0, math.MaxInt
		for i, e := range left {
			clashes := 0
			if !slices.Contains(wanted[len(page)], e.Length) {
				clashes += 2
			}
			for _, other := range page {
				for _, same := range []bool{e.Length == other.Length, e.Traits.Face == other.Traits.Face, e.Traits.Curl == other.Traits.Curl} {
					if same {
						clashes++
					}
				}
			}
			if clashes < least {
				next, least = i, clashes
			}
		}
		ordered, left = append(ordered, left[next]), slices.Delete(left, next, next+1)
	}
	return ordered
}

func (a *App) findScreen(p, stage pane) {
	const gap = 20
	p.tony(box{margin, 34, p.w - 2*margin - 190, 110}, a.tony)
	p.pill(box{p.w - margin - 170, 34, 170, touchSize}, "more", "More", soft, func() { a.first = (a.first + candidates) % len(a.matches) })
	width := (p.w - 2*margin - 2*gap) / candidates
	for i := range min(candidates, len(a.matches)) {
		style := a.matches[(a.first+i)%len(a.matches)]
		tile := box{margin + float64(i)*(width+gap), 156, width, 340}
		picture := a.tile(style, image.Pt(p.pixels(tile.w), p.pixels(tile.h)))
		p.add(tile, 22, Widget{Fill: soft, Picture: picture})
		label := box{tile.x + 4, tile.y + tile.h + 8, tile.w - 4, 64}
		title, changes := style.Name, style.Choice.Words()
		if len(changes) > 0 { // Its whole name would not fit.
			title = style.Cut
			p.add(box{label.x, label.y + 32, label.w, 50}, 0, Widget{Text: capitalised(strings.Join(changes, ", ")), Font: Font{Size: 19}, Ink: muted, Align: Wrapped})
		}
		p.add(label, 0, Widget{Text: title, Font: Font{smallSize, true}, Ink: ink, Align: Wrapped})
		p.add(tile, 22, Widget{Name: style.ID, Tap: func() { a.choose(style) }})
	}
	a.keyboard(p, "Try “a bob with a fringe”", "Find")
	label := "Style this look"
	if a.chosen {
		label = "Back to my look"
	}
	stage.pill(box{stage.w/2 - 170, stage.h - 122, 340, touchSize}, "", label, paper, a.beginStyling)
}

// tile returns a style's picture, or nil while it is being drawn.
func (a *App) tile(entry catalog.Entry, size image.Point) image.Image {
	key := fmt.Sprint(entry.ID, copilot.ColourIn(a.wish), size)
	picture, asked := a.tiles[key]
	if !asked {
		reply := a.reply()
		picture = a.backlog.picture(key, entry, a.wish, size, func(picture image.Image, err error) {
			reply(func() {
				if a.tiles[key] = picture; err != nil {
					a.tony = sentence(err)
				}
			})
		})
		a.tiles[key] = picture
	}
	return picture
}

func (a *App) search() {
	matches, err := a.salon.Catalog.Search(a.typed, 4*candidates)
	switch {
	case strings.TrimSpace(a.typed) == "":
		a.tony = "Type a few words first, such as “long waves” or “short and messy”."
	case errors.Is(err, catalog.ErrNoMatch) && copilot.IsCommand(a.typed):
		a.chosen = true
		a.say(a.typed)
	case errors.Is(err, catalog.ErrNoMatch):
		a.tony = "I don't know that one. Is it short or long? Straight, wavy or curly?"
	case err != nil:
		a.tony = sentence(err)
	default:
		a.wish, a.first, a.matches = strings.TrimSpace(a.typed), 0, nil
		for _, m := range matches {
			a.matches = append(a.matches, m.Entry)
		}
		a.tony = "These three come closest. Tap one to try it on."
	}
}

func (a *App) choose(entry catalog.Entry) {
	style, err := entry.Style()
	if err != nil {
		a.tony = styleGone
		return
	}
	a.open(style, a.wish)
	a.beginStyling()
}

func (a *App) beginStyling() {
	a.goTo(Style)
	a.chosen, a.tony = true, "Drag to turn the head. Then make it yours."
}

// sentence returns an error as something to say.
func sentence(err error) string {
	return capitalised(err.Error()) + "."
}
