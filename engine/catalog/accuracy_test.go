package catalog_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
)

var requests = flag.String("requests", "", "another file of labelled requests for TestAccuracy")

var labelCondition = regexp.MustCompile(`^(\w+)(!?)~(.*)$`)

// meets reports whether a style meets a label such as "cut~bob;fringe!~none".
func meets(e catalog.Entry, label string) bool {
	fields := map[string]string{"cut": e.Cut, "name": e.Name, "caption": e.Caption, "length": e.Length, "texture": string(e.Texture), "fringe": e.Fringe}
	for condition := range strings.SplitSeq(label, ";") {
		part := labelCondition.FindStringSubmatch(condition)
		if regexp.MustCompile("(?i)"+part[3]).MatchString(fields[part[1]]) == (part[2] == "!") {
			return false
		}
	}
	return true
}

// judge returns the shares of a file's requests whose first result is right, and one of three.
func judge(t *testing.T, path string, search func(string, int) ([]catalog.Match, error), showMisses bool) (first, three float64) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	count := 0.0
	for line := range strings.Lines(string(text)) {
		request, label, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok || strings.HasPrefix(line, "# ") {
			continue
		}
		matches, _ := search(request, 3)
		at := slices.IndexFunc(matches, func(m catalog.Match) bool { return meets(m.Entry, label) })
		if count++; at >= 0 {
			three++
		}
		if at == 0 {
			first++
		} else if showMisses {
			t.Logf("missed %q: %v", request, ids(matches))
		}
	}
	return first / count, three / count
}

func ids(matches []catalog.Match) (ids []string) {
	for _, m := range matches {
		ids = append(ids, m.ID)
	}
	return ids
}

// With -v, TestAccuracy prints the figures of docs/search.md.
func TestAccuracy(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.tsv")
	if *requests != "" {
		paths = []string{*requests}
	}
	for _, method := range []string{"words", "meaning", "both"} {
		t.Run(method, func(t *testing.T) {
			search := enginetest.Catalog(t).Search
			switch method {
			case "meaning":
				search = learnt(t).ByMeaning
			case "both":
				search = learnt(t).Search
			}
			for _, path := range paths {
				first, three := judge(t, path, search, method == "both" && strings.Contains(path, "tuning"))
				t.Logf("%s: first %.1f%%, one of three %.1f%%", path, 100*first, 100*three)
				if floor := map[string]float64{"words": 0.8, "both": 0.85}[method]; first < floor || method == "both" && strings.Contains(path, "tuning") && three < 0.95 {
					t.Errorf("%s has fallen below what was measured", path)
				}
			}
		})
	}
}
