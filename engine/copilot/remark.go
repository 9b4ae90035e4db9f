package copilot

import "slices"

const (
	// wishing are the words that make a request of a sentence.
	wishing = `want wants wanna wanted wish id need needs fancy prefer rather please lets let can could would should shall
		thinking hoping wondering looking after ready possible something anything if what`
	// doing are verbs that give an order, unless they follow a subject as in "I cut it".
	doing = "try show see give add make do go take put cut get keep leave turn dye shave trim"
	// stating are the subjects and verbs with which a thing is said to be so.
	stating = "i im ive ill me is are am its thats theyre has looks feels seems makes gets goes keeps suits costs"
	others  = `he she his her mum mom mother dad father sister brother son daughter wife husband partner girlfriend boyfriend friend friends boss
		barber hairdresser everyone people`
)

// remarks reports whether a clause only tells or enquires, so that what it names is not asked for.
func (c clause) remarks() bool {
	subject := c
	if at := c.index("like than for to"); at >= 0 { // "red like my sister" is a wish.
		subject = c[:at]
	}
	switch {
	case subject.has(others) && !c.says("son wants, daughter wants, he wants, she wants"), // A parent may speak for a child.
		c.has("was were did took went") && !c.has("if wish thinking hoping wondering"):
		return true
	case c.has("too") && c.has("would might will") && !c.says("would like, would you, will you"):
		return true
	case c.enquires():
		return !c.says("look like, look with, look in, look if, it look, i look, what if, suit, suits, possible, is there, something, anything, do you have")
	}
	return c.states() && !c.complains()
}

func (c clause) enquires() bool {
	return c.says("how much, how long, how often, how many, how do, how does, whats, what is, what are, why, which, do you, do i, will it, will that, will i") &&
		!c.says("you do a, you do it") || listed("is are does", c[0].Text)
}

func (c clause) states() bool {
	if c.says("i like, i love") && !c.says("like to, love to") {
		return !c.has("shorter longer darker lighter")
	}
	verb := c.index(doing)
	requests := c.wanted().has(wishing) || verb >= 0 && (!c[:verb].has(stating) || listed("to ill will", c[verb-1].Text))
	hedged := c.says("i guess, i think, i reckon, i suppose, i feel like, for me, on me, ill have, im going") && !c.says("going grey, going gray, going bald") && !c.has("is are its thats looks")
	if at := c.index("that"); at > 1 { // "A fringe that is wispy" is no sentence.
		c = c[:at]
	}
	return c.has(stating) && !requests && !hedged
}

// complains reports whether it finds too much of something that comes in steps.
func (c clause) complains() bool {
	at := c.index("too")
	return at >= 0 && at+1 < len(c) && listed(gradable+" much many far deep", c[at+1].Text) || c.says("in my eyes, over my eyes") && !c.has("want like")
}

// meant drops the wishes that a remark or a complaint only seems to hold.
func (c clause) meant(wishes []Wish) []Wish {
	remarks, complains := c.remarks(), c.complains() && c.states()
	kept := slices.DeleteFunc(slices.Clone(wishes), func(w Wish) bool {
		edits := w.Kind >= Edit && w.Kind <= Nudge
		return remarks && (edits || w.Key == "tool") || complains && edits && !w.steps()
	})
	if len(kept) == 0 && len(wishes) > 0 {
		return []Wish{{Kind: Declined, Reply: "I wasn't sure that you wanted a change, so I've made none."}}
	}
	return kept
}

// steps reports whether it moves on from the look as it is, and names no new one.
func (w Wish) steps() bool {
	if change := w.Edit.Change; change != nil {
		return change.Key == "fringe" || listed("shorter longer more less smaller larger", change.To)
	}
	return w.Levels != 0 && w.Key != "fringe" || w.Edit.Trim > 0 || w.Shortening.By > 0
}
