// Package photo reads the pictures that clients bring. What it returns is pixels alone: upright, opaque, of a
// working size, and with nothing else of the file. Start at Read.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // These register their formats.
	_ "image/png"
	"io"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp"
)

const (
	// MaxBytes is the largest file that is read.
	MaxBytes = 100 << 20
	// MaxPixels takes in the sensors that are sold as 50 megapixels.
	MaxPixels = 52_000_000
	leastSide = 64
)

// The errors of a file that is no photo to use.
var (
	ErrFormat  = errors.New("that is not a photo that I can open; use a JPEG, PNG, WebP or HEIC")
	ErrDamaged = errors.New("that photo is damaged, or was cut short; try it again, or another")
	ErrHeavy   = fmt.Errorf("that file is over %d MB; use a smaller copy", MaxBytes>>20)
)

// Read decodes a photo.
func Read(r io.Reader) (*image.RGBA, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	} else if len(file) > MaxBytes {
		return nil, ErrHeavy
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	kind, known := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "heic": imagemeta.HEIF}[format]
	switch {
	case !known:
		return nil, ErrFormat
	case errors.Is(err, errNoHEIC):
		return nil, err
	case err != nil:
		return nil, ErrDamaged
	case size.Width*size.Height > MaxPixels:
		return nil, fmt.Errorf("that photo has %d megapixels, and I take up to 50; use a smaller copy", size.Width*size.Height/1e6)
	case min(size.Width, size.Height) < leastSide:
		return nil, fmt.Errorf("that picture is only %d by %d pixels; use a larger one", size.Width, size.Height)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, ErrDamaged
	}
	return Upright(picture, orientationOf(file, kind)), nil
}

// orientationOf returns EXIF's orientation, or 1 if there is none to heed.
func orientationOf(file []byte, format imagemeta.ImageFormat) Orientation {
	orientation := AsItIs
	// A phone's HEIC also says it in boxes of its own, which the decoder has heeded.
	if boxes, _, _ := bytes.Cut(file, []byte("mdat")); format == imagemeta.HEIF && (bytes.Contains(boxes, []byte("irot")) || bytes.Contains(boxes, []byte("imir"))) {
		return orientation
	}
	_, _ = imagemeta.Decode(imagemeta.Options{ // A photo with damaged tags still shows.
		R: bytes.NewReader(file), ImageFormat: format, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" && value >= 1 && value <= 8 {
				orientation = Orientation(value)
				return imagemeta.ErrStopWalking
			}
			return nil
		},
	})
	return orientation
}
