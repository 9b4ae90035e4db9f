package kiosk

import (
	"errors"
	"slices"
	"strconv"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/words"
	"digitalsalon/kiosk/visit"
)

// talk opens the keyboard, for a wish or for a change.
func (a *App) talk() {
	t := typing{prompt: "What haircut do you have in mind?", placeholder: "Type it in your own words", action: "Send", most: words.MaxLength, submit: a.hear, spoken: true}
	t.examples = []string{"A bob with a fringe", "Long, loose waves", "A skin fade", "What suits a round face?"}
	if a.screen == Style {
		t.prompt, t.examples = "What shall I change?", []string{"Two inches off", "Add curtain bangs", "Honey balayage", "Show me the back"}
	}
	a.openKeyboard(t)
}

// hear searches for what some words describe, and does what they command.
func (a *App) hear(text string) {
	if text == "" {
		return
	}
	description, commands := a.salon.Separate(text, a.screen != Style)
	if a.screen == Find && a.you.Seen == nil { // With a photo, all words refine its search.
		description, commands = a.salon.SeparateAfter(a.wish, text)
	}
	a.you, a.next = a.you.After(commands), nil
	if description != "" && !a.search(description, text) || commands == "" {
		return
	}
	if description == "" && a.screen != Style {
		a.goTo(Find)
		a.say(message{text, true})
		if wishes := copilot.Understand(text); a.wish != "" && len(wishes) == 1 && wishes[0].Order.Base.Name != "" && words.Check(a.wish+", "+text) == nil {
			a.wish += ", " + text // The other candidates take the colour too.
		}
	}
	reply, styling := a.reply(), a.screen == Style
	a.restyle(func(v *visit.Visit) string {
		answer, err := v.Say(commands)
		if err != nil {
			return visit.Sentence(err)
		}
		if answer.Beyond && styling {
			answer.Reply += " I'll note it for your stylist."
		}
		reply(func() { a.act(answer) })
		return answer.Reply
	})
}

// search offers candidates and puts the first on. It reports whether there were any.
func (a *App) search(description, said string) bool {
	matches, err := a.salon.Candidates(description, a.you, 4*candidates)
	a.goTo(Find)
	a.say(message{said, true})
	switch {
	case errors.Is(err, catalog.ErrNoMatch):
		a.answer("I don't know that one. Is it short or long? Straight, wavy or curly?")
		a.next = []string{"Short", "Shoulder length", "Long", "Curly"}
	case err != nil:
		a.answer(visit.Sentence(err))
	default:
		a.wish, a.first, a.matches = description, 0, matches
		said := "These come closest. I've put the first on; tap another to try it."
		if a.you.Seen != nil {
			said = "These are most like your photo. Tell me what you would change, such as \"shorter\" or \"with a fringe\"."
		}
		a.answer(said)
		a.try(matches[0], description)
	}
	return err == nil
}

func (a *App) say(m message) {
	a.chat, a.scroll.toEnd = append(a.chat[max(len(a.chat)-mostChat, 0):], m), true
}

func (a *App) answer(text string) {
	a.tony = text
	a.say(message{text: text})
}

// act does the part of an answer that is the screens' to do.
func (a *App) act(answer visit.Reply) {
	a.you = a.you.Answered(answer)
	for _, wish := range answer.Shows {
		a.showFor(wish)
	}
	if a.screen == Find {
		a.answer(answer.Reply)
	}
	if len(answer.Shows) == 0 && (a.screen == Style || !answer.Understood) {
		a.next, a.scroll.at = answer.Next, 0
	}
}

func (a *App) showFor(wish copilot.Wish) {
	pickUp := func(label string) {
		a.beginStyling()
		a.openTab("More tools")
		a.pickUp(tools[slices.IndexFunc(tools, func(t *tool) bool { return t.label == label })])
	}
	switch wish.Key {
	case "screen":
		a.goTo(Screen(wish.To))
	case "keep":
		a.keep()
	case "mirror":
		a.toolbox.Mirror = wish.To == "on"
	case "tool":
		pickUp(wish.To)
	case "weeks":
		weeks, _ := strconv.Atoi(wish.To)
		pickUp("Grow out")
		a.showWeeks(weeks)
	case "styles":
		a.goTo(Find)
		map[string]func(){"like": a.moreLikeThis, "others": a.others}[wish.To]()
	}
}

// nextSteps offers what Tony has suggested, as things to say.
func (a *App) nextSteps(f *flow) {
	var options []option
	for _, step := range a.next {
		options = append(options, option{name: "Say: " + step, label: step, quiet: true, tap: func() { a.hear(step) }})
	}
	f.chips(min(max(len(options), 2), 3-len(options)/4), options...)
}
