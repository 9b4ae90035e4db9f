// Package fit turns strands from a file into a style. It finds where the head was
// among them, boils them down to guides and describes the result.
// docs/strand-files.md gives the method. Start at Style.
package fit

import (
	"cmp"
	"fmt"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/strands"
)

// Options overrule what would be worked out. The zero value leaves it all.
type Options struct {
	Unit      Unit
	Up, Front Axis
	Mirror    bool // swaps left and right, for a file from a left-handed program
}

// Style returns the recipe of a file's hair, and how it was seated.
func Style(heads *head.Source, file *strands.File, options Options) (look.Recipe, Seating, error) {
	r := look.Recipe{
		Version: look.RecipeVersion, Model: modelOf(file),
		Finish: look.Finish{Comb: "down", Frizz: 0.15, Hold: 0.2},
	}
	h, err := heads.Head(look.Of(r).Person())
	if err != nil {
		return r, Seating{}, err
	}
	seating, err := seat(h, file, options)
	if err != nil {
		return r, seating, err
	}
	seated := seating.apply(h, file.Sample)
	if len(seated) == 0 {
		return r, seating, errNoHair
	}
	for count := look.MaxGuides; ; count = count * 2 / 3 {
		guides := guidesOf(seated, count)
		r.Texture = cmp.Or(file.Label.Texture, textureOf(guides))
		restoreLength(guides, file.Label.Length)
		if r.Imported.Guides, err = look.PackGuides(guides, r.Texture); err == nil {
			r.Strands = strandsFor(guides)
			return r, seating, nil
		} else if count < look.MaxGuides/8 {
			return r, seating, fmt.Errorf("the hair cannot be stored: it %w", err)
		}
	}
}

// FromLook returns a recipe that grows as a look does, with its cuts.
func FromLook(l look.Look) (look.Recipe, error) {
	r := l.Recipe
	r.Version, r.Model = look.RecipeVersion, look.Model{Face: l.Face, Shape: l.Shape, Skin: l.Skin, Colour: l.Shade().String()}
	if _, known := hair.FindColour(r.Model.Colour); !known {
		r.Model.Colour = nearestShade(l.Shade().Albedo())
	}
	earlier, err := r.Imported.Cuts.Unpack()
	if err == nil {
		r.Imported.Cuts, err = look.PackCuts(append(earlier, l.Edits...))
	}
	if err != nil {
		return r, fmt.Errorf("the list of cuts %w", err)
	}
	return r, nil
}

// Describe names a recipe that came from Style or FromLook, and gives it the length
// and the caption that its hair has when grown. An uncut recipe keeps its caption.
func Describe(heads *head.Source, r look.Recipe, title Title) (look.Recipe, error) {
	l := look.Of(r)
	h, err := heads.Head(l.Person())
	if err != nil {
		return r, err
	}
	r = describe(r, h, groom.Grow(h, l, groom.Density{}).After(nil))
	r.ID, r.Name, r.Cut, r.Caption = title.ID, title.Name, cmp.Or(r.Cut, title.Name), title.before(r.Caption)
	return r, nil
}

func modelOf(file *strands.File) look.Model {
	m := look.Model{Face: head.FaceIDs()[0], Colour: "chocolate"}
	if slices.Contains(head.FaceIDs(), file.Label.Face) {
		m.Face = file.Label.Face
	}
	// Black, white and grey are what programs write when nobody chose.
	if _, known := hair.FindColour(file.Label.Colour); known {
		m.Colour = file.Label.Colour
	} else if c := file.Colour; c.X != c.Y || c.Y != c.Z {
		m.Colour = nearestShade(c.Max(geom.Vec3{}))
	}
	return m
}

func nearestShade(albedo geom.Vec3) string {
	unlike := func(c hair.Colour) float32 { return c.Albedo().Sqrt().Dist(albedo.Sqrt()) }
	return slices.MinFunc(hair.Palette(), func(a, b hair.Colour) int { return cmp.Compare(unlike(a), unlike(b)) }).Name
}
