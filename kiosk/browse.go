package kiosk

import (
	"cmp"
	"slices"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/words"
)

// filter narrows the catalogue.
type filter struct {
	chosen [len(facets)]string // "" for any
	open   string              // the facet whose choices are on show
	found  []catalog.Entry     // nil until they are worked out
}

const curlFacet = 1

var facets = [...]struct {
	name    string
	choices []string
	of      func(*catalog.Entry) string
}{
	{"Length", []string{"Clipped", "Short", "Chin", "Shoulder", "Long"}, func(e *catalog.Entry) string {
		return words.Capitalised(either(e.Length == "ear", "short", e.Length))
	}},
	{"Curl", []string{"Straight", "Wavy", "Curly", "Coily"}, func(e *catalog.Entry) string {
		return []string{"Straight", "Wavy", "Curly", "Coily"}[e.Traits.Curl]
	}},
	{"Fringe", []string{"With a fringe", "No fringe"}, func(e *catalog.Entry) string {
		return either(e.Fringe == "none", "No fringe", "With a fringe")
	}},
	{"Kind", []string{"Loose", "Faded", "Braids, locs", "Tied up"}, func(e *catalog.Entry) string {
		switch {
		case e.Traits.Braided:
			return "Braids, locs"
		case e.Traits.Tie != "":
			return "Tied up"
		case e.Traits.Fade != "none":
			return "Faded"
		}
		return "Loose"
	}},
}

// filtered returns, for each cut, the plainest of its styles that passes the filter.
// Cuts that pass as they are come first.
func (a *App) filtered() []catalog.Entry {
	if a.filter.found != nil {
		return a.filter.found
	}
	found, styles, taken := []catalog.Entry{}, a.salon.Catalog.Styles(), false
	for i := range styles {
		e, passes := &styles[i], true
		taken = taken && e.Choice.Changes() > 0
		for k, facet := range facets {
			passes = passes && !taken && (a.filter.chosen[k] == "" || facet.of(e) == a.filter.chosen[k])
		}
		if passes {
			found, taken = append(found, *e), true
		}
	}
	place := map[string]int{}
	for i, e := range a.showcase {
		place[e.Cut] = i - len(a.showcase)
	}
	slices.SortStableFunc(found, func(x, y catalog.Entry) int {
		return cmp.Or(x.Choice.Changes()-y.Choice.Changes(), place[x.Cut]-place[y.Cut])
	})
	a.filter.found = found
	return found
}

// browseScreen is the whole catalogue: to choose from, or to find the cut that the client has.
func (a *App) browseScreen(p pane) {
	head, f := flow{pane: p}, &a.filter
	if a.screen == Nearest && !a.lowReach {
		p.tony(head.next(76), "Which of these is nearest to your hair as it is now?")
	}
	var buttons []option
	for k, facet := range facets {
		if f.open == facet.name {
			buttons = nil
			for _, choice := range append([]string{""}, facet.choices...) {
				buttons = append(buttons, option{label: cmp.Or(choice, "Any"), on: choice == f.chosen[k], tap: func() {
					f.chosen[k], f.open, f.found, a.scroll = choice, "", nil, scroll{}
				}})
			}
			break
		}
		buttons = append(buttons, option{name: facet.name, label: cmp.Or(f.chosen[k], facet.name), icon: "below", on: f.chosen[k] != "", tap: func() { f.open = facet.name }})
	}
	head.chips(len(buttons), buttons...)

	foot := a.body(p, head.y, func(f *flow) {
		const columns, caption = 4, 72
		styles := a.filtered()
		if len(styles) == 0 {
			f.note("No cut has all of those. Set one of them back to Any.")
		}
		// Only the rows in sight are worth making.
		pitch := (f.w-gap*(columns-1))/columns*1.15 + caption + gap
		for row := range slices.Chunk(styles, columns) {
			if !f.inSight(box{0, f.y, f.w, pitch}) {
				f.y += pitch
				continue
			}
			var tiles []option
			for _, e := range row {
				tiles = append(tiles, a.styleOption(catalog.Match{Entry: e, OwnCurl: a.filter.chosen[curlFacet] == ""}, ""))
			}
			f.tiles(columns, 1.15, caption, tiles...)
		}
	})
	if a.screen == Browse {
		a.onward(p, foot)
		return
	}
	p.pill(foot, "", "This is nearest", accent, func() {
		a.goTo(Mine)
		a.tony = "Make each part as long as yours is, worn dry."
	})
}
