package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
)

func TestGeneratedCodeIsFresh(t *testing.T) {
	vectors, cuda, err := generate("..")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string][]byte{outputFile: vectors, cudaFile: cuda} {
		if got, _ := os.ReadFile(filepath.Join("..", file)); !bytes.Equal(got, want) {
			t.Errorf("%s is stale; run `go generate ./engine/kernel`", file)
		}
	}
}

func module(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	files["go.mod"] = "module sample\ngo 1.26\n"
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestRejectsWhatItDoesNotKnowByPosition(t *testing.T) {
	for want, statement := range map[string]string{
		"type float64":           "k.Out[lane] = float32(float64(lane))",
		"the built-in append":    "k.Out = append(k.Out, 1)",
		"the global":             "k.Out[lane] = global",
		"this kind of statement": "switch lane {}",
		"break at this point":    "for range row { if lane > 1 { break } }",
		"return at this point":   "for range row { if lane > 1 { return } }",
		"every lane makes":       "k.Out[row] = 1",
		"the operator /":         "k.Out[lane] = float32(lane / 3)",
		"recursion":              "k.Thread(row, lane)",
		"does not count by one":  "for lane < 3 { lane++ }",
		"local array that":       "var a [8]float32; k.Out[lane] = a[lane]",
	} {
		_, _, err := generate(module(t, map[string]string{"k.go": "package sample\nvar global float32\ntype K struct{ Out []float32 }\n" +
			"func (k *K) Thread(row, lane int32) {\n" + statement + "\n}\n"}))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "k.go:5:") {
			t.Errorf("%s: got %v, want %q at line 5", statement, err, want)
		}
	}
}

// The sample leans on what is easy to get wrong: masks inside loops that lanes
// leave at different times, early returns, swaps, and idle lanes with wild subscripts.
const sample = `package main

type quad struct{ A, B, C, D float32 }
type pair struct{ X float32; N int32 }
type K struct {
	In     []int32
	Table  []quad
	Out    []quad
	Pairs  []pair
	Counts []int32
	Flag   bool
}

func AtomicAdd(p *int32, d int32) int32 { *p += d; return *p - d }

func sign(n int32) float32 {
	if n < 20 { return -1 }
	if n <= 40 || n == 77 { return 0 }
	return 1
}

func (p *pair) bump(by float32) { p.X, p.N = p.X*by+1, p.N+1 }

func (k *K) Thread(row, lane int32) {
	at := row*8 + lane
	n := k.In[at]
	p, q := pair{X: 1}, quad{}
	for i := n & 3; i < n>>4; i++ {
		if i != 2 && k.Flag {
			p.bump(2)
			continue
		}
		q.A, q.B = q.B-1, q.A
	}
	var history [4]float32
	for i := int32(3); i >= 0; i-- {
		if !(n >= 30*i) { history[i] = float32(i) } else { history[i] -= sign(n) }
	}
	if n < 10 {
		q = k.Table[n]
		AtomicAdd(&k.Counts[n], n+1)
	}
	if n > 90 {
		return
	}
	q.C, q.D = min(history[1], history[3], -p.X), max(history[0], history[2])
	k.Out[at], k.Pairs[63-at] = q, p
}
`

const sampleMain = `package main

import ("math/rand"; "reflect")

func main() {
	for seed := range int64(200) {
		var both [2]K
		for i := range both {
			random := rand.New(rand.NewSource(seed))
			k := K{Out: make([]quad, 64), Pairs: make([]pair, 64), Counts: make([]int32, 10), Flag: seed%2 == 0}
			for range 64 { k.In = append(k.In, random.Int31n(100)) }
			for n := range 10 { k.Table = append(k.Table, quad{float32(n), random.Float32(), 2, 3}) }
			both[i] = k
		}
		for i := range int32(64) { both[0].Thread(i/8, i%8) }
		any(&both[1]).(interface{ vector(int32, int32) }).vector(0, 8)
		if !reflect.DeepEqual(both[0], both[1]) { panic(seed) }
	}
}
`

func TestVectorCodeDoesWhatItsSourceDoes(t *testing.T) {
	enginetest.NeedVectors(t)
	dir := module(t, map[string]string{"k.go": sample, "main.go": sampleMain})
	code, _, err := generate(dir)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, outputFile), code, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".")
	run.Dir = dir
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
