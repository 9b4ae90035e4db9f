// Package phototest gives tests the photo models, and our own renders to stand in for photos.
package phototest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/engine/vision"
	"digitalsalon/provisioning/setup"
)

// Faces loads the face models.
func Faces(t testing.TB) *vision.Faces {
	t.Helper()
	enginetest.Runtime(t)
	cache, _ := setup.DefaultCache()
	modules, err := cache.Open(setup.FaceModels())
	if err != nil {
		enginetest.Missing(t, "the face models that `salon setup` installs")
	}
	faces, err := vision.OpenFaces(modules)
	if err != nil {
		t.Fatal(err)
	}
	return faces
}

// Encoder loads the photo model.
func Encoder(t testing.TB) *vision.Encoder {
	t.Helper()
	encoder, err := vision.OpenEncoder(enginetest.Model(t, setup.PhotoModel()), 2)
	if err != nil {
		t.Fatal(err)
	}
	return encoder
}

// Of returns a picture of a built-in style, with any changes to its look.
func Of(t testing.TB, id string, change func(*look.Look)) *image.RGBA {
	t.Helper()
	style, err := enginetest.Catalog(t).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	l := look.Of(style.Recipe)
	if change != nil {
		change(&l)
	}
	rest, err := studio.Grow(enginetest.RealHeads(t), l)
	if err != nil {
		t.Fatal(err)
	}
	scene, picture := render.AtRest(rest.Subject, 0, image.Pt(480, 600)), new(image.RGBA)
	render.Copy(picture, render.NewRenderer(kernel.Fastest()).Draw(&scene, render.Quality{Points: 600_000, ShadowCell: 0.0055}))
	return picture
}

// JPEG packs a picture as a phone does, with an orientation and some text in its EXIF data.
func JPEG(picture image.Image, orientation uint16, text string) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	tags, _ := binary.Append([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08"), binary.BigEndian, []uint16{1, 0x112, 3, 0, 1, orientation, 0, 0, 0})
	tags = append(tags, text...)
	return slices.Concat([]byte{0xff, 0xd8, 0xff, 0xe1}, binary.BigEndian.AppendUint16(nil, uint16(len(tags)+2)), tags, file.Bytes()[2:])
}
