package copilot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/card"
	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

// TrimStep is what "a bit shorter" takes off, in mm.
const TrimStep = 20

// Shortening is a cut to some of the card's zones. One of its measures is set.
type Shortening struct {
	Zones    []string
	By       float32 // mm off the stretched length
	To       float32 // mm of it that are left
	Guard    bool    // To is that of a guard, so shorter hair is grown to it
	Landmark string  // that the hair is to end at
	Above    float32 // mm over that
}

// Trim is the wish for some millimetres off all over.
func Trim(mm float64) Wish {
	return Wish{Kind: Edit, Edit: look.Edit{Trim: float32(mm)}, Reply: "I took " + amount(mm) + " off all over."}
}

func amount(mm float64) string { return fmt.Sprintf("%.3g cm (%.1f in)", mm/10, mm/25.4) }

func change(key, to, reply string) (Wish, bool) {
	return Wish{Kind: Edit, Edit: look.Edit{Change: &look.Change{Key: key, To: to}}, Reply: reply}, true
}

// zones returns the card's zones that a clause names, less those that it rules out, and
// how to say them. With none named it is all over.
func (c clause) zones() (zones []string, said string) {
	var names, spared, sparedNames []string
	keeping := false
	for _, w := range c {
		keeping = keeping || listed("keep leave", w.Text)
		name := cmp.Or(map[string]string{"bangs": "fringe", "front": "fringe", "side": "sides", "neck": "nape", "ears": "sides"}[w.Text], w.Text)
		covers := map[string]string{
			"fringe": "fringe", "top": "top crown", "crown": "crown", "sides": "left right", "left": "left", "right": "right", "back": "back nape", "nape": "nape",
		}[name]
		switch {
		case covers == "" || name == "sides" && c.has("left right"):
		case w.Negated || keeping:
			spared, sparedNames = append(spared, strings.Fields(covers)...), append(sparedNames, name)
		case !slices.Contains(names, name):
			zones, names = append(zones, strings.Fields(covers)...), append(names, name)
		}
	}
	said = "the " + strings.Join(names, " and ")
	if len(zones) == 0 {
		zones, said = card.ZoneNames(), "it all"
		if len(spared) > 0 {
			said = "all but the " + strings.Join(sparedNames, " and ")
		}
	}
	return slices.DeleteFunc(zones, func(z string) bool { return slices.Contains(spared, z) }), said
}

// cutting returns the word by which a clause asks for another length, if it does. placed says that it gives an amount or a place to cut to.
func (c clause) cutting(placed bool) (word words.Word, ok bool) {
	for _, way := range [...]struct {
		words string
		holds bool
	}{
		{"shorter trim trimmed shorten snip chop longer lengthen", true},
		{"off cut take make length long short up above", placed || c.says("a bit off, a little off, some off, too long, too short")},
		{"tighter closer in", c.has("sides nape") && (c.has("tighter closer") || c.says("sides in, take in"))},
		{"more less", c.has(parts) && c.only("more less on at the a bit little top sides back front")},
		{"off length up ends", c.says("more off, more length, less length, it up a, split ends, dead ends, dust the") && !c.has("put tie pull pin fade rough mess muss fluff puff")},
	} {
		if word, ok = c.find(way.words); ok && way.holds {
			return word, true
		}
	}
	word, ok = c.find("cut")
	return word, ok && word.Negated
}

func length(c clause) (Wish, bool) {
	mm, measured := measure(c)
	if at := c.index("leave"); at >= 0 && measured && !c[at].Negated && c.has("on") && !c.has("off least more longer") { // "leave 5 cm on top"
		return length(slices.Concat(c[:at], clause{{Text: "length"}}, c[at+1:]))
	}
	landmark := c.pick("chin, jaw, jawline=chin", "shoulder, shoulders=shoulder", "collarbone, collarbones=collarbone", "lip, lips, mouth=lip",
		"earlobe, earlobes, ear, ears=lobe", "brow, brows, eyebrows=brow")
	above := c.has("above") || c.says("off my ears, off the ears")
	to := above || c.has("to than")
	word, ok := c.cutting(measured || landmark != "" && (to || c.has("length")))
	zones, where := c.zones()
	allOver, longer := len(zones) == len(card.ZoneNames()), c.has("longer lengthen") || c.says("too short, more length, more on, more at")
	switch {
	case c.says("keep the length, keep my length, leave the length") || longer && c.has("keep leave"):
		return leave("the length")
	case !ok:
		return Wish{}, false
	case word.Negated:
		return leave("the length")
	case c.has("underneath layers beard moustache") || c.has("brows eyebrows") && !to:
		return Wish{Kind: Declined, Reply: "I can't cut that part by words, so I've left it. The scissors and clippers can."}, true
	case !measured && landmark == "" && c.says("it all off, everything off"):
		return ask("How short shall it be?", "Cut it to my shoulders", "Cut it to my chin", "Number 4 all over")
	case longer && (measured || landmark != ""):
		return ask("I can lengthen it a step at a time. Shall I?", "Longer all over", "Longer on top", "Longer at the back")
	case landmark != "" && (to || c.has("length")):
		if landmark == "brow" && allOver {
			zones, where = []string{"fringe"}, "the fringe"
		} else if !c.has(parts) {
			zones, where = card.ZoneNames(), "it all"
		}
		cut, reach := Shortening{Zones: zones, Landmark: landmark}, "to"
		if above {
			cut.Above, reach = 10, "to just above"
			if landmark == "lobe" && c.has("ear ears") {
				cut.Landmark, cut.Above, landmark = "ear", 2, "ears"
			}
		}
		return Wish{Kind: Cut, Shortening: cut, Reply: fmt.Sprintf("I cut %s %s your %s.", where, reach, strings.Replace(landmark, "lobe", "earlobes", 1))}, true
	case mm <= 0 || mm > 1000 || c.has("than") && measured:
		return ask("How much shall I take off?", "1 cm off", "Two inches off", "A bit shorter")
	case measured && (namesALength(c) || !c.has("off shorter trim trimmed shorten snip chop take up by cut")):
		return Wish{Kind: Cut, Shortening: Shortening{Zones: zones, To: float32(mm)}, Reply: fmt.Sprintf("I cut %s to %s.", where, amount(mm))}, true
	case allOver && longer:
		return change("length", "longer", "It's a step longer all over.")
	case allOver && !measured && c.has("split dead dust"):
		return Trim(TrimStep / 2), true
	case allOver:
		return Trim(mm), true
	}
	if key := map[string]string{"the fringe": "fringe-length", "the top": "top", "the sides": "sides", "the back": "back"}[where]; key != "" && !measured {
		step := "shorter"
		if longer {
			step = "longer"
		}
		return change(key, step, fmt.Sprintf("That's a step %s at %s.", step, where))
	}
	if longer {
		return ask("Which part first?", "Longer on top", "Longer at the sides", "Longer at the back")
	}
	return Wish{Kind: Cut, Shortening: Shortening{Zones: zones, By: float32(mm)}, Reply: fmt.Sprintf("I took %s off %s.", amount(mm), where)}, true
}

func growOut(c clause) (Wish, bool) {
	at := c.index("week weeks month months year years")
	if at < 1 {
		return Wish{}, false
	}
	count := max(number(c[at-1].Text), 1)
	weeks := int(count*map[byte]float64{'w': 1, 'm': 4.35, 'y': 52}[c[at].Text[0]] + 0.5)
	switch {
	case c[at].Negated:
		return leave("it")
	case weeks > 52:
		return ask("I can look up to a year ahead.", "Show it in 6 weeks", "Show it in a year")
	}
	return Wish{Kind: Show, Key: "weeks", To: fmt.Sprint(weeks), Reply: fmt.Sprintf("Here it is after %d weeks. This changes nothing.", weeks)}, true
}
