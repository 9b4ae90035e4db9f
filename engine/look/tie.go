package look

import (
	"cmp"
	"strings"
)

// tieOf returns the tie for a word, such as "nape", "bun" or "bun-nape".
func tieOf(word, was string) Tie {
	kind, at, _ := strings.Cut(word, "-")
	switch kind {
	case "none":
		return Tie{}
	case "bun":
		return Tie{At: cmp.Or(at, was, "crown"), Into: "bun"}
	case "plait":
		return Tie{At: cmp.Or(at, was, "nape"), Into: "plait"}
	case "pair":
		return Tie{At: cmp.Or(at, was, "back"), Pair: true}
	case "half":
		return Tie{At: cmp.Or(at, "crown"), Half: true}
	}
	return Tie{At: kind}
}

func tieWord(t Tie) string {
	switch {
	case t.Pair:
		return "pair"
	case t.Half:
		return "half"
	case t.Into == "bun" || t.Into == "puff" || t.Into == "roll":
		return "bun"
	case t.Into == "plait" || t.Into == "fishtail":
		return "plait"
	}
	return cmp.Or(t.At, "none")
}

// shortestPutUp is the least mm of cord that reach a tie.
const shortestPutUp = 230

// tieRefusal returns why cords cannot be put up in some way.
func (b Braid) tieRefusal(t Tie) error {
	switch {
	case b.Rows != "" || b.Kind == "knot":
		return Refusal("These lie on the scalp, so they can't be put up. Hanging braids, twists and locs can.")
	case t.Into == "plait":
		return Refusal("These can go in a tail, two tails or a bun, or half up.")
	case t.At != "" && b.Length < shortestPutUp:
		return Refusal("These are too short to put up just now.")
	}
	return nil
}
