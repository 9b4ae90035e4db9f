package kiosk

import (
	"errors"
	"fmt"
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
	field, browse := box{0, 0, p.w, touchSize}.split(0.7)
	p.field(field, "Describe", "", "Describe the haircut you want", a.talk)
	p.pill(browse, "browse", "Browse all", soft, func() { a.goTo(Browse) })
	a.onward(p, a.body(p, touchSize+gap, func(f *flow) {
		for _, m := range a.chat {
			f.message(m)
		}
		var tiles []option
		for i := range min(candidates, len(a.matches)) {
			tiles = append(tiles, a.styleOption(a.matches[(a.first+i)%len(a.matches)], a.wish))
		}
		f.tiles(candidates, min(max((f.h-270)/(f.w/candidates), 0.7), 1.16), 66, tiles...)
		f.chips(1, option{label: "Show me others", icon: "more", tap: onlyIf(len(a.matches) > candidates, func() { a.first = (a.first + candidates) % len(a.matches) })})
	}))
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
	f.add(box{b.x + 20, b.y + 16, b.w - 40, b.h - 30}, 0, Widget{Text: m.text, Font: Font{Size: bodySize}, Ink: white, Align: WrappedCentred})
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
func (a *App) styleOption(entry catalog.Entry, wish string) option {
	o, you := option{name: entry.ID, label: entry.Name, on: entry.ID == a.trying, tap: func() { a.try(entry, wish) }}, a.you
	if changes := entry.Choice.Words(); len(changes) > 0 { // Its whole name would not fit.
		o.label, o.detail = entry.Cut, capitalised(strings.Join(changes, ", "))
	}
	key := fmt.Sprint(entry.ID, copilot.ColourIn(wish), wish == "", you.Person, you.Texture, you.Colour, you.Thickness, you.Hairline)
	o.picture = a.picture(key, func() (visit.Shot, error) {
		style, err := entry.Style()
		if err != nil {
			return visit.Shot{}, err
		}
		return visit.Shot{Look: you.Trying(style, wish), View: render.Portrait}, nil
	})
	return o
}

// try puts a style on the stage. Work on the last is set aside, not lost.
func (a *App) try(entry catalog.Entry, wish string) {
	style, err := entry.Style()
	if err != nil {
		a.answer("That style is no longer here. Please pick another.")
		return
	}
	if d := a.state.draft; len(d.Look.Edits) > 0 && a.pending == 0 {
		a.left = &d
	}
	a.chosen = true
	a.wear(visit.DraftOf(a.you.Trying(style, wish), wish))
}

// talk opens the keyboard, for a wish or for a change.
func (a *App) talk() {
	t := typing{prompt: "What haircut do you have in mind?", placeholder: "Type it in your own words", action: "Send", most: words.MaxLength, submit: a.hear}
	t.examples = []string{"A bob with a fringe", "Long, loose waves", "A skin fade", "Knotless braids"}
	if a.screen == Style {
		t.prompt, t.examples = "What shall I change?", []string{"Make it copper", "Caramel balayage", "5 cm off", "Show me the back"}
	}
	a.openKeyboard(t)
}

// hear takes words for a change to the look if they are one, and else for a wish.
func (a *App) hear(text string) {
	if text == "" {
		return
	}
	matches, err := a.salon.Catalog.Search(text, 4*candidates)
	if a.screen == Style && (err != nil || copilot.IsCommand(text)) || err != nil && copilot.IsCommand(text) {
		a.beginStyling()
		a.restyle(func(v *visit.Visit) string {
			reply, err := v.Say(text)
			if err != nil {
				return visit.Sentence(err)
			}
			return reply.Reply
		})
		return
	}
	a.goTo(Find)
	a.chat = append(a.chat[max(len(a.chat)-mostChat, 0):], message{text, true})
	switch {
	case errors.Is(err, catalog.ErrNoMatch):
		a.answer("I don't know that one. Is it short or long? Straight, wavy or curly?")
	case err != nil:
		a.answer(visit.Sentence(err))
	default:
		a.wish, a.first, a.matches = text, 0, nil
		for _, m := range matches {
			a.matches = append(a.matches, m.Entry)
		}
		a.answer("These come closest. I've put the first on; tap another to try it.")
		a.try(a.matches[0], text)
	}
}

func (a *App) answer(text string) {
	a.tony, a.chat = text, append(a.chat, message{text: text})
}

func (a *App) beginStyling() {
	if a.screen != Style {
		a.goTo(Style)
	}
	if needs := a.state.needs; needs != "" && a.pending == 0 {
		a.tony = "Make it yours. On this hair, it needs " + needs + "."
	}
}
