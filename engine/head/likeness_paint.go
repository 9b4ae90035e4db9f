package head

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Where the picture of a Likeness lies.
const (
	FrontWidth, FrontHeight = 512, 576
	FrontPixel              = 0.00036 // m
	frontTop                = 0.065
)

// OnFront returns the point, at no depth, of a place in that picture.
func OnFront(x, y float32) geom.Vec3 {
	return geom.V((x-FrontWidth/2)*FrontPixel, frontTop-y*FrontPixel, 0)
}

// paintFront lays a likeness's JPEG on the face, in place of the stock brows.
func (h *Head) paintFront(picture []byte, skin geom.Vec3) error {
	decoded, err := jpeg.Decode(bytes.NewReader(picture))
	if err != nil {
		return err
	}
	front := image.NewRGBA(decoded.Bounds())
	draw.Draw(front, front.Rect, decoded, image.Point{}, draw.Src)
	h.Own, h.Brows = true, nil
	kernel.ForEach(2, func(fine int) {
		surface := [...]*Surface{&h.Coarse, &h.Fine}[fine]
		surface.refine(func(v *Vertex) float32 { return [...]float32{0.0017, 0.0009}[fine] / detailAt(v, h.Landmarks) })
		for i := range surface.Vertices {
			wearFront(&surface.Vertices[i], front, skin)
		}
	})
	return nil
}

// frontness is how far the picture of a likeness decides the colour of a vertex.
func frontness(v *Vertex) float32 {
	p := v.Position
	return geom.Smoothstep(0.012, 0.04, p.Z) * geom.Smoothstep(0.6, 0.95, v.Follow) * geom.Smoothstep(frontTop, frontTop-0.012, p.Y) * (1 - v.ears)
}

// detailAt is 1 where a vertex must be as fine as the picture's features, and falls to 0 where it shows none.
func detailAt(v *Vertex, l Landmarks) float32 {
	if v.Flesh == 0 || v.Open < 0.25 || v.Normal.Z < 0.2 || frontness(v) < 0.5 || v.Position.Y > 0.036 || v.Position.Y < l.Chin {
		return 0
	}
	return geom.Lerp(0.6, 1, geom.Smoothstep(-0.02, -0.01, v.Position.Y))
}

func wearFront(v *Vertex, front *image.RGBA, skin geom.Vec3) {
	share := frontness(v)
	if share == 0 || v.Flesh == 0 {
		return
	}
	corner := OnFront(0, 0)
	seen := geom.Linear(geom.Bilinear(front, (v.Position.X-corner.X)/FrontPixel, (corner.Y-v.Position.Y)/FrontPixel).XYZ())
	// The picture has its own creases and highlights, and hair does not shine as skin does.
	dark := geom.Smoothstep(0.7, 0.3, seen.Y/skin.Y)
	// A beard is stretched down the sides, and would be smooth there.
	stretched := share * dark * geom.Smoothstep(0.75, 0.4, v.Normal.Z) * geom.Smoothstep(-0.025, -0.04, v.Position.Y)
	seen, v.Grain = seen.Lerp(skin, stretched*geom.Smoothstep(-0.3, 1.4, geom.Noise(v.Position.Scale(600)))), v.Grain+5*stretched
	v.Albedo, v.Open, v.Gloss = v.Albedo.Lerp(seen, share), geom.Lerp(v.Open, geom.Sqrt(v.Open), share), v.Gloss*(1-share*(0.25+0.65*dark))
}

// Features is 1 on the part of a face by which it is known, and fades out over the brow, cheeks and chin.
func (h *Head) Features(v *Vertex) float32 {
	p, chin := v.Position, h.Landmarks.Chin
	return frontness(v) * geom.Smoothstep(1.05, 0.72, geom.V(p.X/0.07, (p.Y-(chin+0.05)/2)/((0.05-chin)/2+0.004), 0).Len())
}
