// Command photos reports how often search by photo gets length and curl right. Its argument is a table with tabs, whose
// first line names the columns file, length and curl. Files are relative to it.
package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/photo"
	"digitalsalon/engine/vision"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	cache := must(setup.DefaultCache())
	must(0, cache.LoadRuntime())
	faces := must(vision.OpenFaces(must(cache.Open(setup.FaceModels()))))
	encoder := must(vision.OpenEncoder(must(cache.Folder(setup.PhotoModel())), runtime.NumCPU()))
	styles := must(catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths, Storage: &store.Store{Dir: cache.Dir}, Warn: func(error) {}}))

	table := csv.NewReader(must(os.Open(os.Args[1])))
	table.Comma, table.LazyQuotes = '\t', true
	rows := must(table.ReadAll())
	tallies := map[string]*[3]int{"length": {}, "curl": {}} // labelled; right first; right among three
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		picture := vision.NewPhoto(must(photo.Read(must(os.Open(filepath.Join(filepath.Dir(os.Args[1]), cell("file")))))))
		matches := must(styles.Answer(catalog.Ask{Seen: must(encoder.See(picture, must(faces.Find(picture)), true)), Top: 3}))
		fmt.Println(cell("file"), cell("length"), cell("curl"), "->", matches[0].ID, matches[1].ID, matches[2].ID)
		for field, tally := range tallies {
			place := slices.IndexFunc(matches, func(m catalog.Match) bool {
				value := map[string]string{"length": m.Sight().Length, "curl": m.Sight().Curl}[field]
				return cmp.Or(map[string]string{"clipped": "shaved", "ear": "short"}[value], value) == cell(field)
			})
			for i, counts := range [...]bool{true, place == 0, place >= 0} {
				if counts && cell(field) != "unknown" {
					tally[i]++
				}
			}
		}
	}
	for field, t := range tallies {
		fmt.Printf("%s: of %d, %d right first and %d among three\n", field, t[0], t[1], t[2])
	}
}
