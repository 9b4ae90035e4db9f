package fit

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"digitalsalon/engine/look"
)

const (
	longestName    = 60  // characters
	longestID      = 120 // bytes, well within a file's name
	longestCaption = 500 // characters
)

// Title is what a person calls an imported style.
type Title struct{ ID, Name, Caption string }

// NewTitle tidies a name and a caption, and makes an ID that is safe as a file's name.
func NewTitle(name, caption string) (Title, error) {
	t := Title{Name: tidy(name), Caption: tidy(caption)}
	switch {
	case !utf8.ValidString(name + caption), strings.ContainsFunc(t.Name+t.Caption, unicode.IsControl):
		return t, errors.New("--name and --caption must be plain text in UTF-8")
	case t.Name == "" || utf8.RuneCountInString(t.Name) > longestName:
		return t, fmt.Errorf("--name must have from 1 to %d characters", longestName)
	case len(strings.Fields(t.Caption)) > look.MaxCaption || utf8.RuneCountInString(t.Caption) > longestCaption:
		return t, fmt.Errorf("--caption may have at most %d words and %d characters", look.MaxCaption, longestCaption)
	}
	words := strings.FieldsFunc(strings.ToLower(t.Name), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	t.ID = strings.Join(words, "-")
	if len(t.ID) > longestID || !strings.ContainsFunc(t.ID, func(r rune) bool { return !unicode.IsMark(r) && r != '-' }) {
		t.ID = fmt.Sprintf("style-%08x", crc32.ChecksumIEEE([]byte(t.Name)))
	}
	return t, nil
}

func tidy(text string) string { return strings.Join(strings.Fields(norm.NFC.String(text)), " ") }

// before puts the person's caption before a measured one, if there is room for both.
func (t Title) before(measured string) string {
	if t.Caption == "" {
		return measured
	}
	if both := strings.TrimSuffix(t.Caption, ".") + ". " + measured; len(strings.Fields(both)) <= look.MaxCaption {
		return both
	}
	return t.Caption
}
