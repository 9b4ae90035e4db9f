package kiosk

import (
	"image"
	"image/color"
	"strings"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/hair"
	"digitalsalon/kiosk/visit"
)

func (a *App) styleScreen(p, stage pane) {
	inner := p.w - 2*margin
	p.title(box{margin, 40, inner, 64}, a.style.Name)
	p.tony(box{margin, 122, inner, 176}, a.tony)

	const columns, rowHeight = 4, 124
	for i, shade := range hair.Palette() {
		cell := box{margin + float64(i%columns)*inner/columns, 312 + float64(i/columns)*rowHeight, inner / columns, rowHeight}
		disc := box{cell.x + cell.w/2 - 42, cell.y + 2, 84, 84}
		label := Widget{Text: capitalised(shade.Name), Font: Font{Size: 20}, Ink: muted}
		if shade.Name == a.shade.Name {
			p.add(disc, 42, Widget{Fill: accent})
			p.add(disc.inset(3), 39, Widget{Fill: paper})
			label.Font.Bold, label.Ink = true, accent
		}
		disc = disc.inset(7)
		p.add(disc, disc.w/2, Widget{Picture: a.swatch(shade, p.pixels(disc.w))})
		p.add(box{cell.x, cell.y + 86, cell.w, 32}, 0, label)
		p.add(cell, 18, Widget{Name: shade.Name, Tap: func() { a.grant(copilot.Recolour(shade.Shade)) }})
	}
	p.pill(box{margin, 842, inner, touchSize}, "keyboard", "Tell Tony what to change", soft, func() {
		a.goTo(Ask)
		a.tony = "What shall I change?"
	})
	p.pill(box{margin, 942, inner, 96}, "share", "Share with my stylist", accent, a.share)
	a.toolbar(stage)
}

func (a *App) toolbar(stage pane) {
	var undo func()
	if a.canUndo {
		undo = func() { a.grant(copilot.Wish{Kind: copilot.Undo, Reply: "Undone."}) }
	}
	tools := []struct {
		icon, label string
		on          bool
		tap         func()
	}{
		{"left", "Turn left", false, func() { a.turnBy(-1) }},
		{"right", "Turn right", false, func() { a.turnBy(1) }},
		{"wind", "Wind", a.wind, func() { a.grant(copilot.Wind(!a.wind)) }},
		{"hand", "Hold", a.tool == hand, func() { a.toggle(hand) }},
		{"scissors", "Scissors", a.tool == scissors, func() { a.toggle(scissors) }},
		{"ruler", "2 cm off", false, func() { a.grant(copilot.Trim(copilot.TrimStep)) }},
		{"undo", "Undo", false, undo},
	}
	const width, height, padding = 128, 104, 10
	bar := box{w: width*float64(len(tools)) + 2*padding, h: height + 2*padding}
	bar.x, bar.y = (stage.w-bar.w)/2, stage.h-bar.h-28
	stage.add(bar, 34, Widget{Fill: paper, Name: "Toolbar"})
	for i, tool := range tools {
		var fill color.RGBA
		if tool.on {
			fill = accent
		}
		stage.add(box{bar.x + padding + float64(i)*width, bar.y + padding, width, height}, 26, Widget{
			Fill: fill, Icon: tool.icon, Text: tool.label, Font: Font{Size: smallSize}, Ink: inkOn(fill, tool.tap), Align: UnderIcon,
			Name: tool.label, Tap: tool.tap,
		})
	}
}

// tool is what a finger does on the stage.
type tool int

const (
	turning tool = iota
	hand
	scissors
)

func (a *App) toggle(t tool) {
	if a.tool == t {
		t = turning
	}
	a.tool, a.tony = t, map[tool]string{
		turning:  "Drag to turn the head.",
		hand:     "Take hold of some hair and move it. It falls back when you let go.",
		scissors: "Draw a line across the hair to cut it. I cut the side that faces you.",
	}[t]
}

func (a *App) askScreen(p pane) {
	const gap = 16
	p.tony(box{margin, 34, p.w - 2*margin, 150}, a.tony)
	p.text(box{margin, 212, 600, 36}, "Try one of these", smallSize, muted)
	width := (p.w - 2*margin - gap) / 2
	for i, example := range []string{"Make it copper", "Caramel balayage", "5 cm off", "Blonde highlights", "Add a breeze", "Show me the back"} {
		p.pill(box{margin + float64(i%2)*(width+gap), 258 + float64(i/2)*(touchSize+gap), width, touchSize}, "", example, soft, func() { a.say(example) })
	}
	a.keyboard(p, "Or type your own", "Send")
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// open puts a style on the stage, in place of any look there.
func (a *App) open(style catalog.Style, wish string) {
	a.style, a.shade, a.canUndo, a.wind = style, visit.LookFor(style, wish).Colour, false, false
	reply := a.reply()
	a.stage.open(style, wish, func(err error) { reply(func() { a.tony = sentence(err) }) })
}

// restyle changes the visit on the stage's goroutine. Tony says what change returns.
func (a *App) restyle(change func(v *visit.Visit) string) {
	reply := a.reply()
	a.stage.with(func(v *visit.Visit) {
		said := change(v)
		shade, canUndo, wind := v.Studio.Rest().Look.Shade(), v.Studio.CanUndo(), v.Studio.Controls.Wind
		reply(func() { a.tony, a.shade, a.canUndo, a.wind = said, shade, canUndo, wind })
	})
}

// stillTheAir is for screens that have no button to stop the wind.
func (a *App) stillTheAir() {
	reply := a.reply()
	a.stage.with(func(v *visit.Visit) {
		v.Studio.Controls.Wind = false
		reply(func() { a.wind = false })
	})
}

func (a *App) grant(wish copilot.Wish) {
	a.restyle(func(v *visit.Visit) string { return v.Grant(wish) })
}

func (a *App) say(text string) {
	if strings.TrimSpace(text) == "" {
		a.tony = "Type what to change first, or tap an example."
		return
	}
	if _, err := a.salon.Catalog.Search(text, 1); err == nil && !copilot.IsCommand(text) {
		a.goTo(Find)
		a.typed = text
		a.search()
		return
	}
	a.goTo(Style)
	a.restyle(func(v *visit.Visit) string {
		reply, err := v.Say(text)
		if err != nil {
			return sentence(err)
		}
		return reply.Reply
	})
}

func (a *App) cut(stroke []image.Point) {
	size := a.stageBox.Size()
	a.restyle(func(v *visit.Visit) string {
		edit, crossed := v.Studio.Scissors(stroke, size)
		if !crossed {
			return "That line missed the hair. Draw it right across the part to cut."
		}
		return v.Grant(copilot.Wish{Kind: copilot.Edit, Edit: edit, Reply: "Snip. The far side is still as it was: turn the head to cut that too."})
	})
}
