package vision

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"image"
	"math"
	"strings"
	"sync"

	"github.com/x448/float16"
	"golang.org/x/image/draw"

	"digitalsalon/engine/embed"
	"digitalsalon/engine/geom"
)

//go:embed sights.bin
var packedSights []byte

// sights has a text vector for each thing of sights.toml, by a name such as "curl:wavy".
var sights = sync.OnceValue(func() map[string][]float32 {
	all := map[string][]float32{}
	for rest := packedSights; len(rest) > 0; rest = rest[2*width:] {
		var name []byte
		name, rest, _ = bytes.Cut(rest, []byte{0})
		vector := make([]float32, width)
		for i := range vector {
			vector[i] = float16.Frombits(binary.LittleEndian.Uint16(rest[2*i:])).Float32()
		}
		all[string(name)] = vector
	}
	return all
})

// See says what a face's hair is like. For each field of sights.toml and each of its values, it gives the
// logarithm of how likely that is, against the field's likeliest. In grey, colour cannot count.
func (e *Encoder) See(p Photo, face *Face, grey bool) (map[string]map[string]float64, error) {
	const sharpness = 117.3 // the model's own scale of cosines
	vector, err := e.embed(p.head(face, grey))
	if err != nil {
		return nil, err
	}
	seen := map[string]map[string]float64{}
	for name, sight := range sights() {
		field, value, _ := strings.Cut(name, ":")
		if seen[field] == nil {
			seen[field] = map[string]float64{}
		}
		seen[field][value] = sharpness * float64(embed.Dot(vector, sight))
	}
	for _, values := range seen {
		best := math.Inf(-1)
		for _, logit := range values {
			best = max(best, logit)
		}
		for value := range values {
			values[value] -= best
		}
	}
	return seen, nil
}

// around returns the part of a photo that has a face's head and shoulders.
func (p Photo) around(face *Face) geom.Box {
	const faces, below = 3, 0.25 // its side, and how far its middle is under the face's
	w := face.window()
	centre, reach := w.at(geom.V(0.5, 0.5+below/margin, 0)), geom.Splat(faces*w.side/margin/2)
	return geom.Box{Min: centre.Sub(reach).Max(geom.Vec3{}), Max: centre.Add(reach).Min(p.Size())}
}

// Head returns a copy of that part, at most some pixels across.
func (p Photo) Head(face *Face, side int) *image.RGBA {
	box := p.around(face)
	size := box.Size().Scale(min(float32(side)/max(box.Size().X, box.Size().Y), 1))
	head := image.NewRGBA(image.Rect(0, 0, max(int(size.X), 1), max(int(size.Y), 1)))
	draw.BiLinear.Scale(head, head.Rect, p[0], image.Rect(int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y)), draw.Src, nil)
	return head
}

// head returns it as the encoder takes it.
func (p Photo) head(face *Face, grey bool) []float32 {
	box := p.around(face)
	pixels := p.cut(window{box.Min.Lerp(box.Max, 0.5), max(box.Size().X, box.Size().Y), 0}, encoderSide, -1)
	for i := 0; grey && i < len(pixels); i += 3 {
		level := 0.299*pixels[i] + 0.587*pixels[i+1] + 0.114*pixels[i+2]
		pixels[i], pixels[i+1], pixels[i+2] = level, level, level
	}
	return pixels
}
