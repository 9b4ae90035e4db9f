package embed_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/embed"
	"digitalsalon/engine/enginetest"
)

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func matchPython(t *testing.T, folder, reference string) {
	encoder, err := embed.Open(folder, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer encoder.Close()
	var cases []struct {
		Text   string
		Tokens []int64
		Vector []float32
	}
	if err := json.Unmarshal([]byte(read(t, reference)), &cases); err != nil || len(cases[0].Vector) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		if got := encoder.Tokens(c.Text); !slices.Equal(got, c.Tokens) {
			t.Errorf("%.60q gives %v, want %v", c.Text, got, c.Tokens)
		}
		got, err := encoder.Embed(c.Text)
		if err != nil || c.Vector != nil && !slices.EqualFunc(got, c.Vector, func(a, b float32) bool { return math.Abs(float64(a-b)) < 2e-5 }) {
			t.Errorf("%.60q gives another vector, %v", c.Text, err)
		}
	}
}

func TestTheSentenceEncoderMatchesPython(t *testing.T) {
	matchPython(t, enginetest.SearchModel(t), "testdata/minilm.json")
}

func TestAModelOfCLIPsFormMatchesPython(t *testing.T) {
	enginetest.Runtime(t)
	matchPython(t, "testdata/toy-clip", "testdata/toy-clip.json")
}

func TestABadFolderIsNamed(t *testing.T) {
	enginetest.Runtime(t)
	folder := t.TempDir()
	for _, step := range [][3]string{
		{"README", "", "holds no text encoder"}, {"vocab.txt", "bob\n", "no [CLS]"}, {"vocab.txt", "[CLS]\n[SEP]\n[UNK]\n", "cannot load the model"},
	} {
		_ = os.WriteFile(filepath.Join(folder, step[0]), []byte(step[1]), 0o600)
		if _, err := embed.Open(folder, 1); err == nil || !strings.Contains(err.Error(), step[2]) || !strings.Contains(err.Error(), folder) {
			t.Errorf("want %q, got %v", step[2], err)
		}
	}
}

// fuzz checks that any list and text give known ids between two marks, and the same from a list saved on Windows.
func fuzz(f *testing.F, parse func(string) (embed.Tokenizer, error), list string, limit int) {
	f.Add(list, "Bobs' \xff 3C é姫")
	f.Add(list, strings.Repeat("bob", 900)+strings.Repeat(" bob", 300))
	f.Fuzz(func(t *testing.T, list, text string) {
		tokenizer, err := parse(list)
		if err != nil || strings.ContainsAny(list, "\r\ufeff") {
			return
		}
		ids, marks := tokenizer.Tokens(text), tokenizer.Tokens("")
		if len(ids) > limit || ids[0] != marks[0] || ids[len(ids)-1] != marks[1] || slices.Max(ids) > int64(514+strings.Count(list, "\n")) {
			t.Errorf("got %v", ids)
		}
		windows, err := parse("\ufeff" + strings.ReplaceAll(list, "\n", "\r\n"))
		if err != nil || !slices.Equal(windows.Tokens(text), ids) {
			t.Errorf("a BOM and CRLF change the tokens, %v", err)
		}
	})
}

func FuzzWordPiece(f *testing.F) {
	fuzz(f, embed.ParseWordPiece, "[UNK]\n[CLS]\n[SEP]\nbob\n##s\n##bob\n'\ne\n", 256)
}

func FuzzBPE(f *testing.F) { fuzz(f, embed.ParseBPE, "#version\nb o\nbo b</w>\nbo b\n", 77) }
