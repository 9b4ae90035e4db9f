package look

import (
	"cmp"
	"strings"

	"digitalsalon/engine/hair"
)

// suffix returns what a choice adds to an ID, such as "-3b-shorter-no-fringe".
func (c Choice) suffix() string {
	return "-" + strings.ToLower(strings.ReplaceAll(strings.Join(c.Words(), " "), " ", "-"))
}

// Words returns a choice's changes in short, such as "3B", "shorter" and "no fringe".
func (c Choice) Words() (changes []string) {
	for way, word := range c {
		if word == "none" {
			word = "no"
		}
		if word == "taper" {
			changes = append(changes, word)
		} else if word != "" {
			changes = append(changes, word+[ways]string{ByFringe: " fringe", ByParting: " parting", ByFade: " fade"}[way])
		}
	}
	return changes
}

// stem returns the start of a variation's name. The recipe's own name serves only if
// it claims nothing that may vary, as "Wavy lob" does.
func (r Recipe) stem() string {
	if strings.HasPrefix(r.Name, r.Cut) && !strings.Contains(r.Name, " with ") || strings.Contains(r.Cut, " or ") {
		return r.Name
	}
	return r.Cut
}

// qualifier returns what a choice adds to the name of its cut, such as
// " on 3B curls with no fringe, shorter".
func (r Recipe) qualifier(c Choice) (name string) {
	if place, ok := tiePlaces[c[ByTie]]; ok {
		name += " " + place
	}
	if c[ByTexture] != "" {
		name += " on " + textureNoun(r.Texture)
	}
	var with []string
	if c[ByFringe] != "" {
		with = append(with, r.fringeNoun())
	}
	if c[ByParting] != "" {
		with = append(with, r.partingNoun())
	}
	if word := c[ByFade]; word != "" {
		with = append(with, cmp.Or(map[string]string{"none": "no fade", "taper": "a taper"}[word], "a "+word+" fade"))
	}
	if tendrils, ok := map[string]string{"tendrils": "tendrils", "sleek": "no tendrils"}[c[ByTie]]; ok {
		with = append(with, tendrils)
	}
	if len(with) > 0 {
		name += " with " + listed(with)
	}
	for _, word := range []string{c[BySize], c[ByLength]} {
		if word != "" {
			name += ", " + word
		}
	}
	return name
}

var tiePlaces = map[string]string{"top": "right on top", "crown": "at the crown", "back": "at the back", "nape": "at the nape"}

func textureNoun(t hair.Texture) string {
	return [...]string{"straight " + string(t) + " hair", string(t) + " waves", string(t) + " curls", string(t) + " coils"}[t[0]-'1']
}

func (r Recipe) fringeNoun() string {
	if r.Fringe.Kind == "" {
		return "no fringe"
	}
	return "a " + r.FringeName() + " fringe"
}

func (r Recipe) partingNoun() string {
	return "a " + strings.ReplaceAll(r.PartingName(), "-", " ") + " parting"
}

// listed joins phrases as in "a, b and c".
func listed(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}
