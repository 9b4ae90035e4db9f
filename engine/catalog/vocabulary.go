package catalog

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"
)

// synonyms maps what clients say to the word that captions use.
var synonyms = stemmed(map[string]string{
	"fringe":   "bang bangs",
	"curly":    "curl curls spirals",
	"wavy":     "wave waves",
	"coily":    "coil coils kinky 4a 4b 4c",
	"afro":     "fro",
	"ponytail": "pony tail tails pigtails",
	"men":      "man male guy guys boy masculine mens gents",
	"feminine": "woman women female girl lady ladies womens",
	"shoulder": "collarbone collarbones",
	"chin":     "jaw jawline neck",
	"shaved":   "bald",
	"clipper":  "guard",
	"messy":    "undone",
})

var stopWords = strings.Fields(`a an the i id im me my we you it its is be to of in on at for with or as that this some something
	anything like want would please can could have get give make show find try do very really too just only bit little hair
	hairstyle haircut style look cut length than about from into has are so more down`)

func stemmed(groups map[string]string) map[string]string {
	table := map[string]string{}
	for word, others := range groups {
		for other := range strings.FieldsSeq(others) {
			table[english.Stem(other, false)] = english.Stem(word, false)
		}
	}
	return table
}

// termOf returns the form of a word that is indexed, or "" for one that says nothing.
func termOf(word string) string {
	if slices.Contains(stopWords, word) {
		return ""
	}
	stem := english.Stem(word, false)
	if usual, ok := synonyms[stem]; ok {
		return usual
	}
	return stem
}

// traits returns how well a style answers each word for a length, a texture or a
// fringe, from -1 to 1. These come from its fields, as a caption's "long" may be
// about anything.
func traits(s Style) map[string]float64 {
	byLength := func(clipped, short, ear, chin, shoulder, long float64) float64 {
		return map[string]float64{"clipped": clipped, "short": short, "ear": ear, "chin": chin, "shoulder": shoulder, "long": long}[s.Length]
	}
	byFamily := func(straight, wavy, curly, coily float64) float64 {
		return map[string]float64{"straight": straight, "wavy": wavy, "curly": curly, "coily": coily}[s.Texture.Family()]
	}
	fringe := 0.7
	if s.Fringe == "none" {
		fringe = -0.7
	}
	return map[string]float64{
		termOf("short"):    byLength(0.8, 1, 0.8, 0.3, -0.6, -1),
		termOf("chin"):     byLength(-1, -0.6, 0.2, 1, 0.2, -0.6),
		termOf("medium"):   byLength(-1, -0.6, 0.1, 0.7, 1, -0.3),
		termOf("shoulder"): byLength(-1, -1, -0.6, 0.1, 1, 0.1),
		termOf("long"):     byLength(-1, -1, -0.8, -0.5, 0.2, 1),
		termOf("straight"): byFamily(1, -0.4, -1, -1),
		termOf("wavy"):     byFamily(-0.6, 1, 0, -0.8),
		termOf("curly"):    byFamily(-1, -0.2, 1.2, 0.5),
		termOf("coily"):    byFamily(-1, -0.8, 0.2, 1.2),
		termOf("fringe"):   fringe,
	}
}
