package sim

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

var gale = geom.V(3, 0.5, -2)

func TestAStyleAtRestNeitherSagsNorDrifts(t *testing.T) {
	for _, id := range []string{"long-layers", "pixie", "ponytail"} {
		onEveryCurlType(t, id, func(t *testing.T, s subject) {
			s.hold(180, Upright())
			if _, most := s.stray(); !(most < 0.0002) {
				t.Errorf("%s moved by %g m", id, most)
			}
		})
	}
}

func TestShakenHairKeepsItsLengthStaysOutsideAndCalmsDown(t *testing.T) {
	onEveryCurlType(t, "long-layers", func(t *testing.T, s subject) {
		var deepest float32
		s.shake(120, gale, func() {
			s.checkSound()
			deepest = max(deepest, s.deepest())
		})
		shaken := s.Speed()
		s.hold(300, Upright())
		t.Logf("depth %.4f then %.4f; speed %.2f then %.4f", deepest, s.deepest(), shaken, s.Speed())
		if deepest > 0.012 || s.deepest() > 0.002 {
			t.Errorf("hair was %g m inside the body while shaken, and is left %g m inside", deepest, s.deepest())
		}
		if shaken < 0.3 || !(s.Speed() < shaken/40) {
			t.Errorf("it moved at %g m/s when shaken and %g m/s five seconds later", shaken, s.Speed())
		}
	})
}

// tilt leans the whole client by 30°, and returns the median angle in degrees
// through which chosen strands turn against the head, from their middle to their tip.
func (s subject) tilt(chosen func(*hair.Lock) bool) float32 {
	s.Settle(Upright())
	var groomed []geom.Line
	for i := range s.hair.Locks {
		groomed = append(groomed, s.Line(i))
	}
	outerHalf := func(line geom.Line) geom.Vec3 { return line[len(line)-1].Sub(line.At(float32(len(line)-1) / 2)) }
	var pose Pose
	for step := range 200 {
		pose = s.turned(geom.V(1, 0, 0), -30*geom.Smoothstep(0, 40, float32(step)))
		pose.Body = geom.Transform{Linear: geom.Diagonal(1), Offset: geom.V(0, -1, 0)} // out of the way
		s.Step(pose, geom.Vec3{})
	}
	var angles []float32
	for i := range s.hair.Locks {
		if chosen(&s.hair.Locks[i]) {
			was, now := pose.Head.Linear.Apply(outerHalf(groomed[i])), outerHalf(s.Line(i))
			angles = append(angles, geom.Atan2(was.Cross(now).Len(), was.Dot(now))*180/geom.Pi)
		}
	}
	slices.Sort(angles)
	return angles[len(angles)/2]
}

func TestLongHairHangsDownWhenTheHeadTilts(t *testing.T) {
	onEveryCurlType(t, "long-layers", func(t *testing.T, s subject) {
		swing := s.tilt(func(l *hair.Lock) bool { return l.Line[0].Z < -0.06 && l.Length() > 0.25 })
		t.Logf("%.1f°", swing)
		if swing < 24 || swing > 36 {
			t.Errorf("a tilt of 30° swung it by %.1f°", swing)
		}
	})
}

func TestShortHairStands(t *testing.T) {
	onEveryCurlType(t, "skin-fade", func(t *testing.T, s subject) {
		if swing := s.tilt(func(l *hair.Lock) bool { return l.Length() > 0.05 }); swing > 5 {
			t.Errorf("a tilt of 30° swung a waxed quiff by %.1f°", swing)
		}
		s.SetParams(Typical(s.hair.Texture, 0).Params())
		if swing := s.tilt(func(l *hair.Lock) bool { return l.Length() > 0.02 && l.Length() < 0.04 }); swing > 5 {
			t.Errorf("a tilt of 30° swung 3 cm of bare hair by %.1f°", swing)
		}
	})
}

func TestHairOnHairKeepsVolumeThatIsLostWithoutIt(t *testing.T) {
	enginetest.NeedVectors(t)
	for _, texture := range hair.Textures() {
		// A limp afro is bowed until it faces the floor, and slumps.
		var lost [2]float32
		for i := range lost {
			s := newSubject(t, "afro", texture, 1920, kernel.SIMD)
			s.params.Stiffness, s.params.Angular = 0, 300
			if i == 0 { // The solver reads pushes that the grid no longer writes.
				s.step.Grid.Pushes = make([]geom.Vec4, kernel.GridCells)
			}
			groomed := s.volume()
			for step := range 120 {
				bowed := s.turned(geom.V(1, 0, 0), 85*geom.Smoothstep(0, 40, float32(step))).Head
				s.Step(Pose{bowed, bowed}, geom.Vec3{})
			}
			lost[i] = 1 - s.volume()/groomed
		}
		t.Logf("%s loses %.0f%% of its volume without and %.0f%% with", texture, 100*lost[0], 100*lost[1])
		if !(lost[0] > 0.1 && lost[1] < lost[0]-0.05) {
			t.Errorf("%s: hair on hair does not keep volume", texture)
		}
	}
}

func TestHoldGivesWayAfterALargePull(t *testing.T) {
	// Under the same steady wind a Hookean spring would stray in proportion.
	var strayed [2]float32
	for i, yield := range []float32{0.3, 0.005} {
		s := newSubject(t, "pixie", "1B", 240, kernel.Fastest())
		s.params.Yield = yield
		for range 60 {
			s.Step(Upright(), geom.V(0, 12, 0))
		}
		strayed[i], _ = s.stray()
	}
	if !(strayed[1] > 1.2*strayed[0]) {
		t.Errorf("hair strayed %g m with a far yield point and %g m with a near one", strayed[0], strayed[1])
	}
}

func TestFrictionHoldsHairBack(t *testing.T) {
	var strayed [2]float32
	for i, friction := range []float32{0, 1.5} {
		s := newSubject(t, "long-layers", "1B", 240, kernel.Fastest())
		s.params.Friction = friction
		s.shake(45, gale, func() {})
		s.hold(120, Upright())
		strayed[i], _ = s.stray()
	}
	if !(strayed[1] > 1.5*strayed[0]) {
		t.Errorf("hair was left %g m out of place with no friction and %g m with much", strayed[0], strayed[1])
	}
}

func TestAHandLiftsHairAndItFallsBack(t *testing.T) {
	onEveryCurlType(t, "long-layers", func(t *testing.T, s subject) {
		line := s.Line(0)
		from := line[len(line)*2/3]
		to := from.Add(geom.V(from.X, 0, from.Z).Unit().Scale(0.1)).Add(geom.V(0, 0.08, 0))
		if s.Grab(from, 0.02) == 0 {
			t.Fatal("the hand caught nothing")
		}
		for step := range 90 {
			s.MoveHand(from.Lerp(to, geom.Smoothstep(0, 30, float32(step))))
			s.Step(Upright(), geom.Vec3{})
		}
		held := s.Line(0)[len(line)*2/3]
		s.LetGo()
		s.hold(240, Upright())
		if back := s.Line(0)[len(line)*2/3]; held.Dist(to) > 0.03 || back.Dist(from) > 0.03 {
			t.Errorf("it was held %g m from the hand and fell to %g m from its place", held.Dist(to), back.Dist(from))
		}
	})
}

// cut replaces the hair with what some edits leave, as a studio does.
func (s *subject) cut(edits ...look.Edit) (offcuts *Sim) {
	after := s.growth.After(edits)
	offcuts = s.Offcuts(hair.Offcuts(s.hair, after, 1))
	next := New(s.runner, s.head, after, s.params, s.pose, 0)
	next.Inherit(s.Sim)
	s.Sim = next
	return offcuts
}

func TestACutIsExactAndItsOffcutsFall(t *testing.T) {
	s := newSubject(t, "long-layers", "1A", 240, kernel.Fastest())
	before := map[int32]float32{}
	for _, lock := range s.hair.Locks {
		before[lock.ID] = lock.Length()
	}
	offcuts := s.cut(look.Edit{Trim: 73})
	s.hold(1, Upright())
	for i, lock := range s.hair.Locks {
		if gone := before[lock.ID] - s.Line(i).Length(); geom.Abs(gone-0.073) > 0.02*lock.Length() { // Chords are a little shorter than the curve.
			t.Fatalf("lock %d lost %g m", lock.ID, gone)
		}
	}
	height := func() (mean float32) {
		for i := range offcuts.hair.Locks {
			mean += offcuts.Line(i)[0].Y / float32(len(offcuts.hair.Locks))
		}
		return mean
	}
	start := height()
	subject{offcuts, t, nil}.hold(30, Upright())
	if fall := start - height(); len(offcuts.hair.Locks) != len(s.hair.Locks) || !(fall > 0.25 && fall < kernel.Gravity/8) {
		t.Errorf("%d offcuts fell %g m in half a second", len(offcuts.hair.Locks), fall)
	}
}

func TestTenMinutesOfAbuseBringNoExplosion(t *testing.T) {
	enginetest.NeedVectors(t)
	styles := enginetest.Sample(t, len(hair.Textures()))
	for n, texture := range hair.Textures() {
		t.Run(string(texture)+"/"+styles[n].ID, func(t *testing.T) {
			t.Parallel()
			s := newSubject(t, styles[n%len(styles)].ID, texture, 48, kernel.SIMD)
			if len(s.step.Strands) == 0 {
				s = newSubject(t, "long-layers", texture, 48, kernel.SIMD)
			}
			var axis, wind, hand geom.Vec3
			var angle, aim float32
			minutes := 10
			if n%3 != 1 && os.Getenv("SALON_SOAK") == "" { // `make soak` gives all twelve their ten, and not just one of each family.
				minutes = 1
			}
			for step := range minutes * 60 * 60 {
				if dice := geom.Dice(n).For(step); step%20 == 0 {
					switch int(dice.Unit(0) * 12) {
					case 0, 1:
						wind = dice.Vec(1).Scale(12 * dice.Unit(4))
					case 2:
						s.Grab(s.Line(int(dice.Unit(1)*float32(len(s.hair.Locks)))).At(3), 0.05)
					case 3:
						hand = dice.Vec(1).Scale(0.7)
					case 4:
						subject{s.cut(look.Edit{Trim: 1 + 300*dice.Unit(1)*dice.Unit(2)}), t, nil}.hold(3, s.pose)
					case 5, 6:
						p := s.params
						for i, parameter := range p.List() {
							*parameter.Value = []float32{parameter.Least, parameter.Most, *parameter.Value}[int(3*dice.Unit(int32(i+1)))]
						}
						s.SetParams(p)
					default:
						if aim = 60 * dice.Signed(1); geom.Abs(angle) < 15 {
							axis = dice.Vec(2).Unit()
						}
					}
				}
				angle += 0.25 * (aim - angle)
				s.MoveHand(hand)
				s.Step(s.turned(axis, angle), wind)
				if step%10 == 9 {
					s.checkSound()
				}
			}
		})
	}
}

func TestVectorAndScalarStepsAgree(t *testing.T) {
	enginetest.NeedVectors(t)
	for _, texture := range hair.Textures() {
		scalar, vector := newSubject(t, "long-layers", texture, 240, kernel.Scalar), newSubject(t, "long-layers", texture, 240, kernel.SIMD)
		scalar.shake(5, gale, func() {})
		vector.shake(5, gale, func() {})
		var apart []float32
		for i := range scalar.hair.Locks {
			for k, p := range scalar.Line(i) {
				apart = append(apart, p.Dist(vector.Line(i)[k]))
			}
		}
		// Rounding can tip a few particles into another cell or another side of a contact.
		slices.Sort(apart)
		if moved, _ := scalar.stray(); moved < 0.005 || !(apart[len(apart)*95/100] < 1e-4) {
			t.Errorf("%s: hair moved %g m, and one particle in twenty differs by %g m", texture, moved, apart[len(apart)*95/100])
		}
	}
}

func TestAnyNumberOfStrandsWorks(t *testing.T) {
	for _, backend := range kernel.Backends() {
		for _, count := range []int{0, 1, 7, 63, 65} {
			t.Run(fmt.Sprint(backend, count), func(t *testing.T) {
				s := newSubject(t, "long-layers", "2A", 65, backend)
				some := *s.hair
				some.Locks = some.Locks[:count]
				for _, particles := range []int{0, 2, 3, 33} {
					s.Sim = New(s.runner, s.head, &some, s.params, Upright(), particles)
					s.shake(10, gale, s.checkSound)
					if len(s.Bones()) != len(s.step.Particles) || (s.Speed() > 0) != (count > 0) {
						t.Errorf("%d particles: speed %g", particles, s.Speed())
					}
				}
			})
		}
	}
}

func TestMaterialSetsParametersWithinTheirRanges(t *testing.T) {
	usual := Typical("2B", 0.3)
	for name, m := range map[string]Material{
		"curl": {"4C", 70, 200, 0.3, 0.4}, "thickness": {"2B", 120, 200, 0.3, 0.4}, "density": {"2B", 70, 90, 0.3, 0.4},
		"hold": {"2B", 70, 200, 1, 0.4}, "humidity": {"2B", 70, 200, 0.3, 1}, "nonsense": {"2B", 0, -5, 9, 9},
	} {
		p := m.Params()
		if p == usual.Params() {
			t.Errorf("%s changes nothing", name)
		}
		for _, parameter := range p.List() {
			if !(*parameter.Value >= parameter.Least && *parameter.Value <= parameter.Most) || parameter.Unit == "" || parameter.Least >= parameter.Most {
				t.Errorf("%s: %+v is %g", name, parameter, *parameter.Value)
			}
		}
	}
}
