package window

import (
	"image"
	"slices"

	"digitalsalon/kiosk"
)

// pointed is the part of a kiosk.App that takes fingers and the mouse.
type pointed interface {
	Press(finger int, at image.Point)
	Drag(finger int, to image.Point)
	Release(finger int, at image.Point)
	Wheel(at image.Point, notches float64)
}

// pointers tells an app of each finger as one press, its drags and one release,
// whatever the devices send or fail to send.
type pointers struct {
	app      pointed
	down     []contact
	touching bool // a finger was used last, not the mouse
}

type contact struct {
	finger int
	device int32
	at     image.Point
}

func (p *pointers) index(finger int) int {
	return slices.IndexFunc(p.down, func(c contact) bool { return c.finger == finger })
}

func (p *pointers) press(finger int, device int32, at image.Point) {
	if i := p.index(finger); i >= 0 {
		p.release(finger, p.down[i].at)
	}
	p.down, p.touching = append(p.down, contact{finger, device, at}), finger != kiosk.Mouse
	p.app.Press(finger, at)
}

func (p *pointers) move(finger int, to image.Point) {
	p.touching = p.touching && finger != kiosk.Mouse
	if i := p.index(finger); i >= 0 && p.down[i].at != to {
		p.down[i].at = to
		p.app.Drag(finger, to)
	}
}

func (p *pointers) release(finger int, at image.Point) {
	if i := p.index(finger); i >= 0 {
		p.down = slices.Delete(p.down, i, i+1)
		p.app.Release(finger, at)
	}
}

// abandon releases the fingers of some devices where they were last seen.
func (p *pointers) abandon(lost func(device int32) bool) {
	for _, c := range slices.Clone(p.down) {
		if lost(c.device) {
			p.release(c.finger, c.at)
		}
	}
}
