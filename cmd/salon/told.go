package main

import (
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
)

// toldFlags are what a client tells their stylist.
type toldFlags struct {
	Name      string `placeholder:"TEXT" help:"The client's first name."`
	Keep      string `placeholder:"TEXT" help:"What must not change."`
	CutNow    string `placeholder:"STYLE" help:"The style nearest to the client's present hair."`
	ColourNow string `placeholder:"TEXT" help:"Their present colour, such as \"light brown\" or \"level 5\"."`
	Dye       string `placeholder:"TEXT" help:"What their hair has had on it: ${dyes}."`
}

func (t toldFlags) told(styles *catalog.Catalog, client clientFlags) (hairfile.Client, error) {
	c := hairfile.Client{Name: strings.TrimSpace(t.Name), Keep: strings.TrimSpace(t.Keep)}
	if texture := hair.Texture(strings.ToUpper(client.Texture)); slices.Contains(hair.Textures(), texture) {
		c.Texture = texture // wear refuses any other.
	}
	if t.ColourNow != "" {
		colour, ok := hair.FindColour(t.ColourNow)
		if c.Colour = colour.Name; !ok {
			return c, fmt.Errorf("--colour-now is %.40q; give a shade such as \"light brown\" or \"level 5\"", t.ColourNow)
		}
	}
	if t.Dye != "" {
		i := slices.IndexFunc(card.Dyes(), func(dye string) bool { return strings.EqualFold(dye, t.Dye) })
		if i < 0 {
			return c, fmt.Errorf("--dye is %.40q; choose one of %q", t.Dye, card.Dyes())
		}
		c.Dye = card.Dyes()[i]
	}
	if t.CutNow != "" {
		style, err := styles.Find(t.CutNow)
		if err != nil {
			return c, fmt.Errorf("--cut-now: %w", err)
		}
		c.Hair = new(look.Of(style.Recipe))
	}
	return c, c.Check()
}
