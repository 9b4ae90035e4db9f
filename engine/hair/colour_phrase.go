package hair

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var spellings = map[string]string{
	"blond": "blonde", "gray": "grey", "greys": "grey", "grays": "grey", "graying": "greying", "golden": "gold", "ashy": "ash", "neutral": "natural",
	"root": "roots", "regrowth": "roots", "sombre": "ombre", "ends": "tips", "foilyage": "balayage", "lowlight": "lowlights",
	"highlight": "highlights", "babylights": "highlights", "streaks": "highlights", "foils": "highlights", "pieces": "piece",
}

// otherNames maps what clients call a shade to its name.
var otherNames = map[string]string{
	"blonde": "honey blonde", "honey": "honey blonde", "gold": "honey blonde", "gold blonde": "honey blonde", "toffee": "caramel",
	"ash": "ash blonde", "platinum blonde": "platinum", "bleach": "platinum", "bleached": "platinum", "frosted": "platinum",
	"brown": "chocolate", "brunette": "chocolate", "chocolate brown": "chocolate", "chestnut brown": "chestnut", "caramel blonde": "caramel",
	"ginger": "copper", "orange": "copper", "copper red": "copper", "red brown": "auburn", "dark red": "burgundy", "wine": "burgundy",
	"grey": "silver", "silver grey": "silver", "purple": "violet", "lilac": "lavender", "navy": "blue", "rose": "pink", "hot pink": "magenta",
	"pastel pink": "pink", "strawberry": "strawberry blonde", "jet black": "black", "emerald": "green", "turquoise": "teal",
}

// phrase is the rest of a clause. Its methods read one thing at its start, and
// return how many words that took: 0 if it is not there.
type phrase []string

// starts returns the length of the first of some wordings that the phrase starts with.
func (p phrase) starts(wordings ...string) int {
	for _, wording := range wordings {
		if parts := strings.Fields(wording); len(parts) <= len(p) && slices.Equal(p[:len(parts)], parts) {
			return len(parts)
		}
	}
	return 0
}

// order reads grey, a shade, a technique, or a shade and its technique either way round.
func (p phrase) order() (Order, int, error) {
	if order, length, err := p.grey(); length > 0 {
		return order, length, err
	}
	shade, length, err := p.shade()
	if length > 0 {
		link := length + p[length:].starts("at the", "on the")
		if technique, more := p[link:].technique(); more > 0 {
			return Order{Placed: []Placement{{technique, shade}}}, link + more, err
		}
		return Order{Base: shade}, length, err
	}
	lead := p.starts("dark roots", "darker roots", "shadow roots", "roots shadow", "roots melt", "roots smudge", "roots darker")
	if lead > 0 {
		return Order{Placed: []Placement{{Technique: Roots}}}, lead, nil
	}
	technique, length := p.technique()
	if length == 0 {
		return Order{}, 0, nil
	}
	// Roots and ends are also parts of a haircut, so they need a shade right after them.
	alsoCut := p.starts("roots", "tips") > 0
	link := length
	if !alsoCut {
		link += p[length:].starts("in", "it")
	}
	shade, more, err := p[link:].shade()
	switch {
	case more > 0:
		length = link + more
	case alsoCut:
		return Order{}, 0, nil
	}
	return Order{Placed: []Placement{{technique, shade}}}, length, err
}

func (p phrase) technique() (Technique, int) {
	for _, t := range Techniques() {
		if length := p.starts(string(t)); length > 0 {
			return t, length
		}
	}
	if length := p.starts("dip dye", "dip dyed"); length > 0 {
		return Tips, length
	}
	return MoneyPiece, p.starts("moneypiece", "face framing highlights")
}

func (p phrase) grey() (Order, int, error) {
	if length := p.starts("salt pepper", "salt n pepper"); length > 0 {
		return Order{Base: pigmented(2, "ash"), Grey: 30}, length, nil
	}
	if length := p.starts("greying", "some grey", "little grey", "bit of grey", "touch of grey"); length > 0 {
		return Order{Grey: 15}, length, nil
	}
	share, err := strconv.Atoi(p[0])
	length := p[1:].starts("grey", "percent grey", "per cent grey")
	if err != nil || length == 0 {
		return Order{}, 0, nil
	}
	if share < 1 || share > 100 {
		return Order{}, 1 + length, fmt.Errorf("grey runs from 1 to 100 per cent, not %d", share)
	}
	return Order{Grey: share}, 1 + length, nil
}

// shade takes the longer of a name and a description.
func (p phrase) shade() (Shade, int, error) {
	described, length, err := p.levelled()
	if length == 0 {
		described, length = p.described()
	}
	for count := min(2, len(p)); count >= max(length, 1) && err == nil; count-- {
		name := strings.Join(p[:count], " ")
		if shade, ok := findShade(cmp.Or(otherNames[name], name)); ok {
			return shade, count, nil
		}
	}
	return described, length, err
}

// tones reads up to two tones, and gives natural for none.
func (p phrase) tones() (blend []string, length int) {
	for length < min(2, len(p)) && tones[p[length]] != (tone{}) {
		length++
	}
	if length == 0 {
		return []string{"natural"}, 0
	}
	return slices.Compact(slices.Clone(p[:length])), length
}

// levelled reads "level 7 copper" or "copper level 7".
func (p phrase) levelled() (Shade, int, error) {
	blend, length := p.tones()
	if len(p) < length+2 || p[length] != "level" {
		return Shade{}, 0, nil
	}
	level, err := strconv.Atoi(p[length+1])
	if err != nil {
		if level = slices.Index(strings.Fields("zero one two three four five six seven eight nine ten"), p[length+1]); level < 0 {
			return Shade{}, 0, nil
		}
	}
	if length += 2; length == 2 {
		var more int
		blend, more = p[length:].tones()
		length += more
	}
	length += p[length:].starts("blonde", "brown", "black")
	if level < 1 || level > len(levels) {
		return Shade{}, length, fmt.Errorf("levels run from 1, black, to 10, lightest blonde, so there is no level %d", level)
	}
	return pigmented(level, blend...), length, nil
}

// described reads a level by name with its tones inside, as in "light ash brown".
// "Ash brown" is medium.
func (p phrase) described() (Shade, int) {
	for i, level := range levels {
		depth := p.starts(level.depth)
		blend, toned := p[depth:].tones()
		if (depth > 0 || toned > 0 && (level.depth == "medium" || level.depth == "")) && p[depth+toned:].starts(level.family) > 0 {
			return pigmented(i+1, blend...), depth + toned + 1
		}
	}
	return Shade{}, 0
}
