package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"digitalsalon/kiosk"
)

const repeatAfter, repeatEvery = 400 * time.Millisecond, 50 * time.Millisecond

var specialKeys = map[ebiten.Key]struct {
	typed   rune
	repeats bool
}{
	ebiten.KeyBackspace:   {kiosk.Backspace, true},
	ebiten.KeyArrowLeft:   {kiosk.ArrowLeft, true},
	ebiten.KeyArrowRight:  {kiosk.ArrowRight, true},
	ebiten.KeyArrowUp:     {kiosk.ArrowUp, true},
	ebiten.KeyArrowDown:   {kiosk.ArrowDown, true},
	ebiten.KeyTab:         {kiosk.Tab, true},
	ebiten.KeyEnter:       {kiosk.Enter, false},
	ebiten.KeyNumpadEnter: {kiosk.Enter, false},
	ebiten.KeyEscape:      {kiosk.Escape, false},
}

// keyboard reads text and the special keys.
type keyboard struct {
	pressed  []ebiten.Key
	typed    []rune
	held     ebiten.Key // the last special key
	repeatAt time.Time  // zero unless it is still down, and repeats
}

// read returns the keys of this tick. They are good until the next call.
func (k *keyboard) read(now time.Time) []rune {
	k.typed = ebiten.AppendInputChars(k.typed[:0])
	k.pressed = inpututil.AppendJustPressedKeys(k.pressed[:0])
	if len(k.pressed) > 0 || !ebiten.IsKeyPressed(k.held) {
		k.repeatAt = time.Time{}
	} else if !k.repeatAt.IsZero() && !now.Before(k.repeatAt) {
		k.typed, k.repeatAt = append(k.typed, meaning(k.held)), now.Add(repeatEvery)
	}
	for _, key := range k.pressed {
		if typed := meaning(key); typed != 0 {
			k.typed = append(k.typed, typed)
		}
		if specialKeys[key].repeats {
			k.held, k.repeatAt = key, now.Add(repeatAfter)
		}
	}
	return k.typed
}

// meaning returns the special key that a key is with the present modifiers, or zero.
func meaning(key ebiten.Key) rune {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	if key == ebiten.KeyTab && shift {
		return kiosk.BackTab
	}
	if ebiten.IsKeyPressed(ebiten.KeyControl) {
		// Z and Y are elsewhere on French and German keyboards, so go by the letter.
		switch letter := ebiten.KeyName(key); {
		case letter == "y" || letter == "z" && shift:
			return kiosk.RedoKey
		case letter == "z":
			return kiosk.UndoKey
		}
	}
	return specialKeys[key].typed
}
