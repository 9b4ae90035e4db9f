package kiosk

import (
	"image"
	"slices"
	"unicode"
)

// Special keys for Type.
const (
	Backspace  = '\b'
	Enter      = '\n'
	Tab        = '\t'
	Escape     = '\x1b'
	BackTab    = '\x0e'
	ArrowLeft  = '\x11'
	ArrowRight = '\x12'
	ArrowUp    = '\x13'
	ArrowDown  = '\x14'
	UndoKey    = '\x1a'
	RedoKey    = '\x19'
)

// Type takes one key from a real keyboard.
func (a *App) Type(key rune) {
	a.catchUp()
	warned, focused := a.warned, a.named(a.focus)
	a.touched()
	a.changed = true
	step := map[rune]int{Tab: 1, BackTab: -1, ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1}[key]
	switch {
	case warned:
	case key == Tab || key == BackTab:
		a.moveFocus(step)
	case a.focus != "" && focused.Tap != nil && (key == Enter || key == ' '):
		focused.Tap()
	case a.offer != nil:
	case a.screen == Attract:
		a.start()
	case key == Escape:
		a.back()
	case key == ArrowUp || key == ArrowDown:
		a.scroll.glide(200 * float64(step))
	case step != 0 && a.focus != "" && focused.Slide != nil:
		focused.Slide(min(max(focused.Share+0.05*float64(step), 0), 1))
	case step != 0:
		a.turnBy(float32(step))
	case a.typing != nil:
		a.focus = ""
		a.key(key)
	case a.screen == Staff:
		a.pinKey(key)
	case key == UndoKey && a.screen == Style:
		a.undo()
	case key == RedoKey && a.screen == Style:
		a.redo()
	case unicode.IsLetter(key) || unicode.IsDigit(key):
		a.talk()
		a.key(key)
	}
}

// moveFocus steps through the controls that are in sight, in the order of the layout.
func (a *App) moveFocus(step int) {
	var names []string
	inSight := a.Outline().Controls
	for _, w := range a.widgets {
		if box := inSight[w.Name]; box != (image.Rectangle{}) && w.active() && !slices.Contains(names, w.Name) {
			names = append(names, w.Name)
		}
	}
	at := slices.Index(names, a.focus)
	if at < 0 && step < 0 {
		at = 0
	}
	a.focus = names[(at+step+len(names))%len(names)]
}
