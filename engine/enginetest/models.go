package enginetest

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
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
	library, err := cache.RuntimeLibrary()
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

// TinyPortraitModels returns a folder of image models with random weights, which make pictures of 64×64. changes
// replaces some of its files with others from the portrait package's test data, or with "" removes them.
func TinyPortraitModels(t testing.TB, changes map[string]string) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	data, folder := filepath.Join(source, "../../portrait/testdata"), t.TempDir()
	err := os.CopyFS(folder, os.DirFS(filepath.Join(data, "tiny")))
	for name, other := range changes {
		if err = errors.Join(err, os.Remove(filepath.Join(folder, name))); other != "" {
			file, unread := os.ReadFile(filepath.Join(data, other))
			err = errors.Join(err, unread, os.WriteFile(filepath.Join(folder, name), file, 0o600))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}
