package copilot

import "cmp"

func set(c clause) (Wish, bool) {
	word, ok := c.find("straight straighten straightened straighter wavy waves wave curl curls curly curled curlier ringlets perm coils coily natural naturally")
	if _, isColour := colour(c); !ok || c.has("iron tongs") || (isColour || c.has("colour color")) && listed("natural naturally", word.Text) {
		return Wish{}, false
	}
	to := c.pick("straight, straighten, straightened, straighter=straight", "natural, naturally=natural", "wavy, waves, wave=waves", "coils, coily=coils",
		"curl, curls, curly, curled, curlier, ringlets, perm=curls")
	if to == "" || c.has("keep leave") {
		return leave("the curl")
	}
	if c.has("ends tips top side sides front back fringe bangs bottom") && !c.says("back to, go back, to the ends, to the tips") { // Only an iron does part of it.
		return pickUp(map[bool]string{true: "Straighten", false: "Curler"}[to == "straight"])
	}
	if c.has("less too") || to == "curls" && c.says("my curls, the curls") && !c.has("back") {
		return ask("How would you like it?", "Straighten it", "Make it wavy", "Wear it natural")
	}
	return change("set", to, "Now it's "+cmp.Or(map[string]string{"straight": "straight", "natural": "as it grows"}[to], "in "+to)+".")
}

const (
	sizeWords = "smaller finer tighter bigger larger looser chunkier thicker fuller"
	sized     = "braids twists locs cornrows curls waves coils ringlets them"
)

func size(c clause) (Wish, bool) {
	word, ok := c.find(sizeWords)
	if way := c.lean(scale{"softer", "big large thick chunky loose"}, scale{at: "small tight thin fine"}); !ok && way != 0 && c.has(sized+" theyre") {
		word.Text, ok = map[int]string{1: "larger", -1: "smaller"}[way], true
	}
	switch {
	case !ok:
		return Wish{}, false
	case word.Negated:
		return leave("the size")
	case listed("thicker fuller", word.Text) && !c.has(sized):
		return ask("No cut adds hair, but body or waves look fuller. Or is your own hair thick?", "More volume", "Make it wavy", "My hair is thick")
	case c.has("afro fro ponytail bun") && !c.has(sized):
		step := map[bool]string{true: "shorter", false: "longer"}[listed("smaller finer tighter", word.Text)]
		return change("length", step, "It's a step "+step+" all over.")
	case listed("smaller finer tighter", word.Text):
		return change("size", "smaller", "They're a size smaller.")
	}
	return change("size", "larger", "They're a size larger.")
}
