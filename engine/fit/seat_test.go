package fit

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/strands"
)

var everyCut = flag.Bool("every-cut", false, "seat every cut in the catalogue")

// fileOf returns a look's strands as another program would hand them over.
func fileOf(t *testing.T, l look.Look) *strands.File {
	d := strands.Draw(groom.Grow(enginetest.Head(t, l), l, groom.Density{Locks: 1440, StrandsPerLock: 3}).After(l.Edits), l.Face, l.Shade())
	f := &strands.File{}
	for _, count := range d.Counts {
		f.Sample, d.Points = append(f.Sample, d.Points[:count]), d.Points[count:]
	}
	return f
}

// disguise puts a file in a frame, with its origin far from the head.
func disguise(f *strands.File, s Seating) {
	turn := geom.Mat3{X: s.Up.vector().Cross(s.Front.vector()), Y: s.Up.vector(), Z: s.Front.vector()}
	for _, strand := range f.Sample {
		for i, p := range strand {
			strand[i] = turn.ApplyTransposed(p.Add(geom.V(0.3, 1.6, -2))).Scale(1 / float32(s.Unit))
		}
		if s.TipFirst {
			slices.Reverse(strand)
		}
	}
}

func usualHead(t *testing.T) *head.Head {
	return enginetest.Head(t, look.Look{Face: head.FaceIDs()[0]})
}

func TestTheFrameIsWorkedOutFromTheHairAlone(t *testing.T) {
	enginetest.RealHeads(t)
	ids := []string{"blunt-bob", "afro", "buzz", "ponytail", "long-layers", "skin-fade"}
	if *everyCut {
		ids = nil
		for _, style := range enginetest.Catalog(t).Cuts() {
			ids = append(ids, style.ID)
		}
	}
	for i, id := range ids {
		want := Seating{Unit: []Unit{1, 0.01, 0.001, 0.0037}[i%4], Up: axes[i%6], Front: axes[(i+[]int{1, 2, 4, 5}[i/3%4])%6], TipFirst: i%5 == 1}
		f := fileOf(t, enginetest.Look(t, id))
		if len(f.Sample) == 0 { // a shaved head
			continue
		}
		disguise(f, want)
		got, err := seat(usualHead(t), f, Options{})
		if size := got.Unit / want.Unit; err != nil || got.Up != want.Up || got.Front != want.Front || got.TipFirst != want.TipFirst ||
			size < 0.85 || size > 1.1 || want.Unit != 0.0037 && size != 1 || strings.Contains(got.Doubt, "roots") {
			t.Errorf("%s: got %+v, %v; want %+v", id, got, err, want)
		}
	}
}

func TestOptionsOverrule(t *testing.T) {
	f := fileOf(t, enginetest.Look(t, "pixie"))
	if got, err := seat(usualHead(t), f, Options{Unit: 1.2, Up: "+y", Front: "-z"}); err != nil || got.Unit != 1.2 || got.Front != "-z" {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := seat(usualHead(t), f, Options{Mirror: true}); err != nil || got.place(geom.V(0.05, 0, 0)).X > -0.04 {
		t.Errorf("mirrored, got %+v, %v", got, err)
	}
	for want, options := range map[string]Options{"it fits with --units m": {Unit: 0.001}, "different axes": {Up: "+z", Front: "-z"}} {
		if _, err := seat(usualHead(t), f, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", options, err)
		}
	}
}

func TestWhatIsNoHairstyleIsDoubtedOrRefused(t *testing.T) {
	shape := func(count int, strand func(d geom.Vec3) geom.Line) *strands.File {
		f := &strands.File{}
		for i := range count {
			f.Sample = append(f.Sample, strand(geom.Dice(1).For(i).Vec(0)))
		}
		return f
	}
	fur := func(d geom.Vec3) geom.Line { return geom.Line{d.Unit(), d.Unit().Scale(1.5)} }
	for _, c := range []struct {
		want string
		file *strands.File
	}{
		{"all the way round", shape(2000, fur)}, {"has 0", shape(0, fur)}, {"has 1", shape(1, fur)},
		{"not a hairstyle", shape(500, func(d geom.Vec3) geom.Line { return geom.Line{{X: d.X, Z: d.Z}, {X: d.X, Y: 1, Z: d.Z}} })},
		{"not a hairstyle", shape(500, func(geom.Vec3) geom.Line { return geom.Line{{}, {}} })},
		{"no strand with any length", shape(500, func(d geom.Vec3) geom.Line { return fur(d)[:1] })},
	} {
		_, seating, err := Style(enginetest.Heads(), c.file, Options{})
		if said := seating.Doubt; err != nil && !strings.Contains(err.Error(), c.want) || err == nil && !strings.Contains(said, c.want) {
			t.Errorf("got %q and %v; want %q", said, err, c.want)
		}
	}
}
