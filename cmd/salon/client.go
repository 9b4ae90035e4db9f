package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
)

// clientFlags put a style on someone other than its model.
type clientFlags struct {
	Face      string `placeholder:"ID" help:"One of ${faces}."`
	Selfie    string `placeholder:"FILE" help:"A photo of the client, whose face goes on the head."`
	FaceShape string `placeholder:"SHAPE" help:"One of ${shapes} (default the face's own)."`
	Skin      *int   `placeholder:"N" help:"Skin tone, from 1, the palest, to 10 (default the face's own)."`
	Colour    string `placeholder:"TEXT" help:"Such as \"level 7 copper\" or \"dark brown with caramel balayage\"."`
	Texture   string `placeholder:"TYPE" help:"Curl type, from 1A to 4C."`
	Thickness string `placeholder:"WORD" help:"Of single hairs: ${thicknesses} (default medium)."`
	Hairline  string `placeholder:"WORD" help:"One of ${hairlines} (default the face's own)."`
	Beard     string `placeholder:"SHAPE" help:"One of ${beards}."`
}

// clientHelp fills in the lists in the flags' help.
func clientHelp() map[string]string {
	var backdrops []string
	for _, backdrop := range render.Backdrops() {
		backdrops = append(backdrops, backdrop.Name())
	}
	return map[string]string{
		"backdrops": strings.Join(backdrops, ", "),
		"dyes":      strings.ToLower(strings.Join(card.Dyes(), ", ")), "faces": strings.Join(head.FaceIDs(), ", "), "shapes": strings.Join(head.Shapes(), ", "),
		"thicknesses": strings.Join(look.Thicknesses(), ", "), "hairlines": strings.Join(look.Hairlines()[1:], ", "), "beards": strings.Join(look.Beards(), ", "),
	}
}

// wear returns a look on the client.
func (c clientFlags) wear(l look.Look) (look.Look, error) {
	if c.Face != "" {
		l.Face, l.Shape, l.Skin, l.Likeness = strings.ToLower(c.Face), "", 0, nil
	}
	if own, err := likenessIn(c.Selfie); err != nil {
		return l, err
	} else if own != nil {
		l.Likeness, l.Skin = own, 0
	}
	if c.FaceShape != "" {
		l.Shape = strings.ToLower(c.FaceShape)
	}
	if c.Skin != nil {
		if l.Skin = *c.Skin; l.Skin < 1 || l.Skin > head.SkinTones {
			return l, fmt.Errorf("--skin is %d; choose 1, the palest, to %d", l.Skin, head.SkinTones)
		}
	}
	if texture := hair.Texture(strings.ToUpper(c.Texture)); texture != "" {
		if !slices.Contains(hair.Textures(), texture) {
			return l, fmt.Errorf("--texture is %.40q; choose a curl type from 1A to 4C", c.Texture)
		}
		l.Recipe = l.Recipe.On(texture)
	}
	if c.Colour != "" {
		order, err := hair.ParseOrder(c.Colour)
		if err != nil {
			return l, fmt.Errorf("--colour: %w", err)
		}
		if colour := order.On(l.Shade()); len(l.Edits) == 0 {
			l.Colour = colour
		} else {
			l = l.With(look.Edit{Colour: &colour})
		}
	}
	l.Thickness, l.Hairline = cmp.Or(strings.ToLower(c.Thickness), l.Thickness), cmp.Or(strings.ToLower(c.Hairline), l.Hairline)
	if beard := strings.ToLower(c.Beard); beard != "" && beard != l.Beard() {
		l = l.With(look.Beard(beard))
	}
	return l, l.Check()
}
