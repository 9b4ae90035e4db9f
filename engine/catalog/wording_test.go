package catalog_test

import (
	"errors"
	"slices"
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hair"
)

func TestWhoTheClientIsOnlyBreaksNearTies(t *testing.T) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		for _, face := range []string{"sand", "olive"} {
			for _, texture := range []hair.Texture{"", "1A", "4C"} {
				for request, cut := range map[string]string{"skin fade": "Quiff", "a pixie": "Pixie", "Princess Leia": "Space buns"} {
					if matches, err := c.Answer(catalog.Ask{Text: request, Face: face, Texture: texture, Top: 12}); err != nil || matches[0].Cut != cut {
						t.Errorf("%q for %s with %q hair offers %v, %v", request, face, texture, ids(matches), err)
					}
				}
			}
			for _, request := range []string{"something short", "something for the office"} {
				if matches, err := c.Answer(catalog.Ask{Text: request, Face: face, Top: 1}); err != nil || matches[0].Traits.Man != (face == "olive") {
					t.Errorf("%q for %s offers %v, %v", request, face, ids(matches), err)
				}
			}
		}
	})
}

func TestRoundaboutWording(t *testing.T) {
	const choppy = "cut~shag|wolf|mullet|jellyfish|asymmetric|bixie"
	findsFirst(t, map[string]string{
		"long wavy hair with big curls longer than shoulder length": "length~long;texture~^2|3A",
		"long with big loose curls":                                 "length~long;texture~^2|3A",
		"a short sided hairstyle with a clipper cut":                "length~short",
		"a clipper cut": "length~clipped",
		"hair that someone has cut themselves in a very weird way": choppy,
		"a bob, I don't think I want a fringe":                     "cut~bob|lob;fringe~none",
		"a DIY haircut":                                            choppy,
		"hair falling over one eye":                                "fringe~side-swept",
		"I don't want to lose any length":                          "length~long",
		"I used to have a mullet, now short":                       "cut!~mullet",
		"a mulit":                                                  "cut~mullet",
		"box brayds":                                               "cut~box braids",
	})
}

func TestOtherSubjectsGetAQuestion(t *testing.T) {
	for _, request := range []string{
		"where can I park", "something to eat", "do you do nails", "cut the music", "I like pizza", "strange weather today", "can I pay by card", "gorilla",
	} {
		if matches, err := learnt(t).Search(request, 3); !errors.Is(err, catalog.ErrNoMatch) {
			t.Errorf("%q offers %v, %v", request, ids(matches), err)
		}
	}
}

func TestOvertonesBesideAPlainWishNeverLeadToBlackHair(t *testing.T) {
	c := learnt(t)
	for _, text := range []string{"short gorilla hair", "weird ape hair", "long jungle hair", "crazy savage look", "long ghetto hair"} {
		matches, _ := c.Search(text, 3)
		for _, m := range matches {
			if slices.ContainsFunc(c.Cuts(), func(e catalog.Entry) bool { return e.Cut == m.Cut && e.Texture >= "4" }) {
				t.Errorf("%q finds %s", text, m.ID)
			}
		}
	}
}
