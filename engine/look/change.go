package look

import (
	"cmp"

	"digitalsalon/engine/hair"
)

// Change is an edit to the recipe. docs/tools.md lists the keys and their words.
type Change struct {
	Key string `json:"key"`
	To  string `json:"to"`
}

// Worn returns the recipe after the changes.
func (l Look) Worn() Recipe { return l.Recipe }

// Chosen returns the word that a key of a Change has at present.
func (l Look) Chosen(key string) string {
	r := l.Worn()
	return map[string]string{"fringe": r.FringeName(), "parting": r.PartingName(), "fade": r.FadeName(), "set": cmp.Or(r.Set.Kind, "natural"), "tie": cmp.Or(r.Tie.At, "none")}[key]
}

// On returns the look, with its edits, on another curl type.
func (l Look) On(texture hair.Texture) Look {
	l.Recipe = l.Recipe.On(texture)
	return l
}
