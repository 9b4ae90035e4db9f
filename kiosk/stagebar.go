package kiosk

import (
	"image/color"
	"time"

	"digitalsalon/engine/copilot"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/studio"
	"digitalsalon/kiosk/visit"
)

// stageBar lays out what lies over the stage: the way out, and the view. With low
// set it is all at the foot. live is whether the head is in sight.
func (a *App) stageBar(p pane, low, live bool) {
	const edge = 28
	top, floor := float64(edge), p.h-edge
	if live {
		buttons := a.viewButtons()
		if a.viewing {
			buttons = append(a.moreViewButtons(), option{name: "View", icon: "clear", label: "Close", on: true, tap: func() { a.viewing = false }})
		}
		floor = a.buttonBar(p, floor, buttons)
	}
	if low {
		top = floor - touchSize
	}
	p.pill(box{edge, top, 160, touchSize}, "back", "Back", paper, a.back)
	p.pill(box{p.w - edge - 160, top, 160, touchSize}, "clear", "Done", paper, a.wipe)
	reach := box{edge, floor - 100, 124, 100}
	if low {
		reach = box{edge + 160 + gap, top, 124, touchSize}
	}
	p.iconButton(reach, option{icon: "reach", label: "Low reach", on: a.lowReach, tap: func() { a.lowReach = !a.lowReach }}, paper)

	// Most changes are made before anyone could read this.
	const patience = 250 * time.Millisecond
	if since := a.now.Sub(a.waiting); a.pending > 0 && live {
		if a.redrawAt(a.now.Add(patience)); since > patience {
			p.add(box{p.w/2 - 110, edge + 11, 220, 60}, 30, Widget{Fill: paper, Text: "One moment" + "..."[:1+since/patience%3], Font: Font{Size: smallSize}, Ink: muted})
		}
	}
}

// buttonBar puts a row of buttons above some height, and returns the height above it.
func (a *App) buttonBar(p pane, floor float64, buttons []option) float64 {
	const height, padding = 100, 8
	width := min(128, (p.w-56-2*padding)/float64(len(buttons)))
	bar := box{w: width*float64(len(buttons)) + 2*padding, h: height + 2*padding}
	bar.x, bar.y = (p.w-bar.w)/2, floor-bar.h
	p.add(bar, 32, Widget{Fill: paper, Name: "Toolbar"})
	for i, o := range buttons {
		p.iconButton(box{bar.x + padding + float64(i)*width, bar.y + padding, width, height}, o, color.RGBA{})
	}
	return bar.y - gap
}

func (a *App) viewButtons() []option {
	buttons := []option{
		{icon: "left", label: "Turn left", tap: func() { a.turnBy(-1) }},
		{icon: "right", label: "Turn right", tap: func() { a.turnBy(1) }},
		{icon: "view", label: "View", tap: func() { a.viewing = true }},
	}
	if a.screen != Style && a.screen != Advanced || a.typing != nil {
		return buttons
	}
	return append(buttons,
		option{icon: "wind", label: "Wind", on: a.state.wind, tap: func() { a.grant(copilot.Wind(!a.state.wind)) }},
		option{icon: "humid", label: "Humid", on: a.state.humid, tap: func() { a.grant(copilot.Humid(!a.state.humid)) }},
		option{icon: "undo", label: "Undo", tap: onlyIf(a.state.canUndo, a.undo)},
		option{icon: "redo", label: "Redo", tap: onlyIf(a.state.canRedo, a.redo)},
	)
}

// moreViewButtons do what two fingers can.
func (a *App) moreViewButtons() []option {
	const zoom, step = 1.41, 0.1
	pinch := func(factor, right, up float32) func() { return func() { a.stage.pinch(factor, right, up) } }
	return []option{
		{icon: "zoom-in", label: "Closer", tap: pinch(zoom, 0, 0)}, {icon: "zoom-out", label: "Further", tap: pinch(1/zoom, 0, 0)},
		{icon: "back", label: "Left", tap: pinch(1, -step, 0)}, {icon: "forward", label: "Right", tap: pinch(1, step, 0)},
		{icon: "up", label: "Up", tap: pinch(1, 0, step)}, {icon: "down", label: "Down", tap: pinch(1, 0, -step)},
		{icon: "nod", label: "Nod", tap: a.control(func(c *studio.Controls) { c.Nod = either[float32](c.Nod == 0, 0.45, 0) })},
		{icon: "centre", label: "Centre", tap: a.control(func(c *studio.Controls) { c.Zoom, c.Shift, c.Nod = 0, geom.Vec3{}, 0 })},
	}
}

// control returns a tap that changes the view or the air.
func (a *App) control(change func(*studio.Controls)) func() {
	return func() { a.stage.with(func(v *visit.Visit) { change(&v.Studio.Controls) }) }
}

func (a *App) faceClient() {
	a.control(func(c *studio.Controls) { c.Turn = geom.NearestAngle(c.Turn, 0) })()
}

// turnBy turns the client to the next eighth of a circle.
func (a *App) turnBy(eighths float32) {
	const eighth = geom.Pi / 4
	a.control(func(c *studio.Controls) { c.Turn = (geom.Floor(c.Turn/eighth+0.5) + eighths) * eighth })()
}

func onlyIf(possible bool, tap func()) func() {
	if possible {
		return tap
	}
	return nil
}
