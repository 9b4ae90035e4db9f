package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/fit"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/strands"
	"digitalsalon/store"
)

type importCommand struct {
	File    string   `arg:"" help:"A .hair, .data, .tfx, .obj or .usda file of strands, or a handoff .glb."`
	Name    string   `required:"" help:"What to call the style."`
	Caption string   `placeholder:"TEXT" help:"Words for search, beside those measured on the hair."`
	Units   fit.Unit `placeholder:"UNIT" help:"The file's m, cm, mm, dm, in or ft, or the metres in one unit (default worked out)."`
	Up      axisFlag `placeholder:"AXIS" help:"The file's x, y, z, -x, -y or -z that points up (default worked out)."`
	Front   axisFlag `placeholder:"AXIS" help:"The axis that the face looks along (default worked out)."`
	Mirror  bool     `help:"Swap left and right."`
	Replace bool     `help:"Replace this salon's own style of that name."`
}

// axisFlag takes a value such as -z, which would otherwise pass for a flag.
type axisFlag struct{ fit.Axis }

func (a *axisFlag) Decode(ctx *kong.DecodeContext) error {
	return a.UnmarshalText([]byte(ctx.Scan.Pop().String()))
}

type importResult struct {
	Style   catalog.Style `json:"style"`
	Recipe  string        `json:"recipe"`
	Strands int           `json:"strands"`
	Points  int           `json:"points"`
	Seating *fit.Seating  `json:"seating,omitempty"`
}

func (c *importCommand) Run(g *globals) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	title, err := fit.NewTitle(c.Name, c.Caption)
	if err != nil {
		return err
	}
	data, faces := openStore(settings), heads()
	if err := c.checkFree(g, data, title); err != nil {
		return err
	}
	recipe, result, err := c.read(faces)
	if err != nil {
		return err
	}
	if recipe, err = fit.Describe(faces, recipe, title); err != nil {
		return err
	}
	file, err := recipe.File()
	if err != nil {
		return err
	}
	if err := data.SaveRecipe(recipe.ID, file, c.Replace); errors.Is(err, fs.ErrExist) {
		return errTaken(title.ID)
	} else if err != nil {
		return err
	}
	result.Style, result.Recipe = catalog.StyleOf(recipe), data.RecipePath(recipe.ID)
	if s := result.Seating; s != nil && s.Doubt != "" {
		warn(fmt.Errorf("%s: %s", c.File, s.Doubt))
	}
	return g.print(result, result.print)
}

func errTaken(id string) error {
	return fmt.Errorf("this salon already has a style with the id %q; choose another --name, or pass --replace", id)
}

// checkFree refuses a name by which another style is already found.
func (c *importCommand) checkFree(g *globals, data *store.Store, title fit.Title) error {
	_, missing := os.Lstat(data.RecipePath(title.ID))
	if missing == nil && !c.Replace {
		return errTaken(title.ID)
	}
	styles, err := g.catalog()
	if err != nil {
		return err
	}
	for _, name := range []string{title.ID, title.Name} {
		if other, err := styles.Find(name); err == nil && (other.ID != title.ID || missing != nil) {
			return fmt.Errorf("%q already names the style %s; choose another --name", name, other.ID)
		}
	}
	return nil
}

func (c *importCommand) read(faces *head.Source) (look.Recipe, importResult, error) {
	options := fit.Options{Unit: c.Units, Up: c.Up.Axis, Front: c.Front.Axis, Mirror: c.Mirror}
	if !strands.Reads(c.File) {
		handoff, err := openHandoff(c.File)
		if err == nil && options != (fit.Options{}) {
			err = errors.New("a handoff is already on a head, so --units, --up, --front and --mirror do not apply")
		}
		recipe, unfit := fit.FromLook(handoff.Look)
		return recipe, importResult{Strands: handoff.Strands, Points: handoff.Points}, cmp.Or(err, unfit)
	}
	file, err := strands.Open(c.File)
	if err != nil {
		return look.Recipe{}, importResult{}, err
	}
	recipe, seating, err := fit.Style(faces, file, options)
	if err != nil {
		err = fmt.Errorf("%s: %w", c.File, err)
	}
	return recipe, importResult{Strands: file.Strands, Points: file.Points, Seating: &seating}, err
}

// openHandoff is for a file that is not named as a strand file is.
func openHandoff(path string) (hairfile.Contents, error) {
	contents, err := hairfile.Open(path)
	if errors.Is(err, hairfile.ErrNotGLB) && !strings.EqualFold(filepath.Ext(path), ".glb") {
		err = fmt.Errorf("%w, and its name does not end in .hair, .data, .tfx, .obj or .usda", err)
	}
	return contents, err
}

func (r importResult) print() {
	fmt.Printf("Read %d strands with %d points.\n", r.Strands, r.Points)
	if s := r.Seating; s != nil {
		order := either(s.TipFirst, "tip", "root")
		fmt.Printf("Seated with --units %v --up %s --front %s, %s first. Its roots were about %g mm from the scalp.\n", s.Unit, s.Up, s.Front, order, s.Gap)
		if s.Resized < 0.995 || s.Resized > 1.005 {
			fmt.Printf("It was resized to %.0f%% to fit the head.\n", 100*s.Resized)
		}
	}
	fmt.Printf("%s\nSaved as %s\nTo see it, run: salon render %s --view portrait --out look.png\n", r.Style.Caption, r.Recipe, r.Style.ID)
}
