package look

import (
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// modelFor returns a model of the same sex as the recipe's on whom a curl type looks at home.
func (r Recipe) modelFor(texture hair.Texture) Model {
	family := texture[0] - '1'
	women := [...]string{"ivory sand pearl amber honey", "ivory honey amber pearl sand", "honey amber cocoa ivory", "cocoa ebony honey"}
	men := [...]string{"olive birch jade", "olive birch jade", "olive bronze birch", "bronze umber"}
	faces := strings.Fields(women[family])
	if head.IsMan(r.Model.Face) {
		faces = strings.Fields(men[family])
	}
	dice := geom.Dice(0)
	for _, letter := range r.Cut + string(texture) {
		dice = dice.For(int(letter))
	}
	pick := func(from []string, roll int32) string { return from[int(dice.Unit(roll)*float32(len(from)))%len(from)] }
	face := pick(faces, 0)
	colours := []string{"black", "dark brown", "chocolate"}
	switch face {
	case "ivory", "birch":
		colours = []string{"light brown", "honey blonde", "ash blonde", "copper", "auburn", "chocolate"}
	case "honey", "olive", "pearl":
		colours = []string{"dark brown", "chocolate", "light brown", "auburn"}
	}
	return Model{Face: face, Colour: pick(colours, 1)}
}
