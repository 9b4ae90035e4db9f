package window

import (
	"errors"
	"fmt"
	"structs"
	"sync"

	"github.com/ebitengine/purego"
)

// The parts of Xlib.h and XInput2.h that we use. A C long is a Go int, and a
// pointer that we never follow is a uintptr.

const (
	xUnmapNotify     = 18
	xConfigureNotify = 22
	xGenericEvent    = 35
	xStructureMask   = 1 << 17
	xCardinal        = 6

	xiButtonPress      = 4
	xiButtonRelease    = 5
	xiMotion           = 6
	xiHierarchyChanged = 11
	xiTouchBegin       = 18
	xiTouchUpdate      = 19
	xiTouchEnd         = 20

	xiAllDevices       = 0
	xiAllMasterDevices = 1
	xiPointerEmulated  = 1 << 16
	xiSlavePointer     = 3
	xiTouchClass       = 8
	xiDirectTouch      = 1
)

type xEvent [24]int

type xHeader struct {
	_       structs.HostLayout
	kind    int32
	serial  uint
	sent    int32
	display uintptr
}

type xConfigureEvent struct {
	_ structs.HostLayout
	xHeader
	event, window       uint
	x, y, width, height int32
}

type xCookie struct {
	_ structs.HostLayout
	xHeader
	extension, what int32
	cookie          uint32
	data            *xiDeviceEvent // unless what is xiHierarchyChanged
}

type xiDeviceEvent struct {
	_ structs.HostLayout
	xHeader
	extension, what        int32
	time                   uint
	device, source, detail int32
	root, event, child     uint
	rootX, rootY, x, y     float64
	flags                  int32
}

type xiEventMask struct {
	_              structs.HostLayout
	device, length int32
	mask           *[4]byte
}

type xiDeviceInfo struct {
	_                                    structs.HostLayout
	device                               int32
	name                                 uintptr
	use, attachment, enabled, classCount int32
	classes                              **xiClassInfo
}

type xiClassInfo struct {
	_             structs.HostLayout
	class, source int32
	mode          int32 // if class is xiTouchClass
}

type xlib struct {
	openDisplay    func(name *byte) uintptr
	closeDisplay   func(display uintptr)
	rootWindow     func(display uintptr) uint
	sync           func(display uintptr, discard bool)
	free           func(data *uint)
	internAtom     func(display uintptr, name string, onlyIfExists bool) uint
	queryTree      func(display uintptr, window uint, root, parent *uint, children **uint, count *uint32) int32
	getProperty    func(display uintptr, window, name uint, offset, length int, remove bool, wanted uint, kind *uint, format *int32, count, left *uint, data **uint) int32
	getGeometry    func(display uintptr, window uint, root *uint, x, y, width, height, border, depth *int32) int32
	queryExtension func(display uintptr, name string, opcode, event, fault *int32) bool
	setWireToError func(display uintptr, code int32, convert uintptr)
	selectInput    func(display uintptr, window uint, mask int)
	pending        func(display uintptr) int32
	nextEvent      func(display uintptr, event *xEvent)
	getEventData   func(display uintptr, cookie *xCookie) bool
	freeEventData  func(display uintptr, cookie *xCookie)

	queryVersion   func(display uintptr, major, minor *int32) int32
	selectEvents   func(display uintptr, window uint, masks *xiEventMask, count int32)
	queryDevice    func(display uintptr, device int32, count *int32) *xiDeviceInfo
	freeDeviceInfo func(devices *xiDeviceInfo)
}

var loadXlib = sync.OnceValues(func() (*xlib, error) {
	x := new(xlib)
	return x, errors.Join(
		bind("libX11.so.6", map[string]any{
			"XOpenDisplay": &x.openDisplay, "XCloseDisplay": &x.closeDisplay, "XDefaultRootWindow": &x.rootWindow,
			"XSync": &x.sync, "XFree": &x.free, "XInternAtom": &x.internAtom, "XQueryTree": &x.queryTree,
			"XGetWindowProperty": &x.getProperty, "XGetGeometry": &x.getGeometry, "XQueryExtension": &x.queryExtension,
			"XESetWireToError": &x.setWireToError, "XSelectInput": &x.selectInput, "XPending": &x.pending,
			"XNextEvent": &x.nextEvent, "XGetEventData": &x.getEventData, "XFreeEventData": &x.freeEventData,
		}),
		bind("libXi.so.6", map[string]any{
			"XIQueryVersion": &x.queryVersion, "XISelectEvents": &x.selectEvents,
			"XIQueryDevice": &x.queryDevice, "XIFreeDeviceInfo": &x.freeDeviceInfo,
		}))
})

func bind(library string, functions map[string]any) error {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return err
	}
	for name, function := range functions {
		address, err := purego.Dlsym(handle, name)
		if err != nil {
			return fmt.Errorf("%s lacks %s", library, name)
		}
		purego.RegisterFunc(function, address)
	}
	return nil
}
