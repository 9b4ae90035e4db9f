package look

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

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
