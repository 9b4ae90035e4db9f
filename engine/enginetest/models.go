package enginetest

import (
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/onnx"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

// Runtime loads ONNX Runtime.
func Runtime(t testing.TB) {
	t.Helper()
	cache, _ := setup.DefaultCache()
	library, err := cache.Library(setup.Runtime())
	if err != nil {
		Missing(t, "the model runtime that `salon setup` installs")
	}
	if err := onnx.Load(library); err != nil {
		t.Fatal(err)
	}
}

// Model loads ONNX Runtime and returns the folder of an installed model.
func Model(t testing.TB, model setup.Model) string {
	t.Helper()
	Runtime(t)
	cache, _ := setup.DefaultCache()
	folder, err := cache.Folder(model)
	if err != nil {
		Missing(t, "the "+model.Name+" that `salon setup` installs")
	}
	return folder
}

// SearchIndex returns the vectors that `salon setup` made of the built-in styles.
func SearchIndex() catalog.Shelf {
	cache, _ := setup.DefaultCache()
	return &store.Store{Dir: cache.Dir}
}

// SearchModel is Model for the sentence encoder.
func SearchModel(t testing.TB) string {
	t.Helper()
	return Model(t, setup.SearchModel())
}
