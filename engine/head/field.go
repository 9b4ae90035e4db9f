package head

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// buildFields makes the distance fields from the fine skin.
func (h *Head) buildFields(skin []Vertex, neck collar) {
	outside := make([]Vertex, 0, len(skin))
	for _, v := range skin {
		if neck.above(v.Position) > 0 && (v.Open > 0.3 || v.Scalp > 0.5) {
			outside = append(outside, v)
		}
	}
	earless := h.Landmarks.withoutEars(outside)
	belowCollar := func(p geom.Vec3) float32 { return -neck.above(p) }
	kernel.ForEach(3, func(part int) {
		switch part {
		case 0:
			h.Skull = geom.NewField(distancesTo(earless, 0.004, 0.04).Intersect(belowCollar).Union(h.Landmarks.earDistance, 0.006))
		case 1:
			h.Cranium = geom.NewField(distancesTo(earless, 0.005, 0.06).Intersect(belowCollar))
		case 2:
			h.Cape = geom.NewField(distancesTo(neck.solid(), 0.008, 0.04))
		}
	})
}

// withoutEars cuts out each ear, and skins the hole over from its rim.
func (l Landmarks) withoutEars(skin []Vertex) (earless []Vertex) {
	const hole, rimWidth, spacing = 1.0, 1.25, 0.004
	centre := geom.V(0, (l.EarTop+l.Lobe)/2, l.Ear.Z+0.01)
	high, wide := (l.EarTop-l.Lobe)/2+0.008, float32(0.03)
	outward := func(p geom.Vec3) float32 { return geom.V(0, (p.Y-centre.Y)/high, (p.Z-centre.Z)/wide).Len() }
	var rim []Vertex
	earless = make([]Vertex, 0, len(skin))
	for _, v := range skin {
		if out := outward(v.Position); out >= hole {
			if earless = append(earless, v); out < rimWidth && v.Normal.X > 0.3 {
				rim = append(rim, v)
			}
		}
	}
	for y := -high; y < high; y += spacing {
		for z := -wide; z < wide; z += spacing {
			p := centre.Add(geom.V(0, y, z))
			if outward(p) >= hole {
				continue
			}
			var sum geom.Vec4
			var total float32
			for _, v := range rim {
				away := geom.V(0, v.Position.Y-p.Y, v.Position.Z-p.Z)
				weight := 1e-6 / (away.Dot(away) * away.Len())
				sum, total = sum.AddScaled(v.Normal.With(v.Position.X), weight), total+weight
			}
			normal := sum.XYZ().Unit()
			earless = append(earless,
				Vertex{Position: geom.V(sum.W/total, p.Y, p.Z), Normal: normal},
				Vertex{Position: geom.V(-sum.W/total, p.Y, p.Z), Normal: geom.V(-normal.X, normal.Y, normal.Z)})
		}
	}
	return earless
}

func distancesTo(vertices []Vertex, cell, margin float32) geom.Distances {
	points, normals := make([]geom.Vec3, len(vertices)), make([]geom.Vec3, len(vertices))
	for i, v := range vertices {
		points[i], normals[i] = v.Position, v.Normal
	}
	return geom.DistancesTo(points, normals, geom.BoxOf(points).Pad(margin), cell).InOpenAir()
}

// earDistance takes each ear for a smooth pebble, as hair would snag in its folds.
func (l Landmarks) earDistance(p geom.Vec3) float32 {
	radii := geom.V(0.016, (l.EarTop-l.Lobe)/2+0.002, 0.019)
	away := geom.V(geom.Abs(p.X)-l.Ear.X+radii.X, p.Y-(l.EarTop+l.Lobe)/2, p.Z-l.Ear.Z-0.005)
	perRadius := geom.V(1/radii.X, 1/radii.Y, 1/radii.Z)
	scaled := away.Mul(perRadius)
	return (scaled.Len() - 1) / (scaled.Unit().Mul(perRadius).Len() + 1e-9)
}
