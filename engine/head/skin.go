package head

import "digitalsalon/engine/geom"

// skinPainter colours bare skin.
type skinPainter struct {
	face      Face
	sculpt    sculpt
	landmarks Landmarks
	neck      collar
	scalp     *Scalp
}

func (s *skinPainter) paint(v *Vertex, feature masks) {
	p, face := v.Position, s.face
	side := 0
	if p.X < 0 {
		side = 1
	}
	eye := s.sculpt.eyes[side]
	// spot is 1 at a place on either side of the face and fades over the radii.
	spot := func(x, y, wide, high float32) float32 {
		dx, dy := (geom.Abs(p.X)-x)/wide, (p.Y-y)/high
		return geom.Exp(-dx*dx-dy*dy) * geom.Smoothstep(0.02, 0.06, p.Z)
	}
	colour := face.complexion.skin
	tint := func(by geom.Vec3, amount float32) { colour = colour.Lerp(colour.Mul(by), geom.Saturate(amount)) }

	blood := geom.V(1, 0.72, 0.72)
	cheeks, nose := spot(0.044, -0.034, 0.024, 0.021), spot(0, -0.036, 0.016, 0.013)
	tint(blood, (0.42+0.25*face.polish)*cheeks+0.36*nose+0.55*feature.ears+0.2*spot(0, s.landmarks.Chin+0.015, 0.02, 0.014))
	tint(geom.V(0.8, 0.72, 0.74), 0.5*spot(0.022, -0.011, 0.014, 0.007))
	tint(geom.V(0.7, 0.58, 0.55), (0.4+0.4*face.polish)*spot(geom.Abs(eye.centre.X)+0.005, 0.007, 0.018, 0.0065))
	jaw := geom.Smoothstep(s.landmarks.Lip+0.023, s.landmarks.Lip+0.014, p.Y+0.012*spot(0.042, p.Y, 0.016, 1)-0.8*max(geom.Abs(p.X)-0.045, 0))
	jaw *= geom.Smoothstep(0.012, 0.035, p.Z) * geom.Smoothstep(s.landmarks.Chin-0.022, s.landmarks.Chin, p.Y)
	stubble := face.stubble * jaw * geom.Smoothstep(0.5, 0.1, feature.lips)
	tint(geom.V(0.6, 0.63, 0.66), stubble)
	if face.freckles > 0 {
		sunned := spot(0, -0.022, 0.05, 0.018) + 0.3*spot(0, 0.04, 0.04, 0.02)
		tint(geom.V(0.74, 0.6, 0.48), face.freckles*sunned*geom.Smoothstep(0.25, 0.8, geom.Noise(p.Scale(520).Add(geom.Splat(9)))))
	}
	if face.age > 0 {
		tint(geom.V(0.74, 0.64, 0.6), face.age*s.lines(p, eye))
	}
	mottle := 0.5*geom.Noise(p.Scale(70)) + 0.35*geom.Noise(p.Scale(190)) + 0.35*geom.Noise(p.Scale(480))
	colour = colour.Mul(geom.Splat(1).AddScaled(geom.V(0.06, 0.11, 0.115), mottle))

	if along := (geom.Abs(p.X) - geom.Abs(eye.centre.X) + 0.0205) / 0.046; along > -0.1 && along < 1.1 && geom.Abs(p.Y-0.018) < 0.016 && p.Z > 0.04 {
		_, y, half := browAt(face, eye, along)
		ends := geom.Smoothstep(-0.04, 0.2, along) * geom.Smoothstep(1.05, 0.8, along)
		tint(geom.V(0.5, 0.46, 0.44), (0.7+0.3*face.Depth())*ends*geom.Smoothstep(1.35*half, 0.4*half, geom.Abs(p.Y-y)))
	}
	if fromEye := p.Dist(eye.centre) - eye.radius; fromEye < 0.008 {
		tint(geom.V(0.95, 0.55, 0.55), geom.Smoothstep(0.0013, 0.0002, fromEye))
		liner := geom.Smoothstep(0.0016+0.0006*face.polish, 0.0005, distanceTo(s.sculpt.upper[side].roots, p))
		tint(geom.V(0.1, 0.1, 0.1), liner*(0.65+0.3*face.polish))
		tint(geom.V(0.5, 0.45, 0.45), 0.6*geom.Smoothstep(0.0014, 0.0003, distanceTo(s.sculpt.lower[side].roots, p)))
	}
	lips := geom.Smoothstep(geom.Lerp(0.15, 0.25, face.polish), geom.Lerp(1.1, 0.95, face.polish), feature.lips)
	creases := 1 + 0.14*geom.Noise(geom.V(p.X*900, p.Y*110, 0))
	turnedDown := geom.Lerp(1, 0.78, geom.Smoothstep(0.3, -0.3, v.Normal.Y))
	v.Albedo, v.lips = colour.Lerp(face.complexion.lips.Scale(creases*turnedDown), lips), lips

	oily := geom.Saturate(spot(0, 0.04, 0.035, 0.025) + spot(0, -0.02, 0.012, 0.028) + 0.7*spot(0.043, -0.02, 0.018, 0.012))
	v.Scalp = s.scalp.density(p) * (1 - feature.ears)
	v.Gloss = geom.Lerp(0.035+0.05*oily, (0.04+0.04*face.polish)*creases*creases, lips) * matted(v.Scalp)
	v.Sharpness = geom.Lerp(14+20*oily, 48, lips)
	v.Flesh, v.Grain = 1, 1.3+5*stubble
	// The jaw is lower than the nape, so the bend of the neck runs on a slant.
	v.Follow = geom.Smoothstep(collarHeight, 0.062, s.neck.above(p)+0.75*max(p.Z-s.neck.centre.Z-0.05, 0))
}

// lines returns the depth at p of the lines that years leave: across the brow,
// round the eyes, and from the nose to the mouth.
func (s *skinPainter) lines(p geom.Vec3, eye eyeball) float32 {
	bell := func(x, width float32) float32 { return geom.Exp(-x * x / (width * width)) }
	furrows := func(phase float32) float32 {
		return geom.Smoothstep(0.3, 1, geom.Sin(phase+0.8*geom.Noise(p.Scale(60))))
	}
	x, out := geom.Abs(p.X), geom.Abs(p.X)-geom.Abs(eye.centre.X)
	forehead := 0.4 * furrows(620*(p.Y+2.5*x*x)) * bell(p.Y-0.041, 0.012) * bell(x, 0.04)
	corners := 0.8 * furrows(11*geom.Atan2(p.Y, out-0.008)) * bell(out-0.021, 0.006) * bell(p.Y+0.002, 0.011)
	under := 0.6 * bell(p.Y+0.0135-22*out*out, 0.0014) * bell(out, 0.014)
	down := (s.landmarks.Lip + 0.026 - p.Y) / 0.03
	smile := 0.6 * bell(x-0.019-0.016*down*(1.7-0.8*down), 0.002) * bell(down-0.45, 0.5)
	return (forehead + corners + under + smile) * geom.Smoothstep(0.04, 0.06, p.Z)
}

func distanceTo(line geom.Line, p geom.Vec3) float32 {
	nearest := float32(1)
	for i := 1; i < len(line); i++ {
		chord := line[i].Sub(line[i-1])
		along := geom.Saturate(p.Sub(line[i-1]).Dot(chord) / chord.Dot(chord))
		nearest = min(nearest, p.Dist(line[i-1].AddScaled(chord, along)))
	}
	return nearest
}
