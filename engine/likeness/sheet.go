package likeness

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// sheet is a picture of numbers.
type sheet struct {
	width, height int
	cells         []geom.Vec4
}

func newSheet(width, height int, cell func(x, y int) geom.Vec4) sheet {
	s := sheet{width, height, make([]geom.Vec4, width*height)}
	kernel.ForEach(height, func(y int) {
		for x := range width {
			s.cells[y*width+x] = cell(x, y)
		}
	})
	return s
}

// newFront returns a sheet the size of a likeness's picture.
func newFront(cell func(x, y int, p geom.Vec3) geom.Vec4) sheet {
	return newSheet(head.FrontWidth, head.FrontHeight, func(x, y int) geom.Vec4 {
		return cell(x, y, head.OnFront(float32(x)+0.5, float32(y)+0.5))
	})
}

// where returns a sample of the colours in some part of a likeness's picture.
func (s sheet) where(within func(geom.Vec3) bool) (colours []geom.Vec3) {
	for i := 0; i < len(s.cells); i += 23 {
		if within(head.OnFront(float32(i%s.width), float32(i/s.width))) {
			colours = append(colours, s.cells[i].XYZ())
		}
	}
	return colours
}

func (s sheet) at(x, y int) geom.Vec4 {
	return s.cells[min(max(y, 0), s.height-1)*s.width+min(max(x, 0), s.width-1)]
}

func (s sheet) between(x, y float32) geom.Vec4 {
	left, top := int(geom.Floor(x)), int(geom.Floor(y))
	u, v := x-float32(left), y-float32(top)
	return geom.Vec4{}.AddScaled(s.at(left, top), (1-u)*(1-v)).AddScaled(s.at(left+1, top), u*(1-v)).
		AddScaled(s.at(left, top+1), (1-u)*v).AddScaled(s.at(left+1, top+1), u*v)
}

// coarseness is the pixels of a likeness's picture along a cell of a summary of it.
const coarseness = 4

// summary is a likeness's picture in coarse cells: colours times a weight, and that weight.
type summary struct{ sheet }

func summarise(front sheet, weight func(colour, p geom.Vec3) float32) summary {
	return summary{newSheet(front.width/coarseness, front.height/coarseness, func(x, y int) geom.Vec4 {
		var sum geom.Vec4
		for i := range coarseness * coarseness {
			sum = sum.AddScaled(front.at(x*coarseness+i%coarseness, y*coarseness+i/coarseness), 1.0/coarseness/coarseness)
		}
		return geom.Vec4{}.AddScaled(sum, weight(sum.XYZ(), head.OnFront((float32(x)+0.5)*coarseness, (float32(y)+0.5)*coarseness)))
	})}
}

// blurred spreads it over a radius in metres, with long tails that reach where nothing has weight.
func (s summary) blurred(radius float32) summary {
	cells := radius / (coarseness * head.FrontPixel)
	weights := make([]float32, min(int(6*cells), s.width))
	for i := range weights {
		away := float32(i) / cells
		weights[i] = 1 / ((1 + away*away/3) * (1 + away*away/3) * (1 + away*away/3))
	}
	pass := func(from sheet, dx, dy int) sheet {
		return newSheet(s.width, s.height, func(x, y int) (sum geom.Vec4) {
			for i := 1 - len(weights); i < len(weights); i++ {
				sum = sum.AddScaled(from.at(x+i*dx, y+i*dy), weights[max(i, -i)])
			}
			return sum
		})
	}
	return summary{pass(pass(s.sheet, 1, 0), 0, 1)}
}

// mean returns the colour round a pixel, or a usual one where nothing has weight.
func (s summary) mean(x, y int, usual geom.Vec3) geom.Vec3 {
	const doubt = 0.01
	sum := s.between((float32(x)+0.5)/coarseness-0.5, (float32(y)+0.5)/coarseness-0.5)
	return sum.XYZ().AddScaled(usual, doubt).Scale(1 / (sum.W + doubt))
}
