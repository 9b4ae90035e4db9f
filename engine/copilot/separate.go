package copilot

import (
	"regexp"
	"slices"
	"strings"

	"digitalsalon/engine/words"
)

var (
	pause = regexp.MustCompile(`(?i)[,.](\s+|$)|[;!?]+\s*|\s+(and then|and|then|also|plus)\s+`)
	// These do not end at their "and".
	idiom = regexp.MustCompile(`(?i)^((a half|pepper|tight)\b|go\s*($|[,.]|on |for |with ))`)
	// These end a clause that is about the haircut, and are a wish of their own.
	aside = regexp.MustCompile(`(?i)\s+(?:with\s+((?:\S+\s+){0,3}?(?:beard|goatee|moustache|mustache|stubble|sideburns))|(?:being\s+)?blow(?:n|ing)\s+(?:\S+\s+){0,3}?(wind))\b`)
	// These open words that go on from the last.
	sequel = regexp.MustCompile(`(?i)^\W*(but|and|with|without|no|not|same|only|a (bit|little|touch)|slightly)\b`)
	// A search can find a fringe, but not how high it ends.
	aboveBrows = regexp.MustCompile(`(?i)\b(fringe|bangs)\s+(\S+\s+){0,3}?above\s+(\S+\s+)?(eye ?)?brows?\b`)
)

// parted puts a comma before an aside, and leaves out what was taken back.
func parted(text string) string {
	return aside.ReplaceAllString(secondThought.ReplaceAllString(text, " "), ", $1$2")
}

// ordinary are words of cuts' names that are also about changing any cut.
const ordinary = fringeWords + ` a and or the with cut hair long high top side part fade curl curly wave waves round back over one length
	half up braid plait tail ponytail pigtails bun knot curtains step face frame flat comb shave single crown classic finger coils
	shaved head line out spiral perm press tapered v c two french block undercut blunt`

// orders are the words that make a clause a command, where it could be a description.
const orders = "add make take trim turn part put tie give remove straighten curl send undo redo show stop create let off shorter longer zoom"

// comparisons are words that take some look for granted.
const comparisons = sizeWords + ` more less fewer too shorter longer softer curlier wavier straighter messier neater sleeker smoother choppier
	edgier bolder subtler lighter darker warmer cooler higher lower flatter`

// Separate splits a request into what describes a haircut to search for, and what
// changes one. namesCut reports whether a word is from the name of a cut. While
// finding, words describe unless they clearly command; after that it is the other way.
func Separate(text string, namesCut func(word string) bool, finding bool) (description, commands string) {
	described, commanded := sort(text, namesCut, finding)
	if !finding && len(described) > 0 {
		described, commanded = sort(text, namesCut, true)
	}
	if aboveBrows.MatchString(strings.Join(described, ", ")) {
		commanded = append(commanded, "trim my fringe to above my eyebrows")
	}
	switch {
	case len(described) == 0:
		return "", text
	case len(commanded) == 0:
		return text, ""
	}
	return strings.Join(described, ", "), strings.Join(commanded, ", ")
}

func sort(text string, namesCut func(string) bool, finding bool) (described, commanded []string) {
	commanding := false
	for _, piece := range pieces(parted(text)) {
		c := clause(slices.Concat(words.Split(piece)...)).respelt()
		switch {
		case c.only(pleasantries):
			continue
		case (c.onlyNamesParts() && !c.says("a beard") || c.has("across")) && len(described)+len(commanded) > 0: // It goes with the last.
		case !finding && !slices.ContainsFunc(clausesOf(piece), func(c clause) bool { return c.seeks(namesCut) }):
			commanding = true
		case c.has(sizeWords) && !c.has("something than") && (!finding || c.has("make them") || c.only(sizeWords+" "+sized+" a bit")):
			commanding = true
		case c.namesACut(namesCut) && !c.has("beard moustache number"):
			commanding = false
		default:
			commanding = c.commands(finding)
		}
		if commanding {
			commanded = append(commanded, piece)
		} else {
			described = append(described, piece)
		}
	}
	return described, commanded
}

// seeks reports whether a client who is styling could be asking for another haircut.
func (c clause) seeks(namesCut func(string) bool) bool {
	triesOn := c.has("suit") && !c.has("what which something") && len(c.wishes()) > 0
	_, measured := measure(c)
	adjusts := triesOn || !c.has("something") && (measured || c.says("keep it, leave it") || c.complains())
	return !c.remarks() && !c.states() && (c.namesACut(namesCut) || !adjusts && !c.commands(false))
}

func (c clause) namesACut(namesCut func(string) bool) bool {
	common := ordinary
	if c.dresses() {
		common += " slick layers layered spikes braids twists locs"
	}
	return slices.ContainsFunc(c, func(w words.Word) bool { return !w.Negated && !listed(common, w.Text) && namesCut(w.Text) })
}

// dresses reports whether it speaks of the hair that is there, though in the words of a cut's name,
// as "slick it back", "more layers" and "put the braids up" do.
func (c clause) dresses() bool {
	finished, _ := finish(c)
	_, isTie := tie(c)
	_, isLength := length(c)
	return finished.Kind == Edit && c.has("it more less fewer add too tuck") || (isTie || isLength) && c.says("the braids, my braids, the twists, my twists, the locs, my locs")
}

// Follows reports whether words add to the last request and are no new one, as "but softer"
// does. If so, changes is whether they can all be done to the look as it is.
func Follows(text string, namesCut func(string) bool) (follows, changes bool) {
	c := clause(slices.Concat(words.Split(text)...))
	wishes := Understand(text)
	all := func(is func(Wish) bool) bool {
		return !slices.ContainsFunc(wishes, func(w Wish) bool { return !is(w) })
	}
	dyes := all(func(w Wish) bool { return w.Kind == Colour }) && !c.has("long short medium")
	follows = (dyes || sequel.MatchString(text) || c.has(comparisons)) && !c.namesACut(namesCut)
	return follows, follows && all(func(w Wish) bool { return w.Kind > Leave }) && !c.has("something")
}

func (c clause) commands(finding bool) bool {
	wishes := c.wishes()
	if c.dresses() && c.has("it the my") && !c.has("something") && (!finding || !c.has("long short i")) {
		return true
	}
	describes := c.has("long short medium shoulder chin something style haircut hairstyle") && !c.has(orders+" too number") && !c.says("cut it, cut my") || c.says("give me something, show me something, suits, suit")
	if len(wishes) == 0 {
		return !finding && !describes
	}
	always := slices.ContainsFunc(wishes, func(w Wish) bool {
		couldDescribe := w.Key == "tool" || w.Kind == Tell && describes || finding && c.onlyMentions(w)
		return w.Edit.Growth != nil || w.Kind >= Undo && !couldDescribe
	})
	_, isAmount := measure(c)
	if finding {
		return always || !describes && c.has(orders) && wishes[0].Kind != Question && (isAmount || c.has("it them add") && !c.has("gets goes") || c[0].Text == "part")
	}
	return always || !describes
}

// onlyMentions reports whether the words of a wish are just part of a description, as in "I'm away for a year" or "a 4C puff".
func (c clause) onlyMentions(w Wish) bool {
	switch {
	case w.Key == "texture":
		return len(c) > 1 && !c.has("my i im ive mine it hair")
	case w.Key == "weeks", w.Key == "mirror", w.Kind == Turn, w.Kind == HumidOn:
		return len(c) > 3 && !c.has("show see how turn view spin rotate humid")
	}
	return false
}

func pieces(text string) (found []string) {
	start := 0
	for _, at := range pause.FindAllStringIndex(text, -1) {
		if !idiom.MatchString(text[at[1]:]) {
			found, start = append(found, text[start:at[0]]), at[1]
		}
	}
	return append(found, text[start:])
}
