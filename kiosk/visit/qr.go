package visit

import (
	"image"

	"github.com/skip2/go-qrcode"
)

// QRCode returns a link as black on white, with its quiet border of four modules
// and whole pixels for each, no wider than size.
func QRCode(url string, size int) (image.Image, error) {
	code, err := qrcode.New(url, qrcode.Medium)
	if err != nil {
		return nil, err
	}
	return code.Image(-max(size/len(code.Bitmap()), 1)), nil
}
