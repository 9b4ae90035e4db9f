// Package head builds the client's head: skin, eyes, brows, lashes and the salon
// cape, with the scalp map and landmarks that haircuts refer to. The body under
// the cape is cut away and never leaves this package.
//
// The origin is at eye height, 7 cm behind the centres of the eyes. +X is the
// client's left. Start at build.
package head

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Head is one face, ready to be groomed and drawn. It never changes.
type Head struct {
	Face         Face
	Own          bool    // it is a client's likeness
	Coarse, Fine Surface // for moving and for still pictures
	Skull, Cape  *geom.Field
	Cranium      *geom.Field // the skull without the ears
	Landmarks    Landmarks
	Scalp        *Scalp
	Brows        []Wisp
	Lashes       []Wisp
	chart        chart
}

// Landmarks are heights, apart from the two points.
type Landmarks struct {
	Apex, Brow, EarTop, Lobe, Lip, Chin, Collar, Shoulder float32
	Pivot                                                 geom.Vec3 // the head turns about it
	Ear                                                   geom.Vec3 // the outermost point of the left ear
}

// Surface is skin, eyes and cape in one mesh.
type Surface struct {
	Vertices  []Vertex
	Triangles []geom.Triangle
}

// Vertex is a point of a Surface. kernel.Vertices explains the shading terms.
type Vertex struct {
	Position, Normal, Albedo geom.Vec3
	Area, Follow, Open       float32
	Gloss, Sharpness, Flesh  float32
	Grain                    float32
	Scalp                    float32 // 1 inside the hairline, 0 outside
	Number                   int32   // of skin: the same on both surfaces
	lips, ears               float32
}

// Wisp is one hair of a brow or lash.
type Wisp struct {
	Points [wispPoints]geom.Vec3
	Width  float32
}

const wispPoints = 4

// sculpt is a bare head in its own frame, as a Source gives it.
type sculpt struct {
	skin         geom.Mesh
	mask         func(quad int, u, v float32) masks
	eyes         [2]eyeball
	neck         geom.Vec3 // the middle of the base of the neck
	upper, lower [2]lashLine
}

// masks says how much a point belongs to each feature, from 0 to 1.
type masks struct{ lips, ears float32 }

func build(face Face, s sculpt) *Head {
	h := &Head{Face: face}
	once := geom.Subdivide(s.skin)
	coarse := geom.Mesh{Points: once.Refine(s.skin.Points), Quads: once.Quads}
	twice := geom.Subdivide(coarse)
	fine := geom.Mesh{Points: twice.Refine(coarse.Points), Quads: twice.Quads}
	features := s.masksOf(fine)

	neck := fitCollar(s.neck, fine.Points)
	h.Landmarks = findLandmarks(fine.Points, features, neck)
	skin := surfaceOf(fine)
	for i := range skin.Vertices {
		skin.Vertices[i].Number, skin.Vertices[i].ears = int32(i), features[i].ears
	}
	h.Scalp = newScalp(skin, h.Landmarks, face.polish)
	front := newRelief(skin)
	h.Brows, h.Lashes = growBrows(face, s.eyes[0], front), growLashes(face, s)
	painter := skinPainter{face, s, h.Landmarks, neck, h.Scalp}
	kernel.ForEach(len(skin.Vertices)/1024+1, func(part int) {
		for i := part * 1024; i < min(part*1024+1024, len(skin.Vertices)); i++ {
			painter.paint(&skin.Vertices[i], features[i])
		}
	})

	// Subdivision keeps the numbers of old points, so the coarse skin takes its
	// paint from the fine, and the fine its occlusion from the coarse.
	h.Coarse = surfaceOf(coarse)
	for i, v := range h.Coarse.Vertices {
		painted := skin.Vertices[i]
		painted.Position, painted.Normal, painted.Area = v.Position, v.Normal, v.Area
		h.Coarse.Vertices[i] = painted
	}
	coarseBare := h.Coarse.dress(face, s, neck, 1)
	h.Fine = skin
	fineBare := h.Fine.dress(face, s, neck, 2)
	visible := h.Coarse
	visible.hideUnder(neck)
	shade := newOcclusion(visible)
	shade.apply(h.Coarse.Vertices[:coarseBare])
	shade.apply(h.Fine.Vertices[len(fine.Points):fineBare])
	open := make([]geom.Vec3, len(coarse.Points))
	for i := range open {
		open[i].X = h.Coarse.Vertices[i].Open
	}
	for i, refined := range twice.Refine(open) {
		h.Fine.Vertices[i].Open = refined.X
	}

	h.buildFields(h.Fine.Vertices[:len(fine.Points)], neck)
	h.Coarse.hideUnder(neck)
	h.Fine.hideUnder(neck)
	h.chart = newChart(h.Fine.Vertices, h.Landmarks)
	return h
}

// masksOf samples the masks on the twice subdivided skin.
func (s sculpt) masksOf(fine geom.Mesh) []masks {
	type patch [4]geom.Vec3
	corner := func(p patch, c int) patch {
		centre := p[0].Lerp(p[2], 0.5)
		return patch{p[c], p[c].Lerp(p[(c+1)%4], 0.5), centre, p[c].Lerp(p[(c+3)%4], 0.5)}
	}
	whole := patch{geom.V(0, 0, 0), geom.V(1, 0, 0), geom.V(1, 1, 0), geom.V(0, 1, 0)}
	features := make([]masks, len(fine.Points))
	for q, quad := range fine.Quads {
		for c, at := range corner(corner(whole, q/4%4), q%4) {
			features[quad[c]] = s.mask(q/16, at.X, at.Y)
		}
	}
	return features
}

func findLandmarks(points []geom.Vec3, features []masks, neck collar) Landmarks {
	l := Landmarks{Brow: 0.018, EarTop: -1, Lobe: 1, Collar: neck.centre.Y, Shoulder: neck.centre.Y - 0.05}
	var lips geom.Vec4
	for i, p := range points {
		l.Apex = max(l.Apex, p.Y)
		if features[i].ears > 0.6 {
			l.EarTop, l.Lobe = max(l.EarTop, p.Y), min(l.Lobe, p.Y)
			if p.X > l.Ear.X {
				l.Ear = p
			}
		}
		lips = lips.AddScaled(p.With(1), features[i].lips)
	}
	l.Lip = lips.Y / lips.W
	for _, p := range points {
		if p.Z > lips.Z/lips.W-0.028 {
			l.Chin = min(l.Chin, p.Y)
		}
	}
	l.Pivot = geom.V(0, l.Lobe-0.03, neck.centre.Z+0.01)
	return l
}
