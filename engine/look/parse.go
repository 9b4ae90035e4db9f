package look

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

const (
	// MaxRecipeSize is the most bytes in a recipe file.
	MaxRecipeSize = 4 << 20
	// MaxCaption is the most words in a caption.
	MaxCaption = 60
)

// ErrRecipeSize is the answer to a file over MaxRecipeSize.
var ErrRecipeSize = fmt.Errorf("a recipe file holds at most %d MB", MaxRecipeSize>>20)

// ParseRecipe reads and checks a recipe file. An error gives the line and the key.
func ParseRecipe(id string, file []byte) (Recipe, error) {
	r := Recipe{ID: id}
	if len(file) > MaxRecipeSize {
		return r, ErrRecipeSize
	}
	if bytes.HasPrefix(file, []byte("\xff\xfe")) || bytes.HasPrefix(file, []byte("\xfe\xff")) {
		return r, errors.New("line 1: the file is UTF-16; save it as UTF-8")
	}
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	keys, err := keysOf(file)
	if err != nil {
		return r, err
	}
	if err := toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&r); err != nil {
		return r, explain(err, keys, file)
	}
	r.Name, r.Cut, r.Caption = oneLine(r.Name), oneLine(r.Cut), oneLine(r.Caption)
	err = cmp.Or(r.Check(), r.checkText(), r.Vary.check())
	if bad, ok := errors.AsType[*KeyError](err); ok {
		return r, fmt.Errorf("line %d: %w", lineOf(bad, keys, file), err)
	}
	return r, err
}

// oneLine makes text safe to print in a list.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }), " ")
}

func (r Recipe) checkText() error {
	if count := len(strings.Fields(r.Caption)); count > MaxCaption && r.Version > 1 {
		return badKey("caption", "has %d words; the limit is %d", count, MaxCaption)
	}
	fits := func(key, text string, most int) error {
		if length := utf8.RuneCountInString(text); length > most {
			return badKey(key, "has %d characters; the limit is %d", length, most)
		}
		return nil
	}
	return cmp.Or(fits("name", r.Name, 200), fits("cut", r.Cut, 200), fits("caption", r.Caption, 2000), fits("also_called", strings.Join(r.Words, " "), 2000))
}

var (
	wrongType = regexp.MustCompile(`cannot (?:decode|store) .* (?:of type|into|in a) (\S+)$`)
	lineKey   = regexp.MustCompile(`^\s*([\w.]+)\s*=`)
)

// explain puts the decoder's error in a recipe's terms.
func explain(err error, keys []writtenKey, file []byte) error {
	located, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := located.Position()
	key, fault := strings.Join(located.Key(), "."), "cannot be read: "+strings.TrimPrefix(located.Error(), "toml: ")
	if key == "" { // A slip in the syntax: the line may still start with its key.
		key = "this line"
		if lines := bytes.SplitN(file, []byte("\n"), line+1); line <= len(lines) {
			if found := lineKey.FindSubmatch(lines[line-1]); found != nil {
				key = string(found[1])
			}
		}
	}
	for _, k := range keys { // The decoder leaves out an inline table's name.
		if strings.HasSuffix(k.key, "."+key) && k.line(file) == line {
			key = k.key
		}
	}
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		fault = "is not a key of a recipe"
	} else if found := wrongType.FindStringSubmatch(fault); found != nil {
		fault = "must be " + plainType(found[1])
	}
	return fmt.Errorf("line %d: %.80s %.200s", line, oneLine(key), oneLine(fault))
}

func plainType(goType string) string {
	if strings.HasPrefix(goType, "[]") {
		return "a list in square brackets"
	}
	const text = "text in quotes"
	return cmp.Or(map[string]string{"float32": "a number", "int": "a whole number", "bool": "true or false", "string": text, "hair.Texture": text}[goType], "a table")
}
