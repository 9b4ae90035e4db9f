package catalog

import (
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/words"
)

// request is a client's text, understood.
type request struct {
	wishes []wish
	nudges []condition // comparatives that follow the wishes, in order
	gist   string      // the words that ask for something, for the encoder
	cued   bool        // it speaks of hair, or of a look
}

// wish is one word or phrase of a request.
type wish struct {
	terms      []string // as said, without filler
	negated    bool
	conditions []condition // nil for a word that only recipes' own words can answer
}

// isWord reports whether a wish is one word that the vocabulary does not explain.
func (w wish) isWord() bool { return w.conditions == nil && !vocabulary().particles[w.terms[0]] }

func (w wish) isKind() bool { return w.conditions == nil && vocabulary().kinds[w.terms[0]] }

// isPart reports whether a wish is a word for one part of the hair, such as "front".
func (w wish) isPart() bool { return w.conditions == nil && vocabulary().parts[w.terms[0]] }

func (s speller) understand(text string) (r request) {
	v := vocabulary()
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	for _, rule := range v.rewrites {
		text = rule.from.ReplaceAllString(text, rule.to)
	}
	var gist []string
	for _, clause := range words.Split(text) {
		clause = s.mend(clause)
		var said []string
		for _, word := range clause {
			r.cued = r.cued || v.cues[word.Text]
			if !word.Negated && !v.ignored[word.Text] && !v.filler[word.Text] {
				said = append(said, word.Text)
			}
		}
		wishes, nudges := s.nudgesOf(wishesOf(slices.DeleteFunc(clause, func(word words.Word) bool { return v.articles[word.Text] })), len(r.wishes) > 0)
		if len(wishes) > 0 || len(nudges) == 0 {
			gist = append(gist, said...)
		}
		r.add(wishes)
		r.nudges = append(r.nudges, nudges...)
	}
	r.gist = strings.Join(gist, " ")
	return r
}

func wishesOf(clause words.Clause) (wishes []wish) {
	v, than := vocabulary(), ""
	for i := 0; i < len(clause); {
		asks, length := measureAt(clause, i)
		if length == 0 {
			asks, length = v.phraseAt(clause[i:])
		}
		w := wish{negated: clause[i].Negated}
		for _, word := range clause[i : i+length] {
			if !v.filler[word.Text] && (asks != nil || !v.ignored[word.Text]) {
				w.terms = append(w.terms, v.term(word.Text))
			}
		}
		if i += length; len(asks) == 1 && strings.HasPrefix(asks[0], "than:") {
			than = strings.TrimPrefix(asks[0], "than:")
			continue
		}
		for _, ask := range asks {
			w.conditions = append(w.conditions, conditionOf(ask).shifted(than))
		}
		if than = ""; len(w.terms)+len(asks) > 0 && (asks == nil || len(asks) > 0) {
			wishes = append(wishes, w)
		}
	}
	return wishes
}

// phraseAt returns what the longest phrase at the start of some words asks for, and
// its length. A word that starts none is a phrase of one that asks for nil.
func (v *lexicon) phraseAt(clause words.Clause) (asks []string, length int) {
	var terms []string
	for _, word := range clause[:min(len(clause), longestPhrase)] {
		if word.Negated != clause[0].Negated {
			break
		}
		terms = append(terms, v.term(word.Text))
		if found, ok := v.phrases[strings.Join(terms, " ")]; ok {
			asks, length = found, len(terms)
		}
	}
	if texture := hair.Texture(strings.ToUpper(clause[0].Text)); slices.Contains(hair.Textures(), texture) {
		return []string{"texture:" + string(texture)}, 1
	}
	return asks, max(length, 1)
}

// asks returns the first value that the request wants of any of some fields, and whether it speaks of one at all.
func (r request) asks(fields ...string) (value string, spoken bool) {
	for _, w := range r.wishes {
		for _, c := range w.conditions {
			if slices.Contains(fields, c.field) && (!c.soft || c.field != "curl") {
				if spoken = true; !w.negated {
					return c.values[0], true
				}
			}
		}
	}
	return "", spoken
}
