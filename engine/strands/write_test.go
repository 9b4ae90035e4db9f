package strands

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

var sparse = groom.Density{Locks: 200, StrandsPerLock: 3}

func draw(t *testing.T, l look.Look, density groom.Density) (*hair.Hair, *Drawn) {
	grown := groom.Grow(enginetest.Head(t, l), l, density).After(l.Edits)
	return grown, Draw(grown, l.Face, l.Shade())
}

func written(t *testing.T, d *Drawn, name string) []byte {
	var file bytes.Buffer
	if err := d.Write(name, &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEveryFormatHoldsEveryDrawnStrand(t *testing.T) {
	grown, d := draw(t, enginetest.Look(t, "ringlets"), sparse)
	for name := range writers {
		file := written(t, d, name)
		f, err := parse(name, file)
		if err != nil || f.Strands != grown.Count() || f.Points != len(d.Points) || f.Unit != 1 || f.Up.Y != 1 || f.Label.Colour != d.Label.Colour {
			t.Fatalf("%s: %d of %d strands, %+v, %v", name, f.Strands, grown.Count(), f.Label, err)
		}
		if !slices.EqualFunc(slices.Concat(f.Sample...), d.Points, func(a, b geom.Vec3) bool { return a.Dist(b) < 2e-6 }) {
			t.Errorf("%s: the points moved", name)
		}
		for _, size := range []int{len(file) / 2, bytes.LastIndexByte(file[:len(file)-2], '\n') + 1} {
			if _, err := parse(name, file[:size]); err == nil {
				t.Errorf("%s was read with %d of its %d bytes", name, size, len(file))
			}
		}
	}
}

func TestAnyCountsAreWritten(t *testing.T) {
	for _, strands := range []int{0, 1, 63, 65} {
		for _, points := range []int{2, 3, 33} {
			want := comb(strands, points)
			d := &Drawn{Counts: slices.Repeat([]int{points}, strands), Points: slices.Concat(want...), Width: 0.001, Label: Label{Texture: "1A", Colour: "black"}}
			d.Colours, d.Widths = make([]geom.Vec3, len(d.Points)), slices.Repeat([]float32{d.Width}, len(d.Points))
			for name := range writers {
				if f, err := parse(name, written(t, d, name)); err != nil || f.Strands != strands || !slices.EqualFunc(f.Sample, want, slices.Equal) {
					t.Errorf("%s with %d strands of %d: %v", name, strands, points, err)
				}
			}
		}
	}
}

func TestStrandsThatAreCutToTheRootAreLeftOut(t *testing.T) {
	var half, all look.Cut
	for cell := range 6400 {
		if all = append(all, look.CutCell{Cell: cell}); cell%80 < 40 {
			half = append(half, look.CutCell{Cell: cell})
		}
	}
	bob := enginetest.Look(t, "blunt-bob")
	grown, d := draw(t, bob.With(look.Edit{Cut: half}), sparse)
	if share := float32(len(d.Counts)) / float32(grown.Count()); share < 0.4 || share > 0.6 || slices.Min(d.Counts) < 2 {
		t.Errorf("%g of the strands are left, with %d points or more", share, slices.Min(d.Counts))
	}
	// The cut took the client's right. Their left is +X, and a head is about 0.16 m wide.
	for name := range writers {
		f, err := parse(name, written(t, d, name))
		var roots []geom.Vec3
		for _, strand := range f.Sample {
			roots = append(roots, strand[0])
		}
		if box := geom.BoxOf(roots); err != nil || len(roots) != len(d.Counts) || box.Min.X < -0.01 || box.Max.X < 0.06 || box.Max.X > 0.1 {
			t.Errorf("%s: %d roots fill %v, %v", name, len(roots), box, err)
		}
	}
	_, d = draw(t, bob.With(look.Edit{Cut: all}), sparse)
	for name := range writers {
		if f, err := parse(name, written(t, d, name)); err != nil || f.Strands != 0 {
			t.Errorf("%s of a shaved head: %v", name, err)
		}
	}
}

func TestLongCoilsStayWholeWithinTheLimits(t *testing.T) {
	l := enginetest.Look(t, "afro")
	l.Recipe.Length, l.Recipe.Strands = look.Length{Front: 1200, Top: 1200, Crown: 1200, Sides: 1200, Back: 1200, Nape: 1200}, 80000
	grown, d := draw(t, l, groom.Density{})
	if most := slices.Max(d.Counts); most > 255 || most < 100 || len(d.Points) > MaxDrawnPoints || len(d.Counts) < 10000 {
		t.Errorf("%d strands of up to %d points, %d in all", len(d.Counts), most, len(d.Points))
	}
	if cover := d.Width * float32(len(d.Counts)) / (grown.Width * float32(grown.Count())); geom.Abs(cover-1) > 0.02 {
		t.Errorf("the strands cover %g of what the client saw", cover)
	}
	if first, dry := geom.Line(d.Points[:d.Counts[0]]), grown.Locks[0].Strands[0].Length; first.Length() < 1.8*dry {
		t.Errorf("a strand of %g m as worn is only %g m along its coil", dry, first.Length())
	}
}

func TestUSDCurvesAreLinearWithAWidthForEachPoint(t *testing.T) {
	_, d := draw(t, enginetest.Look(t, "pixie"), sparse)
	file := written(t, d, ".usda")
	widths := regexp.MustCompile(`float\[\] widths = \[(.*)\] \(\s+interpolation = "vertex"`).FindSubmatch(file)
	if !bytes.Contains(file, []byte(`type = "linear"`)) || widths == nil || bytes.Count(widths[1], []byte(","))+1 != len(d.Points) || slices.Min(d.Widths) <= 0 {
		t.Errorf("the file starts %.400s", file)
	}
}
