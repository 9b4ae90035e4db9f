package look

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

// Falls lists how far a style may fall, shortest first.
func Falls() []string { return []string{"clipped", "short", "ear", "chin", "shoulder", "long"} }

// ParseRecipe reads and checks a recipe file.
func ParseRecipe(id string, file []byte) (Recipe, error) {
	r := Recipe{ID: id}
	err := toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&r)
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		return r, fmt.Errorf("recipe %s, line %d: %s: %w", id, line, strings.Join(located.Key(), "."), located)
	}
	if err = cmp.Or(err, r.Check()); err != nil {
		return r, fmt.Errorf("recipe %s: %w", id, err)
	}
	return r, nil
}

// Check reports the first value that cannot be grown.
func (r Recipe) Check() error {
	if r.Version != RecipeVersion {
		return fmt.Errorf("version is %d, and this program reads version %d", r.Version, RecipeVersion)
	}
	if r.Name == "" || r.Cut == "" || r.Caption == "" {
		return errors.New("name, cut and caption are all needed")
	}
	if _, ok := hair.FindColour(r.Model.Colour); !ok {
		return fmt.Errorf("model.colour %q is not in the palette", r.Model.Colour)
	}
	const longest = 1200
	return cmp.Or(
		oneOf("falls", r.Falls, Falls()...),
		oneOf("texture", r.Texture, hair.Textures()...),
		within("strands", float32(r.Strands), 10000, 80000),
		oneOf("model.face", r.Model.Face, head.FaceIDs()...),
		within("length.front", r.Length.Front, 0, longest), within("length.top", r.Length.Top, 0, longest),
		within("length.crown", r.Length.Crown, 0, longest), within("length.sides", r.Length.Sides, 0, longest),
		within("length.back", r.Length.Back, 0, longest), within("length.nape", r.Length.Nape, 0, longest),
		oneOf("perimeter.at", r.Perimeter.At, "", "lobe", "lip", "chin", "shoulder"),
		within("perimeter.below", r.Perimeter.Below, -50, 400),
		within("perimeter.front_drop", r.Perimeter.FrontDrop, -150, 150),
		within("perimeter.soft", r.Perimeter.Soft, 0, 100),
		oneOf("fringe.kind", r.Fringe.Kind, "", "blunt", "choppy", "curtain", "side-swept"),
		within("fringe.above", r.Fringe.Above, -40, 45),
		oneOf("fade.height", r.Fade.Height, "", "taper", "low", "mid", "high"),
		within("fade.from", r.Fade.From, 0, 25), within("fade.to", r.Fade.To, 0, 50),
		oneOf("tie.at", r.Tie.At, "", "crown", "nape"), within("tie.tendrils", r.Tie.Tendrils, 0, 400),
		oneOf("finish.comb", r.Finish.Comb, "down", "forward", "back", "out"),
		within("finish.parting", r.Finish.Parting, -55, 55), within("finish.sweep", r.Finish.Sweep, -1, 1),
		within("finish.volume", r.Finish.Volume, 0, 80), within("finish.lift", r.Finish.Lift, 0, 80),
		within("finish.bend", r.Finish.Bend, -1, 1), within("finish.clump", r.Finish.Clump, 0, 1),
		within("finish.tousle", r.Finish.Tousle, 0, 1), within("finish.frizz", r.Finish.Frizz, 0, 1),
		within("finish.hold", r.Finish.Hold, 0, 1),
	)
}

func oneOf[T ~string](key string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s is %q; choose one of %q", key, value, allowed)
}

func within(key string, value, least, most float32) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %g; it must be from %g to %g", key, value, least, most)
}
