package main

import (
	"digitalsalon/provisioning/setup"
)

// modelFolder loads ONNX Runtime, and returns the folder that the user chose or else that of an installed model.
func modelFolder(model setup.Model, chosen string) (string, error) {
	cache, err := setup.DefaultCache()
	if err != nil {
		return "", err
	}
	if chosen == "" {
		if chosen, err = cache.Folder(model); err != nil {
			return "", err
		}
	}
	return chosen, cache.LoadRuntime()
}
