package main

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"

	"digitalsalon/engine/enginetest"
)

// xorg is an X server of the test's own, whose screen is memory and whose touch
// panel is a socket. It opens no real device, and needs no privileges.
type xorg struct {
	t          testing.TB
	name       string // for DISPLAY
	size       image.Point
	panel      *panel
	connection *xgb.Conn
	root       xproto.Window
}

// The panel's name says nothing of touch, like many real ones.
const panelName = "Acme 0042"

const xorgConfig = `
Section "ServerFlags"
	Option "AutoAddDevices" "off"
	Option "AutoAddGPU" "off"
	Option "BlankTime" "0"
EndSection
Section "Device"
	Identifier "memory"
	Driver "dummy"
	Option "Monitor-DUMMY0" "monitor"
	VideoRam 65536
EndSection
Section "Monitor"
	Identifier "monitor"
	HorizSync 1-1000
	VertRefresh 1-200
	Modeline "only" %[3]s
	Option "PreferredMode" "only"
EndSection
Section "Screen"
	Identifier "screen"
	Device "memory"
	Monitor "monitor"
	DefaultDepth 24
	SubSection "Display"
		Modes "only"
		Virtual %[1]d %[2]d
	EndSubSection
EndSection
Section "InputDevice"
	Identifier %[4]q
	Driver "inputtest"
	Option "DeviceType" "Touch"
	Option "TouchCount" "10"
	Option "SocketPath" %[5]q
EndSection
Section "ServerLayout"
	Identifier "layout"
	Screen "screen"
	InputDevice %[4]q "CorePointer"
EndSection
`

func startXorg(t testing.TB, size image.Point) *xorg {
	// Debian's Xorg on the path may be a wrapper that takes root's rights, which we have no use for.
	program := enginetest.Program(t, "/usr/lib/xorg/Xorg", "Xorg")
	enginetest.Program(t, "xdotool")
	enginetest.Program(t, "xinput")
	dir, err := os.MkdirTemp("", "xorg") // t.TempDir can be too long for a socket's path.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	config, socket := filepath.Join(dir, "config"), filepath.Join(dir, "panel")
	w, h := size.X, size.Y
	timings := fmt.Sprint(60*float64((w+24)*(h+3))/1e6, w, w+8, w+16, w+24, h, h+1, h+2, h+3) // 60 Hz
	if err := os.WriteFile(config, fmt.Appendf(nil, xorgConfig, w, h, timings, panelName, socket), 0o600); err != nil {
		t.Fatal(err)
	}
	server := exec.CommandContext(t.Context(), program, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts",
		"-config", config, "-configdir", dir, "-logfile", filepath.Join(dir, "log"))
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	var complaints strings.Builder
	server.Stderr = &complaints
	pipe, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(pipe).ReadString('\n')
	if err != nil {
		_ = server.Wait()
		t.Log(&complaints)
		enginetest.Missing(t, "an Xorg that starts with its dummy driver")
	}

	x := &xorg{t: t, name: ":" + strings.TrimSpace(number), size: size, panel: connectPanel(t, socket, size)}
	xgb.Logger.SetOutput(io.Discard) // It would remark that the server wants no password.
	if x.connection, err = xgb.NewConnDisplay(x.name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(x.connection.Close)
	x.root = xproto.Setup(x.connection).DefaultScreen(x.connection).Root
	return x
}

// run runs a program such as xdotool on this server.
func (x *xorg) run(program string, args ...string) string {
	x.t.Helper()
	cmd := exec.CommandContext(x.t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+x.name)
	output, err := cmd.CombinedOutput()
	if err != nil {
		x.t.Fatalf("%s %q: %v: %s", program, args, err, output)
	}
	return string(output)
}

func (x *xorg) xdotool(format string, args ...any) string {
	x.t.Helper()
	return x.run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (x *xorg) screenshot() *image.RGBA { return x.look(image.Rectangle{Max: x.size}) }

// look returns a part of the screen.
func (x *xorg) look(area image.Rectangle) *image.RGBA {
	reply, err := xproto.GetImage(x.connection, xproto.ImageFormatZPixmap, xproto.Drawable(x.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 1<<32-1).Reply()
	if err != nil {
		x.t.Fatal(err)
	}
	for p := reply.Data; len(p) > 0; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * area.Dx(), Rect: area}
}

func (x *xorg) pointerShows() bool {
	if err := xfixes.Init(x.connection); err != nil {
		x.t.Fatal(err)
	}
	xfixes.QueryVersion(x.connection, 4, 0)
	reply, err := xfixes.GetCursorImage(x.connection).Reply()
	return err == nil && slices.Max(reply.CursorImage) > 0
}

// switchOff leaves the server with no monitor, and returns a way to bring it back.
func (x *xorg) switchOff() (switchOn func()) {
	if err := randr.Init(x.connection); err != nil {
		x.t.Fatal(err)
	}
	screen, err := randr.GetScreenResources(x.connection, x.root).Reply()
	if err != nil {
		x.t.Fatal(err)
	}
	was, err := randr.GetCrtcInfo(x.connection, screen.Crtcs[0], screen.ConfigTimestamp).Reply()
	if err != nil || was.Mode == 0 {
		x.t.Fatalf("the monitor is %+v, %v", was, err)
	}
	set := func(mode randr.Mode, outputs []randr.Output) {
		reply, err := randr.SetCrtcConfig(x.connection, screen.Crtcs[0], xproto.TimeCurrentTime, screen.ConfigTimestamp, 0, 0, mode, was.Rotation, outputs).Reply()
		if err != nil || reply.Status != randr.SetConfigSuccess {
			x.t.Fatalf("switching the monitor gives %+v, %v", reply, err)
		}
	}
	set(0, nil)
	return func() { set(was.Mode, was.Outputs) }
}
