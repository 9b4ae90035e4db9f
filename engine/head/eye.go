package head

import "digitalsalon/engine/geom"

type eyeball struct {
	centre geom.Vec3
	radius float32
}

// Sizes on the eyeball, as angles from the line of sight.
const (
	irisAngle  = 0.465
	pupilAngle = 0.175
)

// surface returns the front of the eye, finest at the iris.
func (e eyeball) surface(face Face, detail int) Surface {
	rings, spokes := 22*detail, 32*detail
	gaze := geom.RotationBetween(geom.V(0, 0, 1), geom.V(-0.5*e.centre.X, 0.02, 1).Unit())
	polar := func(ring int) float32 {
		t := float32(ring) / float32(rings-1)
		return 0.002 + 0.68*t + 1.1*t*t*t*t*t*t
	}
	s := surfaceOf(geom.Grid(rings, spokes, true, func(ring, spoke int) geom.Vec3 {
		from, around := polar(ring), 2*geom.Pi*float32(spoke)/float32(spokes)
		toward := geom.V(geom.Sin(from)*geom.Cos(around), geom.Sin(from)*geom.Sin(around), geom.Cos(from)).Unit()
		return e.centre.AddScaled(gaze.Apply(toward), e.radius)
	}))
	for i := range s.Vertices {
		v := &s.Vertices[i]
		toward := v.Position.Sub(e.centre).Unit()
		v.Albedo = eyeColour(geom.SRGB(face.iris), polar(i/spokes), i%spokes*64/spokes, toward.Y)
		// The cornea is more curved than the eyeball, which centres the catchlight.
		cornea := geom.Smoothstep(irisAngle+0.1, irisAngle-0.05, polar(i/spokes))
		v.Normal = toward.AddScaled(toward.Reject(gaze.Apply(geom.V(0, 0, 1))), 0.75*cornea).Unit()
		v.Follow, v.Gloss, v.Sharpness = 1, geom.Lerp(0.1, 1.2, cornea), 330
	}
	return s
}

func eyeColour(iris geom.Vec3, polar float32, spoke int, up float32) geom.Vec3 {
	across := (polar - pupilAngle) / (irisAngle - pupilAngle)
	streak := 0.75 + 0.5*geom.Hash(int32(spoke)) + 0.25*geom.Noise(geom.V(float32(spoke)*0.7, across*3, 0))
	// Light that enters from above pools in the lower iris.
	colour := iris.Lerp(iris.Mul(geom.V(1.35, 1.05, 0.6)), geom.Smoothstep(0.5, 0.1, across)).Scale(streak * (1 - 1.3*up))
	colour = colour.Scale(geom.Lerp(1, 0.22, geom.Smoothstep(0.62, 0.95, across)))
	colour = colour.Lerp(geom.Splat(0.002), geom.Smoothstep(0.06, -0.06, across))
	white := geom.V(0.44, 0.39, 0.35).Lerp(geom.V(0.4, 0.24, 0.21), geom.Smoothstep(0.55, 1.15, polar))
	colour = colour.Lerp(white, geom.Smoothstep(0.94, 1.16, across))
	return colour.Scale(geom.Lerp(1, 0.35, geom.Smoothstep(-0.04, 0.3, up))) // the shade of the lashes
}

// lashLine is the edge of a lid, from the nose outward, and where its lashes end.
type lashLine struct{ roots, tips geom.Line }

func growLashes(face Face, s sculpt) (lashes []Wisp) {
	grow := func(line lashLine, count int, length, curl, width float32) {
		for i := range count {
			dice := geom.Dice(len(lashes))
			along := 0.08 + 0.92*(float32(i)+dice.Unit(0))/float32(count)
			at := along * float32(len(line.roots)-1)
			root := line.roots.At(at).AddScaled(dice.Vec(1), 0.00025)
			reach := line.tips.At(at + 0.35*dice.Signed(4)).Sub(root).Unit().Scale(length * (0.5 + 0.5*along) * (1 + 0.2*dice.Signed(5)))
			w := Wisp{Width: width}
			for k := range w.Points {
				t := float32(k) / (wispPoints - 1)
				w.Points[k] = root.AddScaled(reach, t).Add(geom.V(0, curl*reach.Len()*t*(t-0.6), 0))
			}
			lashes = append(lashes, w)
		}
	}
	for side := range s.eyes {
		grow(s.upper[side], 150, 0.005+0.0032*face.polish, 0.3+0.3*face.polish, 0.00013+0.00007*face.polish)
		grow(s.lower[side], 45, 0.0026+0.0012*face.polish, -0.3, 0.00006)
	}
	return lashes
}
