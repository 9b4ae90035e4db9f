package head

import (
	"strings"
	"testing"
	"testing/fstest"

	"digitalsalon/engine/geom"
)

func FuzzParseBody(f *testing.F) {
	f.Add("v 0 0 0\nv 1 0 0\nvt 0 1\ng body\nf 1/1 2/1 1/1 2/1\ng other\nf 9\n")
	f.Add("g body\nf 1/1 2/2 3/3 4/4\n")
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := parseBody(strings.NewReader(text))
		for _, q := range m.quads {
			for _, n := range q.points {
				if n < 0 || int(n) >= len(m.points) {
					t.Fatalf("a quad names vertex %d of %d", n, len(m.points))
				}
			}
		}
		_ = applyTarget(strings.NewReader(text), 1, m.points)
	})
}

func TestApplyTarget(t *testing.T) {
	points := make([]geom.Vec3, 2)
	if err := applyTarget(strings.NewReader("# note\n1 -.5 0 2\n"), 2, points); err != nil || points[1] != geom.V(-1, 0, 4) {
		t.Errorf("got %v, %v", points, err)
	}
	if err := applyTarget(strings.NewReader("0 0 0 0\n2 0 0 0\n"), 1, points); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("a vertex past the end gave %v", err)
	}
}

func TestDamagedDataSaysHowToMendIt(t *testing.T) {
	_, err := MakeHuman(fstest.MapFS{"3dobjs/base.obj": {Data: []byte("v 0 0 0")}}).Head(Person{Face: "ivory"})
	if err == nil || !strings.Contains(err.Error(), "salon setup") {
		t.Errorf("got %v", err)
	}
}
