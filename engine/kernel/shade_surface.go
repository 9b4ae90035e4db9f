package kernel

import "digitalsalon/engine/geom"

// ScreenVertex is a shaded vertex.
type ScreenVertex struct {
	At     vec4 // pixel and depth in slices
	Colour vec4 // diffuse radiance, and the white highlight
	Grain  vec4 // where it is in the pattern of pores, and how strongly they show
}

// SkinLighting suits the lights to a complexion, and leaves the hair's as they are.
type SkinLighting struct {
	Exposure float32
	Fill     float32 // a reflector under the lens
	Sheen    float32 // the broad reflection of the softboxes
}

// ShadeVertices lights and projects the head, eyes and cape.
type ShadeVertices struct {
	Camera   Camera
	Lighting Lighting
	Skin     SkinLighting
	Vertices []Vertices
	Posed    []PosedVertices
	Albedo   []Vec3s
	Shadows  [LightCount][]Floats
	Out      []ScreenVertex
}

func (k *ShadeVertices) Thread(row int32, lane Lane) {
	const poresPerMetre = 1900
	v := &k.Vertices[row]
	p, normal := k.Posed[row].Position.Get(lane), k.Posed[row].Normal.Get(lane)
	view := k.Camera.Eye.Sub(p).Unit()
	flesh, open, sharpness := v.Flesh[lane], v.Open[lane], v.Sharpness[lane]
	// Red travels furthest under skin, so it wraps furthest into the shade.
	wrap := geom.V(0.12, 0.12, 0.12).Lerp(geom.V(0.34, 0.2, 0.15), flesh)
	bleed := geom.V(0.3, 0.3, 0.3).Lerp(geom.V(0.75, 0.45, 0.35), flesh)

	var diffuse vec3
	highlight, unshaded := float32(0), float32(0.2)
	for l := range int32(LightCount) {
		light, reaching := &k.Lighting.Lights[l], k.Shadows[l][row][lane]
		facing := normal.Dot(light.Toward)
		lit := geom.V(wrapped(facing, wrap.X), wrapped(facing, wrap.Y), wrapped(facing, wrap.Z))
		shadow := bleed.Lerp(geom.Splat(1), reaching).Scale(reaching)
		diffuse = diffuse.Add(lit.Mul(shadow).Mul(light.Colour))

		half := light.Toward.Add(view).Unit()
		grazing := 1 - half.Dot(view)
		fresnel := 1 + 9*grazing*grazing*grazing*grazing
		off := normal.Dot(half) - 1
		broad := 1 / (1 - 3*off)
		highlight += (geom.Exp(sharpness*off) + flesh*k.Skin.Sheen*broad*broad*broad*broad) * fresnel * geom.Saturate(2*facing) * reaching * reaching * light.Colour.Y
		unshaded += reaching * (0.8 / LightCount)
	}
	creases := geom.Splat(open).Lerp(geom.V(geom.Sqrt(open), open, open), 0.6*flesh)
	room := k.Lighting.Ambient.Scale(unshaded * (1 + 0.25*normal.Y))
	diffuse = diffuse.Mul(creases.Lerp(geom.Splat(1), 0.35)).Add(room.Mul(creases))
	reflector := k.Skin.Fill * unshaded * geom.Saturate(normal.Dot(view)-0.25*normal.Y)
	diffuse = diffuse.AddScaled(creases, flesh*reflector).Scale(geom.Lerp(1, k.Skin.Exposure, flesh))

	// Eyes mirror a small lamp beside the lens, whatever shades them.
	if sharpness > 100 {
		highlight += 2.5 * geom.Exp(sharpness*(normal.Dot(view.Add(geom.V(-0.3, 0.16, 0.94)).Unit())-1))
	}
	edgeOn := 1 - geom.Saturate(normal.Dot(view))
	sheen := 0.3 * edgeOn * edgeOn * edgeOn * room.Y
	k.Out[row*Lanes+lane] = ScreenVertex{
		At:     k.Camera.Project(p),
		Colour: diffuse.Mul(k.Albedo[row].Get(lane)).With((highlight*v.Gloss[lane] + sheen) * open),
		Grain:  v.Position.Get(lane).Scale(poresPerMetre).With(v.Grain[lane]),
	}
}

// wrapped is Lambert's law, eased past the edge of the light.
func wrapped(facing, wrap float32) float32 {
	lit := max(facing+wrap, 0)
	return lit * lit / ((lit + wrap) * (1 + wrap)) * (1 + wrap/(1+wrap))
}
