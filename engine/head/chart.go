package head

import "digitalsalon/engine/geom"

// The features of every face lie at these mm on its chart. The eyes are at height 0.
const (
	ChartNose, ChartLipTop, ChartLipBottom, ChartChin = -48, -61, -79, -115 // heights
	ChartMouth, ChartCheek                            = 25, 70              // half widths
	ChartEar, ChartLips                               = 10, 95              // depths
)

// chart stretches a head along each axis until its features lie where the constants say.
type chart struct{ across, up, forward geom.Curve }

func newChart(skin []Vertex, l Landmarks) chart {
	var lips geom.Box
	earFront, first := geom.V(0, 0, -1), true
	for i := range skin {
		v := &skin[i]
		if v.lips > 0.4 && v.Open > 0.3 {
			if lips = lips.Include(v.Position); first {
				lips, first = geom.Box{Min: v.Position, Max: v.Position}, false
			}
		}
		if v.ears > 0.6 && v.Position.Z > earFront.Z {
			earFront = v.Position
		}
	}
	nose := lips.Max.Y + 0.02
	for i := range skin {
		if v, p := &skin[i], skin[i].Position; geom.Abs(p.X) < 0.003 && p.Y > lips.Max.Y+0.006 && p.Z > lips.Max.Z-0.008 && v.Normal.Y < -0.6 {
			nose = min(nose, p.Y)
		}
	}
	const far = 0.5 // m; beyond the features, the chart is true to size
	through := func(keys ...float32) (c geom.Curve) {
		last := len(keys) - 2
		keys = append(append([]float32{keys[0] - far, keys[1] - 1000*far}, keys...), keys[last]+far, keys[last+1]+1000*far)
		for i := 0; i < len(keys); i += 2 {
			c = append(c, geom.Knot{At: keys[i], Value: keys[i+1]})
		}
		return c
	}
	cheek, mouth := geom.Abs(earFront.X), max(lips.Max.X, 0.024) // The mannequin's lips fade out early.
	return chart{
		through(-cheek, -ChartCheek, -mouth, -ChartMouth, mouth, ChartMouth, cheek, ChartCheek),
		through(l.Chin, ChartChin, lips.Min.Y, ChartLipBottom, lips.Max.Y, ChartLipTop, nose, ChartNose, 0, 0, l.Apex, 110),
		through(earFront.Z, ChartEar, lips.Max.Z, ChartLips),
	}
}

// Chart returns where a point of the skin lies, in mm, on a head of standard
// proportions. A place on the chart is the same place on every head.
func (h *Head) Chart(p geom.Vec3) geom.Vec3 {
	c := &h.chart
	return geom.V(c.across.Value(p.X), c.up.Value(p.Y), c.forward.Value(p.Z))
}

// Bears is 1 where hair could be grown. It is 0 on the eyes and their lids, the nose,
// lips, ears and cape, inside the mouth, and where the neck does not turn with the head.
func (h *Head) Bears(v *Vertex) float32 {
	if v.Flesh == 0 {
		return 0
	}
	p := h.Chart(v.Position)
	x, front := geom.Abs(p.X), geom.Smoothstep(45, 55, p.Z)
	eye := front * geom.Smoothstep(1.25, 1, geom.V((x-32)/23, p.Y/12, 0).Len())
	nose := front * geom.Smoothstep(24, 21, x) * geom.Smoothstep(ChartNose-2, ChartNose, p.Y) * geom.Smoothstep(12, 6, p.Y)
	return (1 - eye) * (1 - nose) * geom.Smoothstep(0.1, 0.01, v.lips) * geom.Smoothstep(0.15, 0.03, v.ears) *
		geom.Smoothstep(0.15, 0.3, v.Open) * geom.Smoothstep(0.35, 0.7, v.Follow) * geom.Smoothstep(0.004, 0.008, h.Cape.Distance(v.Position))
}
