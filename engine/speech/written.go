package speech

import (
	"regexp"
	"strings"
)

var (
	digits = strings.NewReplacer("zero", "0", "one", "1", "two", "2", "three", "3", "four", "4", "five", "5", "six", "6", "seven", "7", "eight", "8")
	guard  = regexp.MustCompile(`(?i)\b(number) (zero|one|two|three|four|five|six|seven|eight)\b`)

	// The lexicon knows both halves, and apart they would ask for what the client ruled out.
	splitWithout = regexp.MustCompile(`(?i)\b(with)[ -](out)\b`)

	// A letter that is also a word, as in "number two a bit higher", needs more evidence.
	curlTypes = []*regexp.Regexp{
		regexp.MustCompile(`(?i)\b([1-4])([abc])\b()`),
		regexp.MustCompile(`(?i)\b(one|two|three|four|[1-4])[ -]([bc])\b()`),
		regexp.MustCompile(`(?i)\b(one|two|three|four|[1-4]),?[ -](a|be|bee|see|sea)($|[.,?!]| (?:hair|curls|coils|waves|and)\b)`),
	}
	curlLetter = strings.NewReplacer("bee", "B", "be", "B", "b", "B", "see", "C", "sea", "C", "c", "C", "a", "A")
)

// written returns a transcript as a stylist would type it, with "3C", "number 2" and "balayage".
func written(text string) string {
	text = strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " ")
	if len(spoken(text)) == 0 {
		return ""
	}
	text = splitWithout.ReplaceAllString(text, "$1$2")
	for _, pattern := range curlTypes {
		text = pattern.ReplaceAllStringFunc(text, func(found string) string {
			part := pattern.FindStringSubmatch(found)
			return digits.Replace(strings.ToLower(part[1])) + curlLetter.Replace(strings.ToLower(part[2])) + part[3]
		})
	}
	return respelt(guard.ReplaceAllStringFunc(text, func(found string) string {
		number, word, _ := strings.Cut(found, " ")
		return number + " " + digits.Replace(strings.ToLower(word))
	}))
}
