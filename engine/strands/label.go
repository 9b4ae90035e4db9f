package strands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Label is what our own files say of a look that its strands cannot show. It fits
// the 88 bytes of text in a .hair file.
type Label struct {
	Texture      hair.Texture
	Length       float32 // m, stretched, of the mean strand; the finest coils are drawn scaled up
	Face, Colour string
}

const labelStart = "Digital Salon 1; metres; +Y up; "

func (l Label) String() string {
	return fmt.Sprintf("%s%s; %.4f; %s; %s", labelStart, l.Texture, l.Length, l.Face, plain(l.Colour))
}

// plain keeps a name from ending a comment or a string.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, name)
}

// note takes in a file's comment, if it is a label.
func (f *File) note(text string) {
	text, ours := strings.CutPrefix(strings.Trim(text, "# \x00\r\n"), labelStart)
	parts := strings.Split(text, "; ")
	if !ours || len(parts) != 4 || !slices.Contains(hair.Textures(), hair.Texture(parts[0])) {
		return
	}
	if length, err := strconv.ParseFloat(parts[1], 32); err == nil && length >= 0 && length <= 10 {
		f.Label, f.Up, f.Unit = Label{hair.Texture(parts[0]), float32(length), parts[2], parts[3]}, geom.V(0, 1, 0), 1
	}
}
