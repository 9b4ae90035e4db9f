package look

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"iter"
	"slices"

	"digitalsalon/engine/hair"
)

// MaxVariations is the most styles that one recipe gives. Past it, those with the
// fewest changes are kept.
const MaxVariations = 250

// Vary lists what a stylist would offer beside the recipe's own choice.
type Vary struct {
	Texture []string `toml:"texture,omitempty"`
	Length  []string `toml:"length,omitempty"`
	Fringe  []string `toml:"fringe,omitempty"`
	Parting []string `toml:"parting,omitempty"`
	Fade    []string `toml:"fade,omitempty"`
	Size    []string `toml:"size,omitempty"`
	Tie     []string `toml:"tie,omitempty"`
}

var (
	fringeWords  = []string{"none", "blunt", "micro", "wispy", "choppy", "curtain", "side-swept"}
	partingWords = []string{"centre", "left", "right", "deep-left", "deep-right"}
	fadeWords    = []string{"none", "taper", "low", "mid", "high", "skin", "drop", "burst"}
)

// The ways in which a recipe varies, as places in a Choice.
const (
	ByTexture = iota
	ByLength
	ByFringe
	ByParting
	ByFade
	BySize
	ByTie
	ways
)

// Choice holds one word from each list of a Vary, or "" for the recipe's own.
type Choice [ways]string

// Changes counts the words of a choice.
func (c Choice) Changes() (count int) {
	for _, word := range c {
		if word != "" {
			count++
		}
	}
	return count
}

func (v Vary) lists() [ways][]string {
	return [ways][]string{v.Texture, v.Length, v.Fringe, v.Parting, v.Fade, v.Size, v.Tie}
}

func (v Vary) check() (err error) {
	var textures []string
	for _, t := range hair.Textures() {
		textures = append(textures, string(t))
	}
	for way, known := range [ways]struct {
		key   string
		words []string
	}{
		{"texture", textures},
		{"length", steps},
		{"fringe", fringeWords},
		{"parting", partingWords},
		{"fade", fadeWords},
		{"size", []string{"small", "large", "jumbo"}},
		{"tie", []string{"top", "crown", "back", "nape", "tendrils", "sleek"}},
	} {
		list := v.lists()[way]
		for i, word := range list {
			if err = oneOf("vary."+known.key, word, known.words...); slices.Contains(list[:i], word) {
				err = badKey("vary."+known.key, "lists %q twice", word)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Variations returns the styles that a recipe gives, its own first and then by
// their number of changes. It leaves out absurd pairings and repeated shapes.
func (r Recipe) Variations() []Choice {
	kept, lists := []Choice{{}}, r.Vary.lists()
	if !r.varies() {
		return kept
	}
	own := r.Shape()
	seen, curls := map[string]bool{own: true}, []Recipe{r}
	for way := range lists { // A word that changes nothing alone adds nothing to the others.
		lists[way] = slices.DeleteFunc(slices.Clone(lists[way]), func(word string) bool {
			var c Choice
			c[way] = word
			varied := r.reshaped(c)
			if way != ByTexture {
				return varied.Shape() == own
			}
			alike := slices.ContainsFunc(curls, func(other Recipe) bool { return !varied.curlsUnlike(other) })
			curls = append(curls, varied)
			return alike
		})
	}
	for changes := 1; changes <= ways; changes++ {
		for c := range choices(lists, Choice{}, 0, changes) {
			varied := r.reshaped(c)
			if varied.absurd(c) || varied.Check() != nil {
				continue
			}
			if shape := varied.Shape(); !seen[shape] {
				seen[shape], kept = true, append(kept, c)
			}
			if len(kept) == MaxVariations {
				return kept
			}
		}
	}
	return kept
}

func (r Recipe) varies() bool {
	lists := r.Vary.lists()
	return slices.ContainsFunc(lists[:], func(list []string) bool { return len(list) > 0 })
}

// choices yields each way to add a number of words to c, from the lists at first and after.
func choices(lists [ways][]string, c Choice, first, more int) iter.Seq[Choice] {
	return func(yield func(Choice) bool) {
		if more == 0 {
			yield(c)
			return
		}
		for way := first; way < ways; way++ {
			for _, word := range lists[way] {
				with := c
				with[way] = word
				for whole := range choices(lists, with, way+1, more-1) {
					if !yield(whole) {
						return
					}
				}
			}
		}
	}
}

// Varied returns one of a recipe's Variations, with its ID, name and model. Once it
// is known where that falls, Falling completes it.
func (r Recipe) Varied(c Choice) Recipe {
	if c == (Choice{}) {
		return r
	}
	varied := r.reshaped(c)
	varied.ID, varied.Name, varied.Falls, varied.Version = r.ID+c.suffix(), r.stem()+varied.qualifier(c), "", RecipeVersion
	if c[ByTexture] != "" {
		varied.Model = r.modelFor(varied.Texture)
	}
	return varied
}

// absurd reports whether a choice makes no sense. The recipe vouches for each
// change alone, unless it would not show.
func (r Recipe) absurd(c Choice) bool {
	fringe, parting, shrinkage := r.FringeName(), r.PartingName(), r.Curl().Shrinkage
	deep := parting == "deep-left" || parting == "deep-right"
	if c[ByParting] != "" && r.Fringe.Kind == "blunt" { // It hides the parting.
		return true
	}
	if c.Changes() < 2 {
		return false
	}
	if c[ByFringe] != "" || c[ByTexture] != "" {
		// Ringlets are too springy for a fine fringe, and coils do not lie to one side.
		if shrinkage > 0.35 && (fringe == "micro" || fringe == "wispy") || shrinkage > 0.55 && (fringe == "curtain" || fringe == "side-swept" || fringe == "comma") {
			return true
		}
	}
	if c[ByParting] == "" {
		return false
	}
	switch fringe {
	case "wispy", "choppy":
		return deep
	case "curtain":
		return deep || c[ByFringe] != "" && parting != "centre"
	case "side-swept":
		return parting == "centre"
	}
	return false
}

// Shape returns a short hash of all that decides the hair which a recipe grows on its model.
func (r Recipe) Shape() string {
	r.Version, r.ID, r.Name, r.Cut, r.Caption, r.Words, r.Falls, r.Model.Colour = 0, "", "", "", "", nil, "", ""
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(r) // Only a NaN fails, and Check refuses those.
	return hex.EncodeToString(sum.Sum(nil)[:7])
}

// curlsUnlike reports whether one cut has another shape on two curl types. It
// has not among the straight types, or under a set, in braids and buns, or in stubble.
func (r Recipe) curlsUnlike(other Recipe) bool {
	was, now, l := other.Curl(), r.Curl(), r.Length
	free := max(l.Front, l.Top, l.Crown, l.Sides, l.Back, l.Nape) > 4 || r.Tie.At != "" && (r.Tie.Into == "" || r.Tie.Into == "puff")
	return (was.Width != now.Width || was.Pitch != now.Pitch) && r.Braid.Kind == "" && free
}
