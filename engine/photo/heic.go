package photo

import (
	"errors"
	"image"
	"image/color"
	"io"
	"slices"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

var errNoHEIC = errors.New("this kiosk cannot open a HEIC until libheif1 is installed; send a screenshot of the photo instead")

func init() {
	for _, brand := range []string{"heic", "heix", "mif1"} {
		image.RegisterFormat("heic", "????ftyp"+brand, decodeHEIC, measureHEIC)
	}
}

// heif is the system's libheif. An error is a struct whose first field, its code, comes back as a number would.
type heif struct {
	newContext                         func() uintptr
	read                               func(context uintptr, file []byte, size int, options uintptr) int32
	primary                            func(context uintptr, handle *uintptr) int32
	width, height                      func(handle uintptr) int32
	decode                             func(handle uintptr, picture *uintptr, space, chroma int32, options uintptr) int32
	planeWidth, planeHeight            func(picture uintptr, channel int32) int32
	plane                              func(picture uintptr, channel int32, stride *int32) *byte
	freeContext, freeHandle, freeImage func(uintptr)
}

var libheif = sync.OnceValues(func() (*heif, error) {
	library, err := purego.Dlopen("libheif.so.1", purego.RTLD_NOW)
	if err != nil {
		return nil, errNoHEIC
	}
	var h heif
	for name, function := range map[string]any{
		"context_alloc": &h.newContext, "context_read_from_memory": &h.read, "context_get_primary_image_handle": &h.primary,
		"image_handle_get_width": &h.width, "image_handle_get_height": &h.height, "decode_image": &h.decode,
		"image_get_width": &h.planeWidth, "image_get_height": &h.planeHeight, "image_get_plane_readonly": &h.plane,
		"context_free": &h.freeContext, "image_handle_release": &h.freeHandle, "image_release": &h.freeImage,
	} {
		purego.RegisterLibFunc(function, library, "heif_"+name)
	}
	return &h, nil
})

// withHEIC calls use with a file's main picture.
func withHEIC(r io.Reader, use func(h *heif, handle uintptr) error) error {
	h, err := libheif()
	if err != nil {
		return err
	}
	file, err := io.ReadAll(r)
	context, handle := h.newContext(), uintptr(0)
	defer h.freeContext(context)
	if err != nil || h.read(context, file, len(file), 0) != 0 || h.primary(context, &handle) != 0 {
		return ErrDamaged
	}
	defer h.freeHandle(handle)
	return use(h, handle)
}

func measureHEIC(r io.Reader) (size image.Config, err error) {
	err = withHEIC(r, func(h *heif, handle uintptr) error {
		size = image.Config{ColorModel: color.NRGBAModel, Width: int(h.width(handle)), Height: int(h.height(handle))}
		return nil
	})
	return size, err
}

func decodeHEIC(r io.Reader) (decoded image.Image, err error) {
	const rgb, withAlpha, interleaved = 1, 11, 10
	err = withHEIC(r, func(h *heif, handle uintptr) error {
		var picture uintptr
		var stride int32
		if h.decode(handle, &picture, rgb, withAlpha, 0) != 0 {
			return ErrDamaged
		}
		defer h.freeImage(picture)
		whole, pixels := image.Rect(0, 0, int(h.planeWidth(picture, interleaved)), int(h.planeHeight(picture, interleaved))), h.plane(picture, interleaved, &stride)
		if pixels == nil || whole.Empty() {
			return ErrDamaged
		}
		decoded = &image.NRGBA{Pix: slices.Clone(unsafe.Slice(pixels, int(stride)*whole.Dy())), Stride: int(stride), Rect: whole}
		return nil
	})
	return decoded, err
}
