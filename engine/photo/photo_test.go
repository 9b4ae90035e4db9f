package photo_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/phototest"
	"digitalsalon/engine/photo"
)

// corners says which of a picture's are red: its top left, top right, bottom left and bottom right.
func corners(p *image.RGBA) (red string) {
	for i, name := range []string{"top left", "top right", "bottom left", "bottom right"} {
		if c := p.RGBAAt(p.Rect.Dx()*(1+i%2*6)/8, p.Rect.Dy()*(1+i/2*6)/8); c.R > 200 && c.G < 60 {
			red += name
		}
	}
	return red
}

func flag(width, height int) *image.NRGBA {
	p := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width / 2 * (height / 2) {
		p.Set(i%(width/2), i/(width/2), color.RGBA{255, 0, 0, 255})
	}
	return p
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	// Where EXIF says that the first stored pixel is seen.
	for i, want := range []string{"top left", "top left", "top right", "bottom right", "bottom left", "top left", "top right", "bottom right", "bottom left", "top left"} {
		p, err := photo.Read(bytes.NewReader(phototest.JPEG(flag(128, 96), uint16(i), "")))
		if turned := i >= 5 && i <= 8; err != nil || corners(p) != want || (p.Rect.Dx() == 96) != turned {
			t.Errorf("orientation %d: %v, with red at the %s", i, err, corners(p))
		}
	}
}

func TestEachFormatIsTurnedOnce(t *testing.T) {
	for _, name := range []string{"turned.png", "turned.webp", "turned.heic", "exif-only.heic"} {
		file, _ := os.ReadFile("testdata/" + name)
		if p, err := photo.Read(bytes.NewReader(file)); err != nil && strings.Contains(err.Error(), "libheif1") {
			enginetest.Missing(t, "libheif")
		} else if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if corners(p) != "top right" || p.Rect.Size() != image.Pt(96, 128) {
			t.Errorf("%s is %v, with red at the %s", name, p.Rect, corners(p))
		}
	}
}

func TestALargePictureShrinksAndWhatIsClearIsWhite(t *testing.T) {
	p := photo.Upright(flag(5400, 300), photo.AsItIs)
	if p.Rect.Size() != image.Pt(1800, 100) || corners(p) != "top left" || p.RGBAAt(1799, 99) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("it is %v, with red at the %s and %v", p.Rect, corners(p), p.RGBAAt(1799, 99))
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { return len(p), nil }

func TestWhatIsNoPhotoIsNamed(t *testing.T) {
	var animation, tiny bytes.Buffer
	_, _ = gif.Encode(&animation, flag(99, 99), nil), png.Encode(&tiny, flag(20, 900))
	whole := phototest.JPEG(flag(128, 96), 1, "")
	vast := bytes.Clone(whole)
	binary.BigEndian.PutUint32(vast[bytes.Index(vast, []byte{0xff, 0xc0})+5:], 9000<<16|12000)
	for want, files := range map[string][]io.Reader{
		"use a JPEG":     {strings.NewReader(""), strings.NewReader("%PDF-1.7"), &animation},
		"cut short":      {bytes.NewReader(whole[:len(whole)-200]), bytes.NewReader(whole[:40])},
		"108 megapixels": {bytes.NewReader(vast)},
		"only 20 by 900": {&tiny},
		"over 100 MB":    {zeros{}},
	} {
		for _, file := range files {
			if _, err := photo.Read(file); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(phototest.JPEG(flag(64, 64), 6, ""))
	for _, name := range []string{"turned.png", "turned.webp", "turned.heic"} {
		file, _ := os.ReadFile("testdata/" + name)
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := photo.Read(bytes.NewReader(file)); err == nil && (p.Rect.Empty() || !p.Opaque()) {
			t.Errorf("it gives %v", p.Rect)
		}
	})
}
