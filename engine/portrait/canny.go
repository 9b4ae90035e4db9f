package portrait

import "image"

// The thresholds that ControlNet's Canny model is used with.
const (
	weakEdge   = 100
	strongEdge = 200
)

// Canny returns white edges on black, pixel for pixel as OpenCV's Canny(picture, 100, 200) does:
// a 3×3 Sobel with no blur, the L1 magnitude of the strongest channel, thinning, and hysteresis.
func Canny(picture *image.RGBA) *image.Gray {
	size := picture.Rect.Size()
	stride := size.X + 2 // A border of zeros spares any test of bounds.
	slopes := make([]slope, stride*(size.Y+2))
	for y := range size.Y {
		sobel(picture, y, slopes[(y+1)*stride+1:][:size.X])
	}
	weak, strong := make([]bool, len(slopes)), []int{}
	for at, s := range slopes {
		if s.size > weakEdge && isRidge(slopes, at, stride) {
			if weak[at] = s.size <= strongEdge; !weak[at] {
				strong = append(strong, at)
			}
		}
	}
	edges := image.NewGray(image.Rectangle{Max: size})
	for i := 0; i < len(strong); i++ {
		at := strong[i]
		edges.Pix[(at/stride-1)*edges.Stride+at%stride-1] = 0xff
		for _, step := range [...]int{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1} {
			if weak[at+step] {
				weak[at+step], strong = false, append(strong, at+step)
			}
		}
	}
	return edges
}

type slope struct{ x, y, size int16 }

func abs(x int16) int16 { return max(x, -x) }

// sobel fills one line of slopes. The picture's edges repeat outward.
func sobel(picture *image.RGBA, y int, line []slope) {
	row := func(y int) []uint8 { return picture.Pix[min(max(y, 0), picture.Rect.Dy()-1)*picture.Stride:] }
	above, here, below := row(y-1), row(y), row(y+1)
	for x := range line {
		for channel := range 3 {
			l, c, r := 4*max(x-1, 0)+channel, 4*x+channel, 4*min(x+1, len(line)-1)+channel
			rising, falling := int16(above[r])-int16(below[l]), int16(below[r])-int16(above[l])
			s := slope{x: rising + falling + 2*(int16(here[r])-int16(here[l])), y: falling - rising + 2*(int16(below[c])-int16(above[c]))}
			if s.size = abs(s.x) + abs(s.y); s.size > line[x].size {
				line[x] = s
			}
		}
	}
}

// isRidge reports whether a slope is steeper than its two neighbours across the edge. Of two that
// tie along an axis, the first wins.
func isRidge(slopes []slope, at, stride int) bool {
	const one, tan22 = 1 << 15, 13573 // tan 22.5°; tan 67.5° is 2 more
	s := slopes[at]
	switch x, y := int(abs(s.x)), int(abs(s.y))*one; {
	case y < x*tan22:
		return s.size > slopes[at-1].size && s.size >= slopes[at+1].size
	case y > x*(tan22+2*one):
		return s.size > slopes[at-stride].size && s.size >= slopes[at+stride].size
	case (s.x < 0) != (s.y < 0):
		return s.size > slopes[at-stride+1].size && s.size > slopes[at+stride-1].size
	}
	return s.size > slopes[at-stride-1].size && s.size > slopes[at+stride+1].size
}
