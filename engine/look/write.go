package look

import (
	"maps"
	"reflect"

	"github.com/pelletier/go-toml/v2"
)

// File returns the recipe as a file that ParseRecipe reads back. Keys that are 0 or
// none are left out.
func (r Recipe) File() ([]byte, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	r.Vary = Vary{}
	whole, err := toml.Marshal(r)
	if err != nil {
		return nil, err
	}
	var keys map[string]any
	if err := toml.Unmarshal(whole, &keys); err != nil {
		return nil, err
	}
	dropEmpty(keys)
	return toml.Marshal(keys)
}

func dropEmpty(table map[string]any) {
	maps.DeleteFunc(table, func(_ string, value any) bool {
		switch value := value.(type) {
		case map[string]any:
			dropEmpty(value)
			return len(value) == 0
		case []any:
			return len(value) == 0
		}
		return reflect.ValueOf(value).IsZero()
	})
}
