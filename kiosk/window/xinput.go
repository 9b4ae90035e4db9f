package window

import (
	"image"
	"unsafe"

	"digitalsalon/kiosk"
)

// read passes on, in order, the events that the server has queued for a screen of
// some size. It never waits.
func (d *xDisplay) read(p *pointers, screen image.Point) {
	for count := d.pending(d.display); count > 0; count-- {
		event := new(xEvent)
		d.nextEvent(d.display, event)
		switch cookie := (*xCookie)(unsafe.Pointer(event)); {
		case cookie.kind == xConfigureNotify:
			resized := (*xConfigureEvent)(unsafe.Pointer(event))
			d.size = image.Pt(int(resized.width), int(resized.height))
		case cookie.kind == xUnmapNotify:
			p.abandon(func(int32) bool { return true })
		case cookie.kind == xGenericEvent && d.getEventData(d.display, cookie):
			if cookie.what == xiHierarchyChanged {
				d.listDevices()
				p.abandon(d.gone)
			} else {
				d.pass(cookie.data, p, screen)
			}
			d.freeEventData(d.display, cookie)
		}
	}
}

func (d *xDisplay) gone(device int32) bool {
	_, present := d.touchModes[device]
	return !present
}

func (d *xDisplay) pass(e *xiDeviceEvent, p *pointers, screen image.Point) {
	const leftButton, wheelUp, wheelDown = 1, 4, 5
	// A scale factor can round the screen to a few pixels less than the window.
	at := image.Pt(int(e.x*float64(screen.X)/float64(d.size.X)), int(e.y*float64(screen.Y)/float64(d.size.Y)))
	finger := int(uint32(e.detail))
	switch {
	case e.what == xiTouchBegin:
		// A touchpad's fingers are not on the picture; it moves the mouse as well.
		if d.touchModes[e.source] == xiDirectTouch || d.gone(e.source) {
			p.press(finger, e.source, at)
		}
	case e.what == xiTouchUpdate:
		p.move(finger, at)
	case e.what == xiTouchEnd:
		p.release(finger, at)
	case e.what == xiButtonPress && e.detail == wheelUp:
		p.app.Wheel(at, 1)
	case e.what == xiButtonPress && e.detail == wheelDown:
		p.app.Wheel(at, -1)
	case e.flags&xiPointerEmulated != 0: // the first finger's twin
	case e.what == xiMotion:
		p.move(kiosk.Mouse, at)
	case e.what == xiButtonPress && e.detail == leftButton:
		p.press(kiosk.Mouse, e.source, at)
	case e.what == xiButtonRelease && e.detail == leftButton:
		p.release(kiosk.Mouse, at)
	}
}
