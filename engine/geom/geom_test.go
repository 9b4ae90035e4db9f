package geom

import (
	"math"
	"testing"
)

func TestApproximationsKeepTheirBounds(t *testing.T) {
	for x := float32(-30); x < 30; x += 0.013 {
		if exact := math.Exp(float64(x)); math.Abs(float64(Exp(x))/exact-1) > 2e-4 {
			t.Fatalf("Exp(%g) = %g, want %g", x, Exp(x), exact)
		}
		if math.Abs(float64(Sin(x))-math.Sin(float64(x))) > 0.002 || math.Abs(float64(Cos(x))-math.Cos(float64(x))) > 0.002 {
			t.Fatalf("Sin, Cos(%g) = %g, %g", x, Sin(x), Cos(x))
		}
	}
}

func TestRotations(t *testing.T) {
	if got := Rotation(V(0, 1, 0), Pi/2).Apply(V(0, 0, 1)); got.Dist(V(1, 0, 0)) > 1e-6 {
		t.Errorf("a quarter turn takes the face to %v, not to the client's left", got)
	}
	for i := range 500 {
		dice := Dice(i)
		from, to, p := dice.Vec(0).Unit(), dice.Vec(3).Unit(), dice.Vec(6)
		turn := RotationBetween(from, to)
		if turn.Apply(p).Len() > 1.001*p.Len() || from.Dot(to) > -0.98 && turn.Apply(from).Dist(to) > 1e-4 {
			t.Fatalf("from %v to %v: %v", from, to, turn)
		}
		move := About(p, Rotation(from, 3*dice.Signed(9)))
		if back := move.Then(move.Inverse()).Apply(to); back.Dist(to) > 1e-5 || move.Apply(p).Dist(p) > 1e-5 {
			t.Fatalf("%v came back as %v", to, back)
		}
	}
}

func TestFieldOfASphere(t *testing.T) {
	const radius = 0.08
	var points, normals []Vec3
	for i := range 20000 {
		n := Dice(i).Vec(0).Unit()
		points, normals = append(points, n.Scale(radius)), append(normals, n)
	}
	field := NewField(DistancesTo(points, normals, BoxOf(points).Pad(0.03), 0.005))
	for i := range 2000 {
		out, height := Dice(-i).Vec(3).Unit(), 0.02*Dice(i).Signed(7)
		p := out.Scale(radius + height)
		if Abs(field.Distance(p)-height) > 0.0015 || field.Plane(p).XYZ().Dot(out) < 0.99 {
			t.Fatalf("at height %g the field gives %g and normal %v, want %v", height, field.Distance(p), field.Plane(p), out)
		}
	}
}

func TestResampledKeepsThePath(t *testing.T) {
	even := Line{{}, {X: 0.25}, {X: 0.3}, {X: 1}}.Resampled(0.3)
	if len(even) != 5 {
		t.Fatalf("got %v", even)
	}
	for i, p := range even {
		if p.Dist(V(0.3*float32(i), 0, 0)) > 1e-6 {
			t.Errorf("point %d is %v", i, p)
		}
	}
}
