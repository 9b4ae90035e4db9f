package likeness

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/vision"
)

// regions are the parts of a fitted face, as seen from straight ahead.
type regions struct {
	outline     geom.Line // its left half, from temple to chin
	brows, seam geom.Curve
	eye, mouth  oval
	nose        float32 // the height of its base
	parted      float32 // 1 if the lips were apart in the photo
}

type oval struct{ centre, radii geom.Vec3 }

// from is under 1 inside an oval or its mirror image.
func (o oval) from(p geom.Vec3) float32 {
	return geom.V((geom.Abs(p.X)-o.centre.X)/o.radii.X, (p.Y-o.centre.Y)/o.radii.Y, 0).Len()
}

func regionsOf(m *marks, parted float32) *regions {
	around := func(landmarks ...int) oval {
		box := geom.Box{Min: m[landmarks[0]], Max: m[landmarks[0]]}
		for _, i := range landmarks {
			box = box.Include(m[i])
		}
		return oval{box.Min.Lerp(box.Max, 0.5), box.Size().Scale(0.5).Add(geom.Splat(0.001))}
	}
	const noseBase = 2
	r := &regions{eye: around(vision.LeftEye[:]...), mouth: around(append(vision.UpperLipTop[:], vision.LowerLipFoot[:]...)...), nose: m[noseBase].Y, seam: m.seam(), parted: parted}
	for i := len(vision.Jaw) - 1; i >= len(vision.Jaw)/2; i-- {
		r.outline = append(r.outline, m[vision.Jaw[i]].Mul(geom.V(1, 1, 0)))
	}
	for _, i := range vision.BrowTops[len(vision.BrowTops)/2:] {
		r.brows = append(r.brows, geom.Knot{At: m[i].X, Value: m[i].Y})
	}
	return r
}

// inside returns the metres from the outline of the face, which are negative beyond it.
func (r *regions) inside(p geom.Vec3) float32 {
	p, least := geom.V(geom.Abs(p.X), p.Y, 0), float32(1)
	for i := 1; i < len(r.outline); i++ {
		least = min(least, -r.outline[i].Sub(r.outline[i-1]).Unit().Cross(p.Sub(r.outline[i])).Z)
	}
	return least
}

func (r *regions) aboveBrows(p geom.Vec3) float32 { return p.Y - r.brows.Value(geom.Abs(p.X)) }

// cheek reports whether a point is on skin that neither hair nor a beard is likely to hide.
func (r *regions) cheek(p geom.Vec3) bool {
	return p.Y < r.eye.centre.Y-0.014 && p.Y > r.nose+0.006 && r.inside(p) > 0.016
}

// bare is 1 where a face has no feature.
func (r *regions) bare(p geom.Vec3) float32 {
	brow := geom.Smoothstep(0.004, 0.001, r.aboveBrows(p)) * geom.Smoothstep(-0.012, -0.006, p.Y-r.eye.centre.Y) * geom.Smoothstep(0.006, 0.012, geom.Abs(p.X))
	return geom.Smoothstep(0.002, 0.007, r.inside(p)) * geom.Smoothstep(0.02, 0.012, r.aboveBrows(p)) * geom.Smoothstep(1.1, 1.4, r.mouth.from(p)) * (1 - brow) * (1 - 0.8*r.whiskers(p))
}

// brow is 1 on the brows.
func (r *regions) brow(p geom.Vec3) float32 {
	x := geom.Abs(p.X)
	return geom.Smoothstep(0.0038, 0.0008, r.aboveBrows(p)) * geom.Smoothstep(-0.014, -0.009, r.aboveBrows(p)) *
		geom.Smoothstep(0.001, -0.006, x-r.brows[len(r.brows)-1].At) * geom.Smoothstep(-0.007, -0.001, x-r.brows[0].At)
}

// whiskers is 1 where a beard can grow.
func (r *regions) whiskers(p geom.Vec3) float32 {
	return geom.Smoothstep(0.006, -0.006, p.Y-r.nose-0.5*max(geom.Abs(p.X)-0.045, 0)) * geom.Smoothstep(0.9, 1.15, r.mouth.from(p))
}

// chin reports whether a point is where a beard would surely show.
func (r *regions) chin(p geom.Vec3) bool {
	return geom.Abs(p.X) < 0.018 && p.Y < r.mouth.centre.Y-r.mouth.radii.Y-0.008 && r.inside(p) > 0.004
}

// feature is 1 on what makes a face its owner's, and 0 on plain skin.
func (r *regions) feature(p geom.Vec3, bearded float32) float32 {
	return max(r.brow(p), geom.Smoothstep(1.7, 1.2, r.eye.from(p)), r.lips(p), bearded*r.whiskers(p))
}

func (r *regions) lips(p geom.Vec3) float32 { return geom.Smoothstep(1.25, 1, r.mouth.from(p)) }

// retouched returns a tint as a photographer would leave it: the features whole, shadows and glare eased, no
// coloured light, and no hair over the skin.
func (r *regions) retouched(tint, p geom.Vec3, bearded float32) geom.Vec3 {
	even, level, feature := geom.Splat(1), brightness(tint), r.feature(p, bearded)
	middle := geom.Smoothstep(0.018, 0.03, r.inside(p)) * geom.Smoothstep(-0.004, -0.012, r.aboveBrows(p))
	kept := max(feature, middle, likeSkin(tint, 0.55), 0.8*r.whiskers(p)*geom.Smoothstep(0.04, 0.025, geom.Abs(p.X)))

	// Blood, pigment and hair turn skin's hue only a little, and blue goes with green.
	hue := tint.Scale(1 / level)
	green := geom.Clamp(hue.Y/(hue.X+1e-4), 0.78, 1.3)
	hue = geom.V(1, green, geom.Clamp(hue.Z/(hue.X+1e-4), green*green*0.85, max(green*green, green*1.04))).Lerp(hue, 0.85*r.lips(p))
	hue = hue.Scale(1/brightness(hue)).Lerp(even, geom.Lerp(0.45, 0.1, feature))
	if level > 1 {
		level = 1 + 0.55*(level-1)/(1+2*(level-1))
	} else {
		level = geom.Exp(geom.Lerp(0.66, 1, feature) * geom.Log(level))
	}
	tint = hue.Scale(level)
	tint = tint.Lerp(tint.Min(geom.V(1.05, 0.8, 0.86)), geom.Smoothstep(0.95, 0.7, r.mouth.from(p))) // Pale lips would pass for teeth.
	// Teeth that the landmarks missed would lie where the lips meet.
	tint = tint.Lerp(tint.Min(geom.V(0.8, 0.52, 0.56)), r.parted*geom.Smoothstep(0.005, 0.001, geom.Abs(p.Y-r.seam.Value(p.X)))*geom.Smoothstep(1.2, 1, r.mouth.from(p)))
	// The whites of the eyes belong on the eyeballs alone.
	tint = tint.Lerp(tint.Min(geom.V(0.6, 0.46, 0.44)), geom.Smoothstep(1, 0.75, r.eye.from(p)))
	return even.Lerp(tint, kept*geom.Smoothstep(0.02, 0.004, r.aboveBrows(p)))
}

// faded returns tints that give way at the edge of the face to plain skin, or to more of the beard.
func (r *regions) faded(tints sheet, bearded float32) sheet {
	even := geom.Splat(1)
	beard := summarise(tints, func(_, p geom.Vec3) float32 {
		return r.whiskers(p) * geom.Smoothstep(0.001, 0.004, r.inside(p)) * geom.Smoothstep(0.016, 0.008, r.inside(p))
	}).blurred(0.005)
	return newFront(func(x, y int, p geom.Vec3) geom.Vec4 {
		whiskers, inside := bearded*r.whiskers(p), r.inside(p)
		beyond := even.Lerp(beard.mean(x, y, even).Min(even), whiskers*geom.Smoothstep(-0.016, -0.004, inside))
		return beyond.Lerp(tints.at(x, y).XYZ(), geom.Smoothstep(0.001, geom.Lerp(0.018, 0.007, max(0.6*r.brow(p), whiskers)), inside)).With(1)
	})
}
