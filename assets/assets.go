// Package assets embeds the recipes and the files of the stylist's page.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed recipes/*.toml
var recipes embed.FS

// Recipes returns the folder of built-in recipe files.
func Recipes() fs.FS {
	folder, err := fs.Sub(recipes, "recipes")
	if err != nil {
		panic(err) // The name is a valid path.
	}
	return folder
}

// Lengths says where each built-in style falls. `make lengths` writes it.
//
//go:embed lengths.txt
var Lengths string

// Vocabulary says what clients' words ask of a style.
//
//go:embed vocabulary.toml
var Vocabulary []byte
