package copilot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

var (
	higher = scale{"higher raise lift", "high"}
	lower  = scale{"lower", "low"}
)

func nudge(key string, way int) (Wish, bool) { return Wish{Kind: Nudge, Key: key, Levels: way}, true }

// For returns what a Nudge asks of a look, and any other wish as it is.
func (w Wish) For(l look.Look) Wish {
	if w.Kind != Nudge {
		return w
	}
	plain, _ := map[string]func(look.Look) (Wish, bool){
		"fringe": w.fringe, "fade": w.fade, "tie": w.tie, "beard": w.beard, "shave": w.shave, "parting": w.parting, "tone": w.tone, "undye": w.undye,
	}[w.Key](l)
	return plain
}

// rung returns the word that a Nudge leads to on a ladder, or "" past its ends.
func (w Wish) rung(ladder, now string) string {
	rungs := strings.Fields(ladder)
	if next := slices.Index(rungs, now) + w.Levels; next >= 0 && next < len(rungs) {
		return rungs[next]
	}
	return ""
}

func (w Wish) atEnd(up, down string) (Wish, bool) {
	if w.Levels < 0 {
		up = down
	}
	return Wish{Kind: Leave, Reply: "It goes no " + up + "."}, true
}

// fringe is for a fringe of no named kind, which must not replace one that is there.
func (w Wish) fringe(l look.Look) (Wish, bool) {
	if l.Chosen("fringe") != "none" {
		return ask("What shall I do with the fringe?", "A shorter fringe", "Wispy fringe", "Curtain fringe", "Remove the fringe")
	}
	wish, _ := change("fringe", "blunt", "I added a full fringe. Would another kind suit you better?")
	wish.Next = []string{"Curtain fringe", "Wispy fringe", "Side-swept fringe"}
	return wish, true
}

func (w Wish) fade(l look.Look) (Wish, bool) {
	height := l.Worn().Fade.Height
	if height == "" {
		return askFade()
	}
	if to := w.rung("taper low mid high", height); to != "" {
		return faded(to)
	}
	return w.atEnd("higher", "lower")
}

func (w Wish) tie(l look.Look) (Wish, bool) {
	worn := l.Worn().Tie
	if worn.At == "" {
		return ask("It's down just now. How shall I put it up?", "A high ponytail", "A low ponytail", "A bun")
	}
	at := w.rung("nape back crown top", worn.At)
	if at == "" {
		return w.atEnd("higher", "lower")
	}
	if kind := l.Chosen("tie"); kind != worn.At {
		at = kind + "-" + at
	}
	return change("tie", at, map[int]string{1: "It's tied higher.", -1: "It's tied lower."}[w.Levels])
}

func (w Wish) beard(l look.Look) (Wish, bool) {
	const ladder = "stubble short-boxed full long"
	if !listed(ladder, l.Beard()) {
		return ask("Which would you like?", "Stubble", "A short beard", "A full beard")
	}
	if to := w.rung(ladder, l.Beard()); to != "" {
		return bearded(to)
	}
	return w.atEnd("longer", "shorter")
}

// shave takes off the shape that To names, if there is no more than that.
func (w Wish) shave(l look.Look) (Wish, bool) {
	switch now := l.Beard(); {
	case now == "van-dyke" && w.To == "goatee":
		return bearded("moustache")
	case now == w.To || now == "none":
		return bearded("none")
	}
	return pickUp("Erase")
}

func (w Wish) parting(l look.Look) (Wish, bool) {
	now := l.Chosen("parting")
	if now == "" || now == "centre" {
		return askParting()
	}
	return change("parting", strings.NewReplacer("left", "right", "right", "left").Replace(now), "It's parted on the other side.")
}

func (w Wish) tone(l look.Look) (Wish, bool) {
	const ladder = "ash natural gold copper"
	now := l.Shade()
	tone := cmp.Or(map[string]string{"pearl": "ash", "beige": "natural", "warm": "gold"}[now.Tone], now.Tone)
	if !listed(ladder, tone) {
		return ask("Which shade would you like?", "Make it ash brown", "Make it caramel", "Make it copper")
	}
	to := w.rung(ladder, tone)
	next, ok := hair.FindColour(fmt.Sprint("level ", now.Level, " ", to))
	if to == "" || !ok {
		return w.atEnd("warmer", "cooler")
	}
	next.Grey, next.Placed = now.Grey, now.Placed
	return Wish{Kind: Edit, Edit: look.Edit{Colour: &next}, Reply: Coloured(next)}, true
}

func (w Wish) undye(l look.Look) (Wish, bool) {
	first := hair.Colour{Shade: l.Colour.Shade, Grey: l.Colour.Grey}
	return Wish{Kind: Edit, Edit: look.Edit{Colour: &first}, Reply: "It's back to " + first.String() + "."}, true
}
