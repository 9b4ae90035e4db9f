package head

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// buildFields makes the distance fields from the fine skin.
func (h *Head) buildFields(skin []Vertex, features []masks, neck collar) {
	var earless []Vertex
	for i, v := range skin {
		if neck.above(v.Position) > 0 && (v.Open > 0.3 || v.Scalp > 0.5) && features[i].ears < 0.02 {
			earless = append(earless, v)
		}
	}
	kernel.ForEach(3, func(part int) {
		switch part {
		case 0:
			h.Skull = geom.NewField(distancesTo(earless, 0.004, 0.04).Union(h.Landmarks.earDistance, 0.006))
		case 1:
			h.Cranium = geom.NewField(distancesTo(earless, 0.005, 0.06))
		case 2:
			h.Cape = geom.NewField(distancesTo(neck.cape(2).Vertices, 0.008, 0.03))
		}
	})
}

func distancesTo(vertices []Vertex, cell, margin float32) geom.Distances {
	points, normals := make([]geom.Vec3, len(vertices)), make([]geom.Vec3, len(vertices))
	for i, v := range vertices {
		points[i], normals[i] = v.Position, v.Normal
	}
	return geom.DistancesTo(points, normals, geom.BoxOf(points).Pad(margin), cell)
}

// earDistance takes each ear for a smooth pebble, as hair would snag in its folds.
func (l Landmarks) earDistance(p geom.Vec3) float32 {
	radii := geom.V(0.016, (l.EarTop-l.Lobe)/2+0.002, 0.019)
	away := geom.V(geom.Abs(p.X)-l.Ear.X+radii.X, p.Y-(l.EarTop+l.Lobe)/2, p.Z-l.Ear.Z-0.005)
	perRadius := geom.V(1/radii.X, 1/radii.Y, 1/radii.Z)
	scaled := away.Mul(perRadius)
	return (scaled.Len() - 1) / (scaled.Unit().Mul(perRadius).Len() + 1e-9)
}
