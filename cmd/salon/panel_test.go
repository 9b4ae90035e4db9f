package main

import (
	"encoding/binary"
	"image"
	"io"
	"net"
	"testing"

	"digitalsalon/engine/enginetest"
)

// panel is a multi-touch device of Xorg's inputtest driver, whose messages are
// those of xf86-input-inputtest-protocol.h.
type panel struct {
	t      testing.TB
	socket net.Conn
	size   image.Point // of the screen
	// sideways says that the panel's own x runs down the screen, as on a landscape
	// panel that is hung upright.
	sideways bool
}

func connectPanel(t testing.TB, path string, size image.Point) *panel {
	socket, err := new(net.Dialer).DialContext(t.Context(), "unix", path)
	if err != nil {
		enginetest.Missing(t, "Xorg's inputtest driver")
	}
	t.Cleanup(func() { socket.Close() })
	p := &panel{t: t, socket: socket, size: size}
	const version = 0
	p.send(version, [2]uint16{1, 1})
	if _, err := io.ReadFull(socket, make([]byte, 12)); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *panel) send(kind uint32, body any) {
	message, _ := binary.Append(nil, binary.NativeEndian, [2]uint32{uint32(8 + binary.Size(body)), kind})
	message, _ = binary.Append(message, binary.NativeEndian, body)
	if _, err := p.socket.Write(message); err != nil {
		p.t.Fatal(err)
	}
}

func (p *panel) touch(phase uint32, finger int, at image.Point) {
	const touch, axisSteps, xAndY = 6, 65536, 0b11
	x, y := (float64(at.X)+0.5)/float64(p.size.X), (float64(at.Y)+0.5)/float64(p.size.Y)
	if p.sideways {
		x, y = y, 1-x
	}
	p.send(touch, struct {
		Finger, Phase, _ uint32
		Mask             [12]byte
		Axes, _          [64]float64
	}{Finger: uint32(finger), Phase: phase, Mask: [12]byte{xAndY}, Axes: [64]float64{x * axisSteps, y * axisSteps}})
}

func (p *panel) down(finger int, at image.Point) { p.touch(18, finger, at) }
func (p *panel) move(finger int, to image.Point) { p.touch(19, finger, to) }
func (p *panel) up(finger int, at image.Point)   { p.touch(20, finger, at) }
