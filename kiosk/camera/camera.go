// Package camera reads a USB camera through Video4Linux. It is off unless Watch is running.
package camera

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"github.com/blackjack/webcam"
)

// yuyv is the plain format that USB cameras share: two pixels as Y, Cb, Y, Cr.
const yuyv webcam.PixelFormat = 'Y' | 'U'<<8 | 'Y'<<16 | 'V'<<24

// ErrNone says that the unit has no camera.
var ErrNone = errors.New("there is no camera that gives YUYV pictures")

// Device is the unit's first camera, whenever it was plugged in.
type Device struct{}

func open() (*webcam.Webcam, error) {
	paths, _ := filepath.Glob("/dev/video*")
	for _, path := range paths {
		if cam, err := webcam.OpenWithCloseOnExec(path); err == nil {
			if len(cam.GetSupportedFrameSizes(yuyv)) > 0 {
				return cam, nil
			}
			_ = cam.Close()
		}
	}
	return nil, ErrNone
}

// Name returns the camera's name, without starting it.
func (Device) Name() (string, error) {
	cam, err := open()
	if err != nil {
		return "", err
	}
	defer cam.Close()
	return cam.GetName()
}

// Watch passes each picture to show, which may keep it, until the context ends.
func (Device) Watch(ctx context.Context, show func(image.Image)) error {
	const buffers, patience = 3, 4 // seconds
	cam, err := open()
	if err != nil {
		return err
	}
	defer cam.Close()
	size := bestSize(cam.GetSupportedFrameSizes(yuyv))
	_, _, _, err = cam.SetImageFormat(yuyv, uint32(size.X), uint32(size.Y))
	if err = cmp.Or(err, cam.SetBufferCount(buffers)); err == nil {
		err = cam.StartStreaming()
	}
	for err == nil && ctx.Err() == nil {
		var frame []byte
		var buffer uint32
		if err = cam.WaitForFrame(patience); err == nil {
			frame, buffer, err = cam.GetFrame()
		}
		if err == nil {
			if len(frame) >= 2*size.X*size.Y { // The first may be short.
				show(unpack(frame, size))
			}
			err = cam.ReleaseFrame(buffer)
		}
	}
	if err != nil {
		return fmt.Errorf("the camera has stopped: %w", err)
	}
	return nil
}

// bestSize returns the size nearest to 720 lines. Larger ones come too slowly over USB 2.
func bestSize(sizes []webcam.FrameSize) image.Point {
	var offered []image.Point
	for _, s := range sizes {
		offered = append(offered, image.Pt(int(min(max(1280, s.MinWidth), s.MaxWidth)), int(min(max(720, s.MinHeight), s.MaxHeight))))
	}
	return slices.MinFunc(offered, func(a, b image.Point) int { return cmp.Compare(max(a.Y-720, 720-a.Y), max(b.Y-720, 720-b.Y)) })
}

// unpack also widens video's levels, of 16 to 235 and 240, to those that package image expects.
func unpack(frame []byte, size image.Point) *image.YCbCr {
	luma := func(y byte) byte { return byte(min(max((int(y)-16)*255/219, 0), 255)) }
	chroma := func(c byte) byte { return byte(min(max(128+(int(c)-128)*255/224, 0), 255)) }
	picture := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio422)
	for y := range size.Y {
		line := frame[y*(len(frame)/size.Y):]
		for x := range size.X / 2 {
			pair, at, both := line[4*x:][:4], y*picture.YStride+2*x, y*picture.CStride+x
			picture.Y[at], picture.Cb[both], picture.Y[at+1], picture.Cr[both] = luma(pair[0]), chroma(pair[1]), luma(pair[2]), chroma(pair[3])
		}
	}
	return picture
}
