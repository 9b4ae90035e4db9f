package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Hairlines lists the hairlines that a person may have. Empty is the face's own.
func Hairlines() []string {
	return []string{"", "low", "high", "widows-peak", "receding", "thinning-crown"}
}

// rises gives the mm by which a hairline lies above the face's own, by degrees from the front.
var rises = map[string]geom.Curve{
	"low":            {{At: 0, Value: -9}, {At: 35, Value: -9}, {At: 50, Value: -8}, {At: 66, Value: 0}},
	"high":           {{At: 0, Value: 12}, {At: 35, Value: 14}, {At: 50, Value: 13}, {At: 66, Value: 0}},
	"widows-peak":    {{At: 0, Value: -7}, {At: 5, Value: -1}, {At: 13, Value: 4}, {At: 28, Value: 8}, {At: 40, Value: 6}, {At: 54, Value: 0}},
	"receding":       {{At: 0, Value: 11}, {At: 12, Value: 14}, {At: 28, Value: 24}, {At: 42, Value: 31}, {At: 51, Value: 28}, {At: 60, Value: 10}, {At: 70, Value: 0}},
	"thinning-crown": {{At: 0, Value: 4}, {At: 35, Value: 9}, {At: 60, Value: 0}},
}

// withHairline returns the head with its scalp laid out afresh.
func (h *Head) withHairline(name string) *Head {
	other := *h
	other.Scalp = &Scalp{hairline: h.Scalp.hairline, rise: rises[name]}
	if name == "thinning-crown" {
		other.Scalp.crown = geom.V(0, 0.88*h.Landmarks.Apex, -0.046)
	}
	dressing := slices.IndexFunc(h.Fine.Triangles, func(t geom.Triangle) bool { return h.Fine.Vertices[t[0]].Flesh == 0 })
	other.Scalp.cover(h.Fine.Vertices, h.Fine.Triangles[:dressing]) // The eyes and cape come last.
	for _, s := range []*Surface{&other.Coarse, &other.Fine} {
		s.Vertices = slices.Clone(s.Vertices)
		for i := range s.Vertices {
			if v := &s.Vertices[i]; v.Flesh > 0 && v.Position.Y > -0.02 {
				now := other.Scalp.density(v.Position) * (1 - v.ears)
				v.Scalp, v.Gloss = now, v.Gloss*matted(now)/matted(v.Scalp)
			}
		}
	}
	return &other
}

// matted is the share of its gloss that skin keeps under some density of hair.
func matted(scalp float32) float32 { return 1 - 0.7*scalp }

// Rise returns the m by which the hairline lies above the face's own, toward p.
func (s *Scalp) Rise(p geom.Vec3) float32 {
	if s.rise == nil {
		return 0
	}
	return s.rise.Value(geom.Abs(Azimuth(p))) / 1000
}

// Thinning is 1 in the middle of a thinning crown, and 0 where hair is full.
func (s *Scalp) Thinning(p geom.Vec3) float32 {
	if s.crown == (geom.Vec3{}) {
		return 0
	}
	return geom.Smoothstep(0.062, 0.008, p.Dist(s.crown)+0.007*geom.Noise(p.Scale(60)))
}
