package visit

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"digitalsalon/store"
)

func TestACodeIsBlackOnWhiteWithABorderAndWholePixels(t *testing.T) {
	token := store.Token(strings.Repeat("A7", 13))
	const usual = "http://192.168.100.200:8642"
	longest := usual + "/" + strings.Repeat("a", 199-len(usual)) // that the settings allow
	for link, mostModules := range map[string]int{Link(usual, token, false): 33, SecureLink(longest, PairPath, token): 61} {
		for _, size := range []int{250, 333, 512} {
			code, err := QRCode(link, size)
			if err != nil {
				t.Fatal(err)
			}
			level := func(x, y int) uint8 { return color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y }
			side, border, finder := code.Bounds().Dx(), 0, 0
			for border < side && level(border, border) == 0xff {
				border++
			}
			for border+finder < side && level(border+finder, border) == 0 {
				finder++
			}
			module := finder / 7 // The square in the corner is seven modules wide.
			if side > size || module < 3 || finder%7 != 0 || border != 4*module || side-2*border > mostModules*module {
				t.Fatalf("%d characters in %d pixels: the side is %d, the border %d and the corner %d", len(link), size, side, border, finder)
			}
			inside := code.Bounds().Inset(border)
			for i := range side * side {
				x, y := i%side, i/side
				if l := level(x, y); l != level(x-x%module, y-y%module) || l != 0xff && (l != 0 || !image.Pt(x, y).In(inside)) {
					t.Fatalf("%d characters in %d pixels: the level at %d, %d is %d", len(link), size, x, y, l)
				}
			}
			bitmap, _ := gozxing.NewBinaryBitmapFromImage(code)
			if read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil); err != nil || read.GetText() != link {
				t.Errorf("%d characters in %d pixels read %v, %v", len(link), size, read, err)
			}
		}
	}
}
