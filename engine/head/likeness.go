package head

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/jpeg"
	"maps"
	"slices"
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// Likeness is a client's own face: how it differs from an average one, and its skin. The zero value is that average.
// It holds the head that is built from it, so that nothing of either outlives it.
type Likeness struct {
	Morphs map[string]float32 `json:"morphs"` // by the names that Source.Moves gives
	Pulls  []Pull             `json:"pulls"`
	Skin   uint32             `json:"skin"`  // 0xRRGGBB
	Iris   uint32             `json:"iris"`  // 0xRRGGBB
	Front  []byte             `json:"front"` // a JPEG of its albedo, seen from straight ahead

	once sync.Once
	head *Head
	err  error
}

// Pull moves the skin round a point, and round its mirror image. It fades as a Gaussian.
type Pull struct {
	At geom.Vec3 `json:"at"`
	By geom.Vec3 `json:"by"`
}

// Reach returns the share of a pull at a that is felt at b.
func Reach(a, b geom.Vec3) float32 {
	const radius = 0.011
	apart := a.Sub(b)
	return geom.Exp(-min(apart.Dot(apart)/(2*radius*radius), 40))
}

// Pulled returns where the pulls take a point.
func (l *Likeness) Pulled(p geom.Vec3) geom.Vec3 {
	mirror := geom.V(-1, 1, 1)
	to := p
	for _, pull := range l.Pulls {
		to = to.AddScaled(pull.By, Reach(pull.At, p)/2).AddScaled(pull.By.Mul(mirror), Reach(pull.At.Mul(mirror), p)/2)
	}
	return to
}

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

// Check reports what keeps a likeness from a file from being built.
func (l *Likeness) Check() error {
	const mostPulls, mostPull = 1000, 0.05
	if l == nil {
		return nil
	}
	fine := len(l.Pulls) <= mostPulls
	for name, weight := range l.Morphs {
		fine = fine && slices.ContainsFunc(sliders, func(s slider) bool { return s.name == name }) && geom.Abs(weight) <= MostMorph
	}
	for _, pull := range l.Pulls {
		fine = fine && pull.At.Len() < 1 && pull.By.Len() < mostPull && l.Pulled(pull.At).Dist(pull.At) < mostPull
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(l.Front)); !fine || len(l.Front) > 1<<20 || err != nil || size.Width != FrontWidth || size.Height != FrontHeight {
		return errors.New("the client's own face is damaged")
	}
	return nil
}

// average is the face that a likeness starts from. Its stubble, lashes and hairline lie between the sexes'.
var average = Face{
	ID: "own", complexion: skinTones[3], iris: 0x4f3f26, brow: browShape{1.1, 0.8, 0}, polish: 0.45,
	morphs: slices.Concat(atEase, ancestry{0.3, 0.3, 0.4}.morphs("female-young", 0.7), ancestry{0.3, 0.3, 0.4}.morphs("male-young", 0.3), []morph{
		{"eyes/*-eye-scale-incr", 0.15}, {"nose/nose-scale-depth-decr", 0.15}, {"head/head-fat-decr", 0.15}, {"mouth/mouth-lowerlip-height-decr", 0.2},
	}),
}

func (l *Likeness) built(s *Source) (*Head, error) {
	l.once.Do(func() { l.head, l.err = l.build(s) })
	return l.head, l.err
}

func (l *Likeness) build(s *Source) (*Head, error) {
	face := average
	face.pulled = l.Pulled
	for _, name := range slices.Sorted(maps.Keys(l.Morphs)) {
		face.outline = append(face.outline, sliders[slices.IndexFunc(sliders, func(s slider) bool { return s.name == name })].at(l.Morphs[name]))
	}
	// No landmark is on the neck, so it goes with the jaw.
	broad := 0.5*l.Morphs["head-fat-incr"] + 0.6*l.Morphs["chin-bones-incr"] + 0.5*l.Morphs["head-square"] + 0.4*l.Morphs["chin-width-incr"]
	face.outline = append(face.outline, morph{"neck/neck-scale-horiz-incr", geom.Clamp(0.1+0.7*broad, 0, 0.6)})
	if l.Front != nil {
		face.complexion, face.iris = complexionOf(l.Skin, l.Skin), l.Iris
	}
	bare, err := s.shape(face)
	if err != nil {
		return nil, err
	}
	h := build(face, bare)
	if l.Front == nil {
		return h, nil
	}
	decoded, err := jpeg.Decode(bytes.NewReader(l.Front))
	if err != nil {
		return nil, err
	}
	front := image.NewRGBA(decoded.Bounds())
	draw.Draw(front, front.Rect, decoded, image.Point{}, draw.Src)
	h.Own, h.Brows = true, nil
	kernel.ForEach(2, func(fine int) {
		surface := [...]*Surface{&h.Coarse, &h.Fine}[fine]
		surface.refine(func(v *Vertex) float32 { return [...]float32{0.0017, 0.0009}[fine] / detailAt(v, h.Landmarks) })
		for i := range surface.Vertices {
			wearFront(&surface.Vertices[i], front, face.complexion.skin)
		}
	})
	return h, nil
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
