package window

import (
	"errors"
	"image"
	"os"
	"unsafe"

	"github.com/ebitengine/purego"
)

// xDisplay is a connection of our own to the X server, which sends it the
// window's pointer events in place of Ebitengine.
type xDisplay struct {
	*xlib
	display uintptr
	refused bool        // the server has answered a request with an error
	size    image.Point // of the window
	// touchModes holds the working devices that point, with xiDirectTouch for a panel,
	// another mode for a touchpad, and zero for a mouse.
	touchModes map[int32]int32
}

// openDisplay starts to listen to this program's window, which must exist by now.
func openDisplay() (*xDisplay, error) {
	x, err := loadXlib()
	if err != nil {
		return nil, err
	}
	d := &xDisplay{xlib: x, display: x.openDisplay(nil)}
	if d.display == 0 {
		return nil, errors.New("the X server refused a second connection")
	}
	d.surviveErrors()
	if err := d.listen(); err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *xDisplay) close() { d.closeDisplay(d.display) }

// surviveErrors keeps this connection's errors from Xlib's handler, which ends the
// program. Another program's window may close just as we ask about it.
func (d *xDisplay) surviveErrors() {
	const coreErrors = 17
	drop := purego.NewCallback(func(_, _, _ uintptr) uintptr {
		d.refused = true
		return 0
	})
	for code := range int32(coreErrors) {
		d.setWireToError(d.display, code+1, drop)
	}
}

func (d *xDisplay) listen() error {
	var unused int32
	major, minor := int32(2), int32(2)
	if !d.queryExtension(d.display, "XInputExtension", &unused, &unused, &unused) ||
		d.queryVersion(d.display, &major, &minor) != 0 || major == 2 && minor < 2 {
		return errors.New("the X server lacks XInput 2.2")
	}
	root := d.rootWindow(d.display)
	window := d.findWindow(root, d.internAtom(d.display, "_NET_WM_PID", false))
	if window == 0 {
		return errors.New("the X server does not list the window")
	}
	d.refused = false
	// Master devices carry the events of every panel and mouse, now or plugged in later.
	d.ask(window, xiAllMasterDevices, xiButtonPress, xiButtonRelease, xiMotion, xiTouchBegin, xiTouchUpdate, xiTouchEnd)
	d.ask(root, xiAllDevices, xiHierarchyChanged)
	d.selectInput(d.display, window, xStructureMask)
	var width, height int32
	d.getGeometry(d.display, window, &root, &unused, &unused, &width, &height, &unused, &unused)
	d.size = image.Pt(int(width), int(height))
	d.listDevices()
	if d.sync(d.display, false); d.refused {
		return errors.New("another program has the window's touches")
	}
	return nil
}

func (d *xDisplay) ask(window uint, device int32, events ...int) {
	var mask [4]byte
	for _, event := range events {
		mask[event/8] |= 1 << (event % 8)
	}
	d.selectEvents(d.display, window, &xiEventMask{device: device, length: int32(len(mask)), mask: &mask}, 1)
}

// findWindow returns the window under another that this process made, or zero.
// Ebitengine does not tell us.
func (d *xDisplay) findWindow(under, processProperty uint) uint {
	var (
		unused, values  uint
		format          int32
		count           uint32
		process, listed *uint
	)
	d.getProperty(d.display, under, processProperty, 0, 1, false, xCardinal, &unused, &format, &values, &unused, &process)
	defer d.free(process)
	if format == 32 && values == 1 && *process == uint(os.Getpid()) {
		return under
	}
	d.queryTree(d.display, under, &unused, &unused, &listed, &count)
	defer d.free(listed)
	for _, child := range unsafe.Slice(listed, count) {
		if found := d.findWindow(child, processProperty); found != 0 {
			return found
		}
	}
	return 0
}

// listDevices goes by what each device can do, as its name may say nothing.
func (d *xDisplay) listDevices() {
	d.touchModes = map[int32]int32{}
	var count int32
	devices := d.queryDevice(d.display, xiAllDevices, &count)
	if devices == nil {
		return
	}
	defer d.freeDeviceInfo(devices)
	for _, info := range unsafe.Slice(devices, count) {
		if info.use != xiSlavePointer || info.enabled == 0 {
			continue
		}
		d.touchModes[info.device] = 0
		for _, class := range unsafe.Slice(info.classes, info.classCount) {
			if class.class == xiTouchClass {
				d.touchModes[info.device] = class.mode
			}
		}
	}
}

func (d *xDisplay) hasPanel() bool {
	for _, mode := range d.touchModes {
		if mode == xiDirectTouch {
			return true
		}
	}
	return false
}
