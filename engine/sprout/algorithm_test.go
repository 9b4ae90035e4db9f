package sprout_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sprout"
)

func anyParams(t *rapid.T) (p look.GrowthParams) {
	for _, each := range p.List() {
		*each.Value = rapid.Float32Range(each.Least, each.Most).Draw(t, each.Name)
	}
	return p
}

func TestAStepWorkedByHand(t *testing.T) {
	// Gravity is 2 × 0.1, weighted by 1 − 0.6, so d′ = (0.8, 0.52, 0). H = (0, 1, 2).
	p := look.GrowthParams{Deviation: 0.2, Gravity: 0.1, Spiral: 0.5, Radius: 2, Frequency: math.Pi / 6}
	if got, want := sprout.Turn(geom.V(0.8, 0.6, 0), 3, p), geom.V(1.2, 0.28, -1).Unit(); got.Dist(want) > 1e-3 {
		t.Errorf("got %v, want %v", got, want)
	}
	// Now pΓ is the greater weight, so d′ = (0.8, 0.42, 0).
	p.Deviation = 0.9
	if got, want := sprout.Turn(geom.V(0.8, 0.6, 0), 3, p), geom.V(1.2, 0.13, -1).Unit(); got.Dist(want) > 1e-3 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryStepHasItsLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := sprout.Strand(geom.V(1, 2, 3), geom.Dice(rapid.Int32().Draw(t, "way")).Vec(0), 30, 0.5, anyParams(t), nil)
		for i := 1; i < len(line); i++ {
			if step := line[i].Dist(line[i-1]); !(geom.Abs(step-0.5) < 1e-3) {
				t.Fatalf("step %d is %g", i, step)
			}
		}
	})
}

func TestRadiusWidensTheHelixAndGravityDrawsItIn(t *testing.T) {
	grow := func(radius, gravity float32) geom.Line {
		p := look.DefaultGrowth()
		p.Radius, p.Gravity, p.Frequency = radius, gravity, math.Pi/4
		return sprout.Strand(geom.Vec3{}, geom.V(1, 0, 0), 60, 1, p, nil)
	}
	swing := func(line geom.Line) float32 { return geom.BoxOf(line[52:]).Size().Z }
	for _, radius := range []float32{0, 1, 2} {
		if narrow, wide := swing(grow(radius, 0.05)), swing(grow(radius+1, 0.05)); wide < narrow+0.1 {
			t.Errorf("radius %g swings %g, and the next %g", radius, narrow, wide)
		}
		if light, heavy := grow(radius, 0)[60], grow(radius, 0.2)[60]; heavy.Y >= light.Y || heavy.X >= light.X {
			t.Errorf("at radius %g the tip is at %v, and with gravity at %v", radius, light, heavy)
		}
	}
	if line := grow(2, 0); line[60].Sub(line[59]).Dist(line[52].Sub(line[51])) > 0.01 || line[60].Sub(line[59]).Dist(line[56].Sub(line[55])) < 0.5 {
		t.Error("the helix does not repeat every 2π / pfreq steps")
	}
}
