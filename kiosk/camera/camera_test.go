package camera

import (
	"image"
	"image/color"
	"testing"

	"github.com/blackjack/webcam"
)

func TestAFrameHasItsColours(t *testing.T) {
	// Black, white, and BT.601's red twice, on lines with padding.
	picture := unpack([]byte{16, 128, 235, 128, 9, 9, 81, 90, 81, 240, 9, 9}, image.Pt(2, 2))
	for i, want := range []color.RGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {255, 0, 0, 255}} {
		got := color.RGBAModel.Convert(picture.At(i%2, i/2)).(color.RGBA)
		if off := func(a, b uint8) bool { return max(a, b)-min(a, b) > 3 }; off(got.R, want.R) || off(got.G, want.G) || off(got.B, want.B) {
			t.Errorf("pixel %d is %v", i, got)
		}
	}
}

func TestTheSizeIsOneThatTheCameraOffers(t *testing.T) {
	fixed := func(w, h uint32) webcam.FrameSize {
		return webcam.FrameSize{MinWidth: w, MaxWidth: w, MinHeight: h, MaxHeight: h}
	}
	for want, sizes := range map[image.Point][]webcam.FrameSize{
		{1280, 720}: {fixed(640, 480), fixed(1920, 1080), fixed(1280, 720)},
		{640, 480}:  {fixed(320, 240), fixed(640, 480), fixed(3840, 2160)},
		{800, 720}:  {{MinWidth: 16, MaxWidth: 800, MinHeight: 16, MaxHeight: 2000}},
	} {
		if got := bestSize(sizes); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
