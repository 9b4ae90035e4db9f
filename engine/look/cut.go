package look

import "digitalsalon/engine/geom"

// Cut is a scissor cut, as the stretched length left on patches of the scalp.
// It names no strand, so it fits any head and any number of strands.
type Cut []CutCell

// CutCell is one patch of a Cut.
type CutCell struct {
	Cell int     `json:"cell"` // row × cutSide + column
	Keep float32 `json:"mm"`
}

// The scalp is mapped as seen from above and unrolled: distance from the middle
// of the map is the angle from the apex. A cell is about 6 mm across.
const (
	cutSide  = 80
	cutCells = cutSide * cutSide
	cutAngle = 2.7 // radians from the apex to the edge of the map
)

// Spot is a place on the map.
type Spot struct{ column, row float32 }

// SpotOf returns the place of a root.
func SpotOf(root geom.Vec3) Spot {
	level := geom.V(root.X, 0, root.Z)
	out := level.Unit().Scale(min(geom.Atan2(level.Len(), root.Y)/cutAngle, 0.97) * cutSide / 2)
	return Spot{cutSide/2 + out.X, cutSide/2 + out.Z}
}

func (s Spot) cell() int { return int(s.row)*cutSide + int(s.column) }

// rootOf returns about where the middle of a cell is, on any head.
func rootOf(cell int) geom.Vec3 {
	out := geom.V(float32(cell%cutSide)+0.5-cutSide/2, 0, float32(cell/cutSide)+0.5-cutSide/2)
	angle := out.Len() / (cutSide / 2) * cutAngle
	way := out.Unit().Scale(geom.Sin(angle)).Add(geom.V(0, geom.Cos(angle), 0))
	return way.Scale(1 / way.Mul(geom.V(1/0.078, 1/0.1, 1/0.096)).Len())
}

// keeps is the stretched length in mm that cuts have left on each patch. Nil is no cuts.
type keeps [cutCells]float32

const notCut = 1e6

func (k *keeps) cut(c Cut) *keeps {
	var all keeps
	if k != nil {
		all = *k
	} else {
		for i := range all {
			all[i] = notCut
		}
	}
	for _, cell := range c {
		all[cell.Cell] = min(all[cell.Cell], cell.Keep)
	}
	return &all
}

// each returns the lengths after a change to each patch that is cut.
func (k *keeps) each(change func(root geom.Vec3, keep float32) float32) *keeps {
	if k == nil {
		return nil
	}
	all := *k
	for i, keep := range all {
		if keep != notCut {
			all[i] = change(rootOf(i), keep)
		}
	}
	return &all
}

func (k *keeps) asCut() (c Cut) {
	for i := 0; k != nil && i < cutCells; i++ {
		if k[i] != notCut {
			c = append(c, CutCell{i, k[i]})
		}
	}
	return c
}

// And returns one cut that does what two do.
func (c Cut) And(other Cut) Cut { return (*keeps)(nil).cut(c).cut(other).asCut() }

// Limit returns a function that gives the stretched length in metres left to a strand.
func (c Cut) Limit() func(at Spot, length float32) float32 { return (*keeps)(nil).cut(c).limit }

// limit blends between neighbouring patches of one line of the scissors.
func (k *keeps) limit(at Spot, length float32) float32 {
	const sameLine = 25 // mm; a greater step is the edge of a section
	if k == nil || k[at.cell()] == notCut {
		return length
	}
	column, row, own := at.column, at.row, k[at.cell()]
	var more, total float32
	for y := int(row - 0.5); y <= int(row-0.5)+1; y++ {
		for x := int(column - 0.5); x <= int(column-0.5)+1; x++ {
			if step := k[y*cutSide+x] - own; geom.Abs(step) < sameLine {
				weight := (1 - geom.Abs(float32(x)+0.5-column)) * (1 - geom.Abs(float32(y)+0.5-row))
				more, total = more+weight*step, total+weight
			}
		}
	}
	return min(length, (own+more/total)/1000)
}
