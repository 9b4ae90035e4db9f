package head

import (
	"bytes"
	"errors"
	"image/jpeg"
	"slices"
	"sync"

	"digitalsalon/engine/geom"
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

// Check reports what keeps a likeness from a file from being built.
func (l *Likeness) Check() error {
	const mostPulls, mostPull = 1000, 0.02
	if l == nil {
		return nil
	}
	fine := len(l.Pulls) <= mostPulls
	for name, weight := range l.Morphs {
		fine = fine && sliderIndex(name) >= 0 && geom.Abs(weight) <= MostMorph
	}
	for _, pull := range l.Pulls {
		fine = fine && pull.At.Len() < 1 && pull.By.Len() < mostPull && l.Pulled(pull.At).Dist(pull.At) < mostPull
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(l.Front)); !fine || len(l.Front) > 1<<20 || err != nil || size.Width != FrontWidth || size.Height != FrontHeight {
		return errors.New("the client's own face is damaged")
	}
	return nil
}

// sliderIndex returns -1 for an unknown name.
func sliderIndex(name string) int {
	return slices.IndexFunc(sliders, func(s slider) bool { return s.name == name })
}
