package copilot

import (
	"regexp"
	"slices"
	"strings"

	"digitalsalon/engine/words"
)

// These take back the words before them, or are a "no" that rules nothing out.
var secondThought = regexp.MustCompile(`(?i)[^,.;!?]+[,.\s]+(actually,? no|no,? actually|no,? wait|wait,? no)[,.]\s|^\W*no,? no\b[,.]?\s`)

const (
	// faults are qualities of which "really" is already too much.
	faults   = "flat frizzy puffy poofy brassy"
	gradable = faults + ` short long high low dark light bright pale big large small tight loose thick thin fine chunky heavy full bushy blunt harsh
		wispy messy wild neat tidy perfect polished curly warm cool cold ashy orange yellow bouncy voluminous`
	// keywords are long enough to be known with a slip in them.
	keywords = "shorter shorten curtain highlights lowlights balayage straight straighten ponytail moustache fringe longer lighter shoulders"
)

// respelt mends slips of the finger, and words that were heard as others.
func (c clause) respelt() clause {
	c = slices.Clone(c)
	for i, word := range c {
		next := ""
		if i+1 < len(c) {
			next = c[i+1].Text
		}
		switch {
		case listed("to too", word.Text) && listed("inches centimetres centimeters", next):
			c[i].Text = "two"
		case word.Text == "to" && word.Negated && i == 0 && listed(gradable, next):
			c[i].Text = "too"
		case word.Text == "thinner" && listed(sized, next):
			c[i].Text = "finer"
		case listed("fades buns beards", word.Text) && listed("too a", next): // "the fade's too high"
			return slices.Concat(c[:i], clause{{Text: strings.TrimSuffix(word.Text, "s")}, {Text: "is"}}, c[i+1:].respelt())
		}
		for keyword := range strings.FieldsSeq(keywords) {
			if slipOf(keyword, word.Text) {
				c[i].Text = keyword
			}
		}
	}
	return c
}

// slipOf reports whether typed is a word with an inner letter left out, added, or swapped with the next.
func slipOf(word, typed string) bool {
	for i := 1; i+1 < len(word); i++ {
		added := len(typed) == len(word)+1 && typed[:i]+typed[i+1:] == word
		if added || typed == word[:i]+word[i+1:] || typed == word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:] {
			return true
		}
	}
	return false
}

// complaint rewrites "not so short", "it's a bit short" and "not long enough" as "too short".
func (c clause) complaint() clause {
	at := slices.IndexFunc(c, func(w words.Word) bool { return listed(gradable, w.Text) })
	if at < 0 {
		return c
	}
	before, quality, after := c[:at], c[at], c[at+1:]
	switch graded := func(by string) bool { return at > 0 && listed(by, c[at-1].Text) }; {
	case quality.Negated && len(after) > 0 && after[0].Text == "enough":
		opposite := clause{{Text: quality.Text}}.pick("short=long", "long=short", "high=low", "low=high", "dark=light", "light=dark", "big=small", "tight=loose")
		if opposite == "" {
			return c
		}
		quality.Text, after = opposite, after[1:]
	case quality.Negated && graded("so that as") && !before.has("was"):
		before = before[:at-1]
	case !quality.Negated && before.has("is are its thats theyre looks feels seems") && !before.has("i im") && !c.says("my hair is") &&
		(graded("bit little touch tad") || graded("really so very") && listed(faults, quality.Text)):
	default:
		return c
	}
	return slices.Concat(before, clause{{Text: "too"}, quality}, after).affirmed()
}
