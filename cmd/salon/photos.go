package main

import (
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"sync"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/photo"
	"digitalsalon/engine/vision"
	"digitalsalon/kiosk/visit"
	"digitalsalon/provisioning/setup"
)

// photos fails unless the face models are installed.
var photos = sync.OnceValues(func() (*visit.Photos, error) {
	cache, err := setup.DefaultCache()
	var modules fs.FS
	if err == nil {
		modules, err = cache.Open(setup.FaceModels())
	}
	if err != nil {
		return nil, err
	}
	return visit.NewPhotos(heads(), func() (*vision.Faces, error) {
		if err := cache.LoadRuntime(); err != nil {
			return nil, err
		}
		return vision.OpenFaces(modules)
	}, func() (*vision.Encoder, error) {
		folder, err := modelFolder(setup.PhotoModel(), "")
		if err != nil {
			return nil, err
		}
		return vision.OpenEncoder(folder, min(runtime.NumCPU(), 4))
	}), nil
})

// fromPhoto makes something of the one person in a file. With no file it returns nothing.
func fromPhoto[T any](path string, selfie bool, make func(visit.Sitter) (T, error)) (made T, err error) {
	if path == "" {
		return made, nil
	}
	models, err := photos()
	if err != nil {
		return made, err
	}
	go models.Warm(selfie)
	file, err := os.Open(path)
	if err != nil {
		return made, err
	}
	defer file.Close()
	var sitter visit.Sitter
	picture, err := photo.Read(file)
	if err == nil {
		sitter, err = models.Find(picture)
	}
	if err == nil {
		made, err = make(sitter)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return made, err
}

func haircutIn(path string) (catalog.Seen, error) {
	return fromPhoto(path, false, func(s visit.Sitter) (catalog.Seen, error) { return s.Haircut(false) })
}

func likenessIn(path string) (*head.Likeness, error) {
	return fromPhoto(path, true, visit.Sitter.Likeness)
}
