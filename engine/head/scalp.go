package head

import "digitalsalon/engine/geom"

// Scalp is the skin that bears hair.
type Scalp struct {
	hairline geom.Curve // height by degrees from the front
	rise     geom.Curve // mm above that; nil for none
	crown    geom.Vec3  // the middle of a thinning patch; zero for none
	patches  []patch
	area     float32
}

type patch struct {
	corners [3]geom.Vec3
	normal  geom.Vec3
	weight  float32 // area times density
}

// Root is where one hair grows.
type Root struct {
	Position, Normal geom.Vec3
	Inside           float32 // m from the hairline, roughly
}

// Azimuth returns degrees from the front, positive toward the client's left.
func Azimuth(p geom.Vec3) float32 { return geom.Atan2(p.X, p.Z) * (180 / geom.Pi) }

func newScalp(skin Surface, l Landmarks, rounded float32) *Scalp {
	earFront, earBack := float32(180), float32(0)
	for _, v := range skin.Vertices {
		if v.ears > 0.6 {
			azimuth := geom.Abs(Azimuth(v.Position))
			earFront, earBack = min(earFront, azimuth), max(earBack, azimuth)
		}
	}
	sideburn := l.EarTop - geom.Lerp(0.029, 0.017, rounded)
	s := &Scalp{hairline: geom.Curve{
		{At: 0, Value: 0.6 * l.Apex}, {At: 20, Value: geom.Lerp(0.595, 0.565, rounded) * l.Apex}, {At: 37, Value: geom.Lerp(0.52, 0.45, rounded) * l.Apex},
		{At: 49, Value: geom.Lerp(0.3, 0.27, rounded) * l.Apex}, {At: earFront - 21, Value: 0.008}, {At: earFront - 13, Value: sideburn},
		{At: earFront - 5, Value: sideburn}, {At: earFront + 2, Value: l.EarTop + 0.001},
		{At: earBack - 4, Value: l.EarTop + 0.002}, {At: earBack + 8, Value: l.EarTop - 0.03},
		{At: earBack + 27, Value: l.Lobe - 0.018}, {At: 160, Value: l.Lobe - 0.03}, {At: 180, Value: l.Lobe - 0.029},
	}}
	s.cover(skin.Vertices, skin.Triangles)
	return s
}

// cover finds the triangles that bear hair.
func (s *Scalp) cover(vertices []Vertex, skin []geom.Triangle) {
	for _, t := range skin {
		a, b, c := vertices[t[0]], vertices[t[1]].Position, vertices[t[2]].Position
		centre := a.Position.Add(b).Add(c).Scale(1.0 / 3)
		if a.ears > 0.15 {
			continue
		}
		if weight := s.density(centre) * b.Sub(a.Position).Cross(c.Sub(a.Position)).Len() / 2; weight > 0 {
			s.patches = append(s.patches, patch{[3]geom.Vec3{a.Position, b, c}, a.Normal, weight})
			s.area += weight
		}
	}
}

// inside returns the distance of p from the hairline, negative on bare skin.
func (s *Scalp) inside(p geom.Vec3) float32 {
	const metresPerDegree = 0.0014
	azimuth := geom.Abs(Azimuth(p))
	before, after := s.hairline.Value(azimuth-2), s.hairline.Value(azimuth+2)
	if s.rise != nil {
		before, after = before+s.rise.Value(geom.Abs(azimuth-2))/1000, after+s.rise.Value(azimuth+2)/1000
	}
	slope := (after - before) / (4 * metresPerDegree)
	return (p.Y - (before+after)/2) / geom.Sqrt(1+slope*slope)
}

// density thins the hair over the last few millimetres of a wandering hairline.
func (s *Scalp) density(p geom.Vec3) float32 {
	if p.Y < 0.04 && geom.V(p.X, 0, p.Z).Len() < 0.042 {
		return 0 // The mesh has a throat.
	}
	inside := s.inside(p)
	if geom.Abs(inside) < 0.012 {
		inside += 0.0016 * geom.Noise(p.Scale(160))
	}
	return geom.Smoothstep(-0.005, 0.007, inside) * (1 - 0.45*s.Thinning(p))
}

// Area returns the hair-bearing area in m².
func (s *Scalp) Area() float32 { return s.area }

// Roots spreads count roots evenly over the scalp.
func (s *Scalp) Roots(count int, dice geom.Dice) []Root {
	roots := make([]Root, 0, count)
	due := 0.5
	for i, p := range s.patches {
		due += float64(p.weight) * float64(count) / float64(s.area)
		for len(roots) < count && (float64(len(roots)+1) <= due || i == len(s.patches)-1) {
			d := dice.For(len(roots))
			at := p.corners[0].Lerp(p.corners[1].Lerp(p.corners[2], d.Unit(0)), geom.Sqrt(d.Unit(1)))
			roots = append(roots, Root{at, p.normal, s.inside(at)})
		}
	}
	return roots
}
