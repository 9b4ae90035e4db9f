package window

import (
	"image"
	"image/color"

	"digitalsalon/engine/geom"
)

// A pen is one stroke of an icon, as x and y in turn on a grid of 24.
type pen struct {
	curved bool
	points []float32
}

func line(points ...float32) pen  { return pen{false, points} }
func curve(points ...float32) pen { return pen{true, points} }

// sketches are the icons of the trade, which Material's lack.
var sketches = map[string][]pen{
	"beard":        {curve(4, 5, 4.5, 13, 8, 19, 12, 21, 16, 19, 19.5, 13, 20, 5), curve(4, 6, 7.5, 11, 12, 9.5, 16.5, 11, 20, 6), line(10, 14, 14, 14)},
	"clippers":     {line(7, 8, 17, 8, 15.5, 21, 8.5, 21, 7, 8), line(7, 8, 7, 3), line(10.3, 8, 10.3, 3), line(13.7, 8, 13.7, 3), line(17, 8, 17, 3), line(12, 12.5, 12, 15.5)},
	"comb":         {line(3, 17, 3, 7, 21, 7, 21, 17), line(3, 9, 21, 9), line(6.6, 9, 6.6, 17), line(10.2, 9, 10.2, 17), line(13.8, 9, 13.8, 17), line(17.4, 9, 17.4, 17)},
	"curl":         {curve(8, 2.5, 15, 4, 17, 7, 12, 9.5, 7.5, 8.5, 10, 6.8, 15.5, 10, 17, 14, 12, 16.5, 7.5, 15.5, 10, 13.8, 15, 17, 15, 21.5)},
	"erase":        {line(9, 20, 3.5, 14.5, 14, 4, 21, 11, 12, 20, 9, 20), line(8, 10, 15, 17), line(12, 20, 21, 20)},
	"fringe":       {curve(4, 20, 4, 11, 6.5, 5, 12, 3, 17.5, 5, 20, 11, 20, 20), line(4, 12.5, 20, 12.5), line(8.5, 12.5, 9, 8), line(12, 12.5, 12, 7), line(15.5, 12.5, 15, 8)},
	"grow":         {line(3, 21, 21, 21), curve(7, 21, 6.5, 14, 3.5, 9), curve(12, 21, 11.5, 11, 13.5, 3), curve(17, 21, 17.5, 14, 21, 9)},
	"iron":         {line(3, 21, 20, 4), line(3.8, 21.2, 8, 17), curve(7.5, 11, 11, 12, 13, 16), curve(11, 7.5, 14.5, 8.5, 16.5, 12.5), curve(14.5, 4, 18, 5, 20, 9)},
	"parting":      {curve(12, 5, 7, 4, 3.8, 9, 3.5, 20), curve(12, 5, 17, 4, 20.2, 9, 20.5, 20), curve(12, 5, 10.5, 11, 7, 15), curve(12, 5, 13.5, 11, 17, 15)},
	"straightener": {line(3, 20, 14.5, 4, 17, 6, 12, 13), line(3, 20, 21, 12.5, 20, 9.8, 12, 13)},
	"thin":         {line(3, 19, 21, 6), line(3, 6, 21, 19), line(14.5, 14.3, 16, 12.5), line(17.3, 16.3, 18.8, 14.5), line(20.2, 18.3, 21.7, 16.5)},
	"tie":          {curve(14, 8, 10, 4.5, 4.5, 6, 2.8, 11.5, 6, 16, 11.5, 15.5, 14.3, 11.5, 14, 8), curve(14, 7, 18, 4, 21, 8, 20, 15, 21, 21), curve(15.5, 9, 16.8, 11, 16.8, 17, 21, 21)},
	"wax":          {line(5, 12, 5, 20, 19, 20, 19, 12), line(3.5, 12, 20.5, 12), curve(7.5, 12, 9, 8, 12.5, 6.5, 13, 3.5), curve(13, 3.5, 16, 7.5, 16.5, 12)},
	"wind":         {curve(2, 9, 8, 9, 12, 8.8, 13.8, 6.5, 12, 4.2, 9.5, 5), curve(2, 13, 12, 13, 19, 12.8, 21.5, 10, 19.5, 7.5, 17, 8.3), curve(2, 17, 10, 17, 15, 17.2, 16.8, 19.3, 15, 21.3, 12.8, 20.6)},

	"face-oval":     {outline(4.6, 7, 6.6, 4.4, 10)},
	"face-round":    {outline(5.4, 8.2, 8.2, 5.4, 9)},
	"face-square":   {outline(6.8, 7.6, 7.6, 6.8, 9)},
	"face-oblong":   {outline(5, 5.8, 5.8, 5, 11)},
	"face-heart":    {outline(6.8, 8, 6.2, 2.8, 10)},
	"face-triangle": {outline(3.4, 5.6, 7.6, 6.8, 9.5)},
	"face-diamond":  {outline(3, 7.2, 7, 2.8, 10.5)},
}

// outline is a face with some half-widths from the brow to the jaw, and a half-height.
func outline(brow, temple, cheek, jaw, high float32) pen {
	side := []float32{brow, -0.8, temple, -0.25, cheek, 0.25, jaw, 0.76}
	points := []float32{12, 12 - high}
	for i := 0; i < len(side); i += 2 {
		points = append(points, 12+side[i], 12+high*side[i+1])
	}
	points = append(points, 12, 12+high)
	for i := len(side) - 2; i >= 0; i -= 2 {
		points = append(points, 12-side[i], 12+high*side[i+1])
	}
	return curve(append(points, points[:2]...)...)
}

// sketch draws strokes with a round pen, in white.
func sketch(picture *image.RGBA, strokes []pen) {
	const halfWidth, dabs = 0.95, 24
	scale := float32(picture.Rect.Dx()) / 24
	radius := halfWidth * scale
	for _, stroke := range strokes {
		var path geom.Line
		for i := 0; i < len(stroke.points); i += 2 {
			path = append(path, geom.V(stroke.points[i], stroke.points[i+1], 0).Scale(scale))
		}
		for i := range (len(path)-1)*dabs + 1 {
			at := float32(i) / dabs
			centre := path.At(at)
			if from := min(int(at), len(path)-2); !stroke.curved {
				centre = path[from].Lerp(path[from+1], at-float32(from))
			}
			for y := int(centre.Y - radius - 1); y <= int(centre.Y+radius+1); y++ {
				for x := int(centre.X - radius - 1); x <= int(centre.X+radius+1); x++ {
					cover := uint8(255 * geom.Saturate(radius+0.5-centre.Dist(geom.V(float32(x)+0.5, float32(y)+0.5, 0))))
					cover = max(cover, picture.RGBAAt(x, y).A)
					picture.SetRGBA(x, y, color.RGBA{cover, cover, cover, cover})
				}
			}
		}
	}
}
