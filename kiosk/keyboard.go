package kiosk

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// typing is the keyboard, while it is open.
type typing struct {
	prompt, placeholder string
	action              string // the label of Enter
	examples            []string
	most                int // characters
	submit              func(text string)
	spoken              bool // it can be said, too
	capital             bool // the first letter is one

	text   string
	digits bool // the keys show them
}

// keyboard lays out the text field and the keys, from the foot of a pane upward.
func (a *App) keyboard(p pane) {
	if a.listening != nil {
		a.meter(p)
		return
	}
	const space = 8
	t, pitch := a.typing, (p.w+space)/10
	keys := p.h - 4*(touchSize+space) + space
	field := box{0, keys - touchSize - 22, p.w, touchSize}
	p.tony(box{0, 10, p.w - 190, 130}, t.prompt)
	p.pill(box{p.w - 170, 6, 170, touchSize}, "", "Cancel", soft, a.back)
	examples := flow{pane: p, y: field.y - 10 - (touchSize+gap)*float64((len(t.examples)+1)/2)}
	if examples.y < 150 {
		examples.y += touchSize + gap
		t.examples = t.examples[:max(len(t.examples)-2, 0)]
	}
	var options []option
	for _, example := range t.examples {
		options = append(options, option{label: example, tap: func() { a.submit(example) }})
	}
	if room := (box{34, 140, p.w - 68, field.y - 150}); textWidth(t.text, 31) > 0.7*p.w && room.h > 70 {
		p.add(room, 0, Widget{Text: t.text, Font: Font{Size: 31}, Ink: muted, Align: WrappedMiddle}) // The field shows only its end.
	} else {
		examples.chips(2, options...)
	}

	if t.spoken && a.canListen() {
		var speak box
		field, speak = field.split(0.79)
		p.pill(speak, "microphone", "Speak", accent, a.listen)
	}
	p.add(field, field.h/2, Widget{Fill: white})
	p.add(field, field.h/2, Widget{Fill: accent, Ring: max(p.pixels(2), 1)})
	typed := Widget{Text: t.text, Font: Font{Size: 31}, Ink: ink, Align: Typed}
	if t.text == "" {
		typed.Text, typed.Ink, typed.Align = t.placeholder, muted, Left
	} else {
		p.add(box{field.w - touchSize, field.y, touchSize, touchSize}, touchSize/2,
			Widget{Icon: "clear", Font: Font{Size: bodySize}, Ink: muted, Name: "Clear", Tap: func() { t.text = "" }})
	}
	p.add(box{34, field.y, field.w - 34 - touchSize, field.h}, 0, typed)

	key := func(row int, column, width float64, w Widget) {
		w.Ink = inkOn(w.Fill, w.Tap)
		p.add(box{column * pitch, keys + float64(row)*(touchSize+space), width*pitch - space, touchSize}, 16, w)
	}
	typing := func(r rune) func() { return func() { a.key(r) } }
	rows, other := []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}, "123"
	if t.digits {
		rows, other = []string{"1234567890", `-/:()&"+%`, `.,?!'#=`}, "abc"
	}
	for row, letters := range rows {
		for column, letter := range letters {
			name := string(letter)
			key(row, float64(column)+0.5*float64(row), 1, Widget{Fill: soft, Text: name, Font: Font{Size: 33}, Name: name, Tap: typing(letter)})
		}
	}
	label := bold(bodySize)
	key(2, 8, 2, Widget{Fill: soft, Icon: "backspace", Font: label, Name: "Backspace", Tap: typing(Backspace)})
	key(3, 0, 1.5, Widget{Fill: soft, Text: other, Font: label, Name: other, Tap: func() { t.digits = !t.digits }})
	key(3, 1.5, 6, Widget{Fill: soft, Text: "space", Font: Font{Size: bodySize}, Name: " ", Tap: typing(' ')})
	key(3, 7.5, 2.5, Widget{Fill: accent, Text: t.action, Font: label, Name: t.action, Tap: typing(Enter)})
}

func (a *App) openKeyboard(t typing) {
	a.leave()
	a.typing, a.arrived, a.viewing, a.focus = &t, a.now, false, ""
}

// key takes one key from either keyboard, if that on the screen is open.
func (a *App) key(key rune) {
	switch t := a.typing; {
	case t == nil || a.listening != nil:
	case key == Enter:
		a.submit(t.text)
	case key == Backspace:
		_, size := utf8.DecodeLastRuneInString(t.text)
		t.text = t.text[:len(t.text)-size]
	case utf8.RuneCountInString(t.text) >= t.most:
		t.prompt = "That's as much as I can take in at once."
	case t.capital && t.text == "" && unicode.IsLetter(key):
		t.text = string(unicode.ToUpper(key))
	case unicode.IsPrint(key):
		t.text += string(key)
	}
}

func (a *App) submit(text string) {
	t := a.typing
	a.typing, a.arrived = nil, a.now
	t.submit(strings.TrimSpace(text))
}
