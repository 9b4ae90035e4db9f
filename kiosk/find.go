package kiosk

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

const (
	greeting   = "Tell me about the haircut you want, or tap a picture to try it on."
	candidates = 3
	mostChat   = 21
)

// message is one turn of the chat with Tony Sensei.
type message struct {
	text  string
	yours bool
}

func (a *App) findScreen(p pane) {
	ways := []option{{label: "Speak", icon: "microphone", on: true, tap: a.speak}, {label: "Photo", icon: "photo", tap: a.bring(false)}, {label: "Browse all", icon: "browse", tap: func() { a.goTo(Browse) }}}
	if a.own.reference != nil {
		ways[1] = option{label: "Drop photo", icon: "clear", tap: a.forgetReference}
	}
	field := box{0, 0, p.w, touchSize}
	for i, way := range slices.Backward(ways) {
		if [...]bool{a.canListen(), a.salon.Photos != nil, true}[i] {
			width := textWidth(way.label, bodySize) + 84
			field.w -= width + gap
			p.pill(box{field.w + gap, 0, width, touchSize}, way.icon, way.label, way.fill(soft), way.tap)
		}
	}
	p.field(field, "Describe", "", "Describe a haircut", a.talk)
	a.onward(p, a.body(p, touchSize+gap, func(f *flow) {
		asked := f.y // Where the last request starts, which stays in sight with its answer.
		for _, m := range a.chat {
			if m.yours {
				asked = f.y
			}
			f.message(m)
		}
		if len(a.next) > 0 {
			a.nextSteps(f)
			return
		}
		var tiles []option
		for i := range min(candidates, len(a.matches)) {
			tiles = append(tiles, a.styleOption(a.matches[(a.first+i)%len(a.matches)], a.wish))
		}
		f.tiles(candidates, min(max((f.h-200-(f.y-asked))/(f.w/candidates), 0.7), 1.1), 88, tiles...)
		f.chips(2, option{label: "More like this", icon: "keep", tap: a.moreLikeThis}, option{label: "Show me others", icon: "more", tap: onlyIf(len(a.matches) > candidates, a.others)})
	}))
}

func (a *App) others() { a.first = (a.first + candidates) % len(a.matches) }

// moreLikeThis offers styles near the one on the stage.
func (a *App) moreLikeThis() {
	if like := a.salon.Catalog.Like(a.trying, 4*candidates); len(like) > 0 {
		a.first, a.matches = 0, like
		for i := range like {
			like[i].OwnCurl = true
		}
	}
}

func (f *flow) message(m message) {
	if !m.yours {
		f.tony(f.next(max(34+textHeight(m.text, bodySize, f.w-80), 76)), m.text)
		return
	}
	width := min(textWidth(m.text, bodySize), f.w-200)
	b := f.next(textHeight(m.text, bodySize, width) + 32)
	b.x, b.w = b.w-width-52, width+52
	f.add(b, 28, Widget{Fill: accent})
	f.add(box{b.x + 20, b.y + 15, b.w - 40, b.h - 30}, 0, Widget{Text: m.text, Font: Font{Size: bodySize}, Ink: white, Align: WrappedMiddle})
}

// onward offers to style what is on the stage, or to go back to what was there before.
func (a *App) onward(p pane, foot box) {
	if a.left != nil {
		var back box
		back, foot = foot.halves()
		p.pill(back, "undo", "Back to my look", soft, func() {
			a.wear(*a.left)
			a.beginStyling()
		})
	}
	p.pill(foot, "", "Style this look", accent, a.beginStyling)
}

// styleOption shows a style on the client.
func (a *App) styleOption(entry catalog.Match, wish string) option {
	o, you := option{name: entry.ID, label: entry.Name, on: entry.ID == a.trying, tap: func() { a.try(entry, wish) }}, a.fitting()
	if changes := entry.Choice.Words(); len(changes) > 0 { // Its whole name would not fit.
		o.label, o.detail = entry.Cut, words.Capitalised(strings.Join(changes, ", "))
	}
	if entry.Why != "" {
		o.label, o.detail = entry.Cut, words.Capitalised(strings.TrimPrefix(entry.Why, entry.Cut+", "))
	}
	key := fmt.Sprint(entry.ID, entry.Changes, copilot.ColourIn(wish), entry.OwnCurl, you.Person, you.Texture, you.Colour, you.Thickness, you.Hairline, you.Beard)
	o.picture = a.picture(key, func() (visit.Shot, error) {
		l, err := you.Matching(entry, wish)
		return visit.Shot{Look: l, View: render.Portrait}, err
	})
	return o
}

// fitting returns the client as styles are tried on them, in any beard that they have on.
func (a *App) fitting() visit.Client {
	you := a.you
	if beard := a.state.draft.Look.Beard(); beard != "none" {
		you.Beard = beard
	}
	return you
}

// try puts a style on the stage. Work on the last is set aside, not lost.
func (a *App) try(entry catalog.Match, wish string) {
	l, err := a.fitting().Matching(entry, wish)
	if err != nil {
		a.answer("That style is no longer here. Please pick another.")
		return
	}
	if d := a.state.draft; len(d.Look.Edits) > a.givenEdits && a.pending == 0 {
		a.left = &d
	}
	a.chosen = true
	a.wear(visit.DraftOf(l, wish))
	a.givenEdits = len(l.Edits)
}

func (a *App) beginStyling() {
	if a.screen != Style {
		a.goTo(Style)
	}
	if needs := a.state.needs; needs != "" && a.pending == 0 {
		a.tony = "Make it yours. This one takes " + needs + "."
	}
}
