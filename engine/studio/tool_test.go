package studio

import (
	"errors"
	"image"
	"slices"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

var sparse = groom.Density{Locks: 640, StrandsPerLock: 8}

// quick opens a style with few strands.
func quick(t testing.TB, id string) *Studio {
	l := enginetest.Look(t, id)
	s := &Studio{heads: enginetest.Heads(), runner: kernel.NewRunner(kernel.Fastest()), past: newHistory(l)}
	s.now.Head = enginetest.Head(t, l)
	s.growth = groom.Grow(s.now.Head, l, sparse)
	s.keep(l, s.growth.Planned(s.past.plan, nil, false))
	s.frame = s.suited
	return s
}

// along returns a stroke through places before the camera, given as pairs of cm.
func (s *Studio) along(cm ...float32) (stroke []image.Point) {
	for place := range slices.Chunk(cm, 2) {
		stroke = append(stroke, s.pixelOf(geom.V(place[0]/100, place[1]/100, 0.04)))
	}
	return stroke
}

func (s *Studio) use(t *testing.T, tool Tool, cm ...float32) {
	t.Helper()
	if err := s.Lift(tool, s.along(cm...), view); err != nil {
		t.Fatalf("%+v: %v", tool, err)
	}
	s.Face(s.Controls.Turn)
	enginetest.CheckHair(t, s.now.Head, s.now.Hair)
}

func (s *Studio) zones() map[string]card.Zone {
	return card.Measure(s.now.Head, s.now.Hair, hair.Colour{}).Zones
}

// mean returns the mean of a measure over the locks.
func mean(h *hair.Hair, measure func(*hair.Lock) float32) (sum float32) {
	for i := range h.Locks {
		sum += measure(&h.Locks[i]) / float32(len(h.Locks))
	}
	return sum
}

func near(a, b, share float64) bool { return a >= b*(1-share) && a <= b*(1+share) }

func TestClippersLeaveTheirGuardOnTheNearSideOrBoth(t *testing.T) {
	for _, id := range []string{"long-layers", "afro", "ponytail", "cornrows"} {
		for _, mirror := range []bool{false, true} {
			s := quick(t, id)
			before := s.zones()
			s.Face(-geom.Pi / 2)
			s.use(t, Tool{Kind: Clippers, Guard: 6, Mirror: mirror}, -9, -3, 5, -3, 5, 0, -9, 0, -9, 2.5, 5, 2.5, 5, 5, -9, 5)
			after, right := s.zones(), before["right"].Stretched
			if mirror {
				right = 6
			}
			if after["left"].Stretched != 6 || !near(after["right"].Stretched, right, 0.001) {
				t.Errorf("%s, mirror %v: left %+v, right %+v", id, mirror, after["left"], after["right"])
			}
		}
	}
}

func TestIronsKeepTheStretchedLength(t *testing.T) {
	for id, c := range map[string]struct {
		tool        Tool
		least, most float32 // of the dry length before
	}{"one-length": {Tool{Kind: CurlingIron, Curl: 19}, 0.6, 0.95}, "ringlets": {Tool{Kind: Straightener}, 1.15, 1.8}, "afro": {Tool{Kind: Straightener}, 1.3, 4.6}} {
		s := quick(t, id)
		before := s.now.Hair
		s.use(t, c.tool, -15, 3, 15, 3)
		if dry := mean(s.now.Hair, (*hair.Lock).Length) / mean(before, (*hair.Lock).Length); !near(s.now.Hair.Total(), before.Total(), 1e-5) || dry < c.least || dry > c.most {
			t.Errorf("%s: %g m of hair became %g, and %g times as long when dry", id, before.Total(), s.now.Hair.Total(), dry)
		}
	}
	if s := quick(t, "one-length"); !errors.Is(s.Lift(Tool{Kind: Straightener}, s.along(-15, 3, 15, 3), view), ErrNoChange) {
		t.Error("straightening straight hair is an edit")
	}
}

func TestCombWaxAndShearsDoTheirWork(t *testing.T) {
	tip := func(l *hair.Lock) geom.Vec3 { return l.At(l.Length()) }
	for name, c := range map[string]struct {
		id      string
		tool    ToolKind
		stroke  []float32
		measure func(*hair.Lock) float32
		gain    float32
	}{
		"combing leads hair left":  {"pixie", Comb, []float32{-6, 8, 6, 8}, func(l *hair.Lock) float32 { return tip(l).X }, 0.004},
		"combing lifts the fringe": {"blunt-bob", Comb, []float32{0, 2, 0, 12}, func(l *hair.Lock) float32 { return -tip(l).Z }, 0.004},
		"wax stands hair up":       {"pixie", Wax, []float32{0, 4, 0, 13}, func(l *hair.Lock) float32 { return tip(l).Y }, 0.003},
		"a dab of wax adds shine":  {"pixie", Wax, []float32{0, 8}, func(l *hair.Lock) float32 { return -l.Matt }, 0.01},
	} {
		s := quick(t, c.id)
		before := s.now.Hair
		s.use(t, Tool{Kind: c.tool}, c.stroke...)
		if gain := mean(s.now.Hair, c.measure) - mean(before, c.measure); gain < c.gain || !near(s.now.Hair.Total(), before.Total(), 1e-5) {
			t.Errorf("%s by %g, and leaves %g m of %g", name, gain, s.now.Hair.Total(), before.Total())
		}
	}
	s := quick(t, "one-length")
	before := s.now.Hair
	s.use(t, Tool{Kind: Thinning}, -15, -5, 15, -5)
	left, outline := s.now.Hair.Total()/before.Total(), mean(s.now.Hair, (*hair.Lock).Length)/mean(before, (*hair.Lock).Length)
	if left > 0.95 || left < 0.75 || float64(outline) < left+0.03 {
		t.Errorf("thinning leaves %g of the hair and %g of its outline", left, outline)
	}
}

func TestTheColourBrushPaintsFromTheStrokeDownOnOneSideOrBoth(t *testing.T) {
	pink, _ := hair.FindColour("pink")
	for _, mirror := range []bool{false, true} {
		s := quick(t, "one-length")
		s.use(t, Tool{Kind: ColourBrush, Shade: pink.Shade, Mirror: mirror}, 3, -8, 14, -8)
		painted, colourist := map[bool]float64{}, hair.NewColourist(s.now.Look.Shade(), s.now.Hair)
		for _, lock := range s.now.Hair.Locks {
			if coat := lock.Coats[0]; coat.Shade != nil {
				painted[lock.Line[0].X > 0]++
				dye, length := colourist.Dye(&lock, 0), lock.Length()
				if root, end := dye.At(0, length), dye.At(length, length); end.Dist(pink.Albedo()) > root.Dist(pink.Albedo()) || geom.Abs(lock.At(coat.From).Y+0.075) > 0.035 {
					t.Fatalf("paint starts at %v, and runs from %v to %v", lock.At(coat.From), root, end)
				}
			}
		}
		if painted[true] < 50 || mirror && !near(painted[false], painted[true], 0.15) || !mirror && painted[false] > 3 {
			t.Errorf("mirror %v: %v locks are painted", mirror, painted)
		}
		if c := card.Measure(s.now.Head, s.now.Hair, s.now.Look.Shade()); c.Colour.Technique != "hand-painted pink" {
			t.Errorf("the card says %q", c.Colour.Technique)
		}
	}
}

func TestPartingAndTieGoWhereTheFingerIs(t *testing.T) {
	s := quick(t, "one-length")
	s.use(t, Tool{Kind: Parting}, -3, 7, -3, 9)
	if at := s.now.Look.Worn().Finish.Parting; at > -26 || at < -34 || s.now.Look.Chosen("parting") != "right" {
		t.Errorf("the parting is at %g mm", at)
	}
	s.Face(geom.Pi)
	for _, c := range []struct {
		height float32
		at     string
	}{{10.5, "top"}, {7, "crown"}, {2, "back"}, {-4, "nape"}} {
		if s.use(t, Tool{Kind: Tie}, 0, c.height); s.now.Look.Chosen("tie") != c.at {
			t.Errorf("a touch at %g cm ties at the %s", c.height, s.now.Look.Chosen("tie"))
		}
	}
}

func TestPreviewsAndWeatherStayOutOfTheLook(t *testing.T) {
	s := quick(t, "ringlets")
	rest, stroke, tool := s.Rest(), s.along(-10, 3, 0, 3, 10, 3), Tool{Kind: Straightener}
	s.Draw(tool, stroke[:2], view)
	s.Advance(0.1)
	s.Draw(tool, stroke, view)
	drawn := s.shown.hair
	if sameHair(drawn, rest.Hair) || s.Rest().Hair != rest.Hair || s.Rest().Subject != rest.Subject || s.CanUndo() {
		t.Fatal("the stroke is not shown, or is kept already")
	}
	if err := s.Lift(tool, stroke, view); err != nil || !sameHair(s.now.Hair, drawn) || len(s.now.Look.Edits) != 1 {
		t.Fatalf("lifting keeps other hair than was shown (%v)", err)
	}
	s.Undo()
	if err := s.Preview(look.Edit{Weeks: 8}); err != nil || s.shown.hair.Total() <= rest.Hair.Total() {
		t.Fatalf("growth is not shown (%v)", err)
	}
	if s.Abandon(); !sameHair(s.shown.hair, rest.Hair) || !s.CanRedo() {
		t.Error("the preview left a trace")
	}

	s.Controls.Humid = true
	s.Advance(0)
	frizz := func(l *hair.Lock) float32 { return l.Frizz }
	if damp := s.shown.hair; mean(damp, frizz) < 2*mean(rest.Hair, frizz) || mean(damp, (*hair.Lock).Length) > 0.95*mean(rest.Hair, (*hair.Lock).Length) {
		t.Error("curls neither frizz nor tighten")
	}
	if s.Redo(); !sameHair(s.Rest().Hair, drawn) || sameHair(s.shown.hair, drawn) {
		t.Error("the weather got into the look, or an edit ended it")
	}
}

func TestParametersLastUntilTheyAreReset(t *testing.T) {
	s := quick(t, "shag")
	own := s.Params()
	mine := own
	mine.Drag = 9
	s.SetParams(mine)
	if err := s.Apply(look.Edit{Trim: 20}); err != nil || s.Params() != mine {
		t.Errorf("an edit left %+v (%v)", s.Params(), err)
	}
	if s.ResetParams(); s.Params() != own {
		t.Errorf("a reset left %+v", s.Params())
	}
}
