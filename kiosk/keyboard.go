package kiosk

// keyboardTop is where the text field starts in the panel.
const keyboardTop = 592

const margin = 46

// keyboard lays out the text field and the keys. action is the label of Enter.
func (a *App) keyboard(p pane, placeholder, action string) {
	const pitch, gap = 92, 8
	field := box{margin, keyboardTop, p.w - 2*margin, touchSize}
	p.add(field, field.h/2, Widget{Fill: accent})
	p.add(field.inset(2), field.h/2-2, Widget{Fill: white})
	typed := Widget{Text: a.typed, Font: Font{Size: 31}, Ink: ink, Align: Typed}
	if a.typed == "" {
		typed.Text, typed.Ink, typed.Align = placeholder, muted, Left
	} else {
		p.add(box{field.x + field.w - touchSize, field.y, touchSize, touchSize}, touchSize/2,
			Widget{Icon: "clear", Font: Font{Size: bodySize}, Ink: muted, Name: "Clear", Tap: func() { a.typed = "" }})
	}
	p.add(box{field.x + 34, field.y, field.w - 34 - touchSize, field.h}, 0, typed)

	key := func(row int, column, width float64, w Widget) {
		b := box{margin + 3 + column*pitch, keyboardTop + 104 + float64(row)*(touchSize+gap), width*pitch - gap, touchSize}
		w.Ink = inkOn(w.Fill, w.Tap)
		p.add(b, 16, w)
	}
	typing := func(r rune) func() { return func() { a.Type(r) } }
	rows, other := []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}, "123"
	if a.digits {
		rows, other = []string{"1234567890", `-/:()&"+%`, `.,?!'#=`}, "abc"
	}
	for row, letters := range rows {
		for column, letter := range letters {
			name := string(letter)
			key(row, float64(column)+0.5*float64(row), 1, Widget{Fill: soft, Text: name, Font: Font{Size: 33}, Name: name, Tap: typing(letter)})
		}
	}
	label := Font{bodySize, true}
	key(2, 8, 2, Widget{Fill: soft, Icon: "backspace", Font: label, Name: "Backspace", Tap: typing(Backspace)})
	key(3, 0, 1.5, Widget{Fill: soft, Text: other, Font: label, Name: other, Tap: func() { a.digits = !a.digits }})
	key(3, 1.5, 6, Widget{Fill: soft, Text: "space", Font: Font{Size: bodySize}, Name: " ", Tap: typing(' ')})
	key(3, 7.5, 2.5, Widget{Fill: accent, Text: action, Font: label, Name: action, Tap: typing(Enter)})
}
