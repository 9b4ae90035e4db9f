package look

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
)

// Falling completes a variation with where it falls. If the recipe varies at all,
// its caption gains sentences on this variation, as many as MaxCaption allows.
func (r Recipe) Falling(falls string, c Choice) Recipe {
	if r.Falls = falls; !r.varies() {
		return r
	}
	// A caption that is too long says these in brief, in turn, and then leaves them out.
	const reach, sizes, front, fade, tie, upkeep = 0, 1, 2, 3, 4, 5
	written := func(brief bool) []string {
		return []string{r.reachSentence(c, brief), r.sizeSentence(), r.frontSentence(), r.fadeSentence(brief), r.tieSentence(), r.needsSentence(brief)}
	}
	sentences := written(false)
	joined := func() string { return oneLine(r.Caption + " " + strings.Join(sentences, " ")) }
	caption := joined()
	for _, shorter := range [][]string{written(true), make([]string, len(sentences))} {
		for _, i := range []int{upkeep, fade, tie, sizes, front, reach} {
			if strings.Count(caption, " ") >= MaxCaption {
				sentences[i] = shorter[i]
				caption = joined()
			}
		}
	}
	r.Caption, r.Vary = caption, Vary{}
	return r
}

// StatedTop returns the stretched mm on top that a caption gives, or 0 where a hem,
// a tie or a level decides the length.
func (r Recipe) StatedTop() float32 {
	if r.Perimeter.At != "" || len(r.Tiers) > 0 || r.Tie.At != "" || r.Braid.Kind != "" || r.Finish.FlatTop > 0 || r.Imported.Guides != "" {
		return 0
	}
	return r.Length.Top
}

func (r Recipe) reachSentence(c Choice, brief bool) string {
	opening := map[string]string{"": "On ", "shorter": "Worn shorter on ", "longer": "Worn longer on "}[c[ByLength]]
	reach := map[string]string{
		"clipped": "stays close to the head", "short": "mostly ends above the ears", "ear": "falls to about the ears",
		"chin": "falls to about the jaw", "shoulder": "falls to about the shoulders", "long": "falls past the shoulders",
	}[r.Falls]
	if r.pinned() || r.Finish.Comb == "out" || r.Finish.Comb == "up" {
		reach = cmp.Or(map[string]string{"short": "sits above the ears", "ear": "sits clear of the neck", "chin": "sits clear of the shoulders"}[r.Falls], reach)
	}
	switch top := r.StatedTop(); {
	case brief:
	case top > longestGuard && r.Curl().Shrinkage > 0.1:
		reach += ", with " + spoken(top) + " on top when stretched"
	case top > longestGuard:
		reach += ", with " + spoken(top) + " on top"
	case top > 0:
		reach += ", with " + guard(top) + " on top"
	}
	return opening + textureNoun(r.Texture) + ", it " + reach + "."
}

func (r Recipe) sizeSentence() string {
	switch b := r.Braid; {
	case b.Kind != "":
		cord := map[string]string{"plait": "braid", "twist": "twist", "loc": "loc", "knot": "knot"}[b.Kind]
		if b.Count == 1 {
			return fmt.Sprintf("The %s is %s thick.", cord, spoken(b.Size))
		}
		if b.Rows != "" && b.Count > 2 {
			cord = "row"
		}
		return fmt.Sprintf("There are %s %ss, each %s thick.", counted(b.Count), cord, spoken(b.Size))
	case len(r.Vary.Size) == 0:
		return ""
	case slices.Contains([]string{"spiral", "coils", "twist-out"}, r.Set.Kind):
		return "The curls are set at " + spoken(r.Set.Size) + "."
	case r.Set.Size > 0:
		return "The waves lie " + spoken(r.Set.Size) + " apart."
	case r.Tie.Into == "":
		return ""
	case r.Tie.Pair || r.Tie.Into == "bubbles":
		return fmt.Sprintf("Each %s is %s across.", strings.TrimSuffix(r.Tie.Into, "s"), spoken(r.Tie.Size))
	}
	return fmt.Sprintf("The %s is %s across.", r.Tie.Into, spoken(r.Tie.Size))
}

// Parted reports whether the hair shows a parting.
func (r Recipe) Parted() bool {
	if len(r.Vary.Parting) > 0 && r.Fringe.Kind != "blunt" {
		return true
	}
	open := r.Fringe.Kind == "" || r.Fringe.Kind == "curtain" || r.Fringe.Kind == "side-swept" || r.Fringe.Kind == "comma"
	return open && (r.Finish.Comb == "down" || r.Finish.Comb == "across") && r.Tie.At == "" && r.Braid.Kind == "" && r.Length.Top > 40
}

// frontSentence gives the fringe and the parting, unless they are fixed and already told.
func (r Recipe) frontSentence() string {
	var has []string
	if len(r.Vary.Fringe) > 0 || r.Fringe.Kind != "" && !strings.Contains(r.Caption, "fringe") {
		has = append(has, r.fringeNoun())
	}
	if r.Parted() && (len(r.Vary.Parting)+len(r.Vary.Fringe) > 0 || !strings.Contains(r.Caption, "part")) {
		has = append([]string{r.partingNoun()}, has...)
	}
	if len(has) == 0 {
		return ""
	}
	return "It has " + listed(has) + "."
}

func (r Recipe) fadeSentence(brief bool) string {
	f := r.Fade
	switch {
	case f.Height == "" && len(r.Vary.Fade) > 0:
		return "The sides are not faded."
	case f.Height == "":
		return ""
	}
	kind := cmp.Or(f.Shape, f.Height) + " fade"
	if kind == "taper fade" {
		kind = "taper"
	}
	if brief {
		return fmt.Sprintf("A %s blends from %g to %g mm.", kind, f.From, f.To)
	}
	return fmt.Sprintf("A %s blends from %s to %s.", kind, guard(f.From), guard(f.To))
}

func (r Recipe) tieSentence() string {
	if len(r.Vary.Tie) == 0 || r.Tie.At == "" {
		return ""
	}
	if r.Tie.Tendrils > 0 {
		return "The hair is gathered " + tiePlaces[r.Tie.At] + ", with tendrils left out."
	}
	return "The hair is gathered " + tiePlaces[r.Tie.At] + "."
}

func (r Recipe) needsSentence(brief bool) string {
	switch needs := r.Needs(); {
	case len(needs) == 0:
		return ""
	case r.Braid.Added || brief:
		return "Needs " + listed(needs) + "."
	default:
		return fmt.Sprintf("Needs %s on %s hair.", listed(needs), r.Texture)
	}
}

// guard names a clipper length in mm as a barber would. Makers number their guards
// differently, so the length goes with it.
func guard(length float32) string {
	if length == 0 {
		return "skin"
	}
	if i := slices.Index(guards, length); i >= 0 {
		return fmt.Sprintf("a number %g (%g mm)", hair.Guards()[i+1].Number, length)
	}
	return spoken(length)
}

func spoken(length float32) string {
	switch {
	case length <= longestGuard:
		return fmt.Sprintf("%g mm", whole(2*length)/2)
	case length < 100:
		return fmt.Sprintf("%g cm", whole(length/5)/2)
	}
	return fmt.Sprintf("%g cm", whole(length/10))
}

func counted(n int) string {
	if names := strings.Fields("no one two three four five six seven eight nine ten"); n < len(names) {
		return names[n]
	}
	return fmt.Sprint(n)
}
