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

// Tally gathers what a gesture did to single strands into a Cut. A patch is cut
// whole, as one stray long hair shows far more than a few short ones.
type Tally [cutCells]struct{ strands, kept float32 }

// Shorten notes a strand that was cut to a stretched length in metres.
func (t *Tally) Shorten(root geom.Vec3, keep float32) {
	cell := &t[SpotOf(root).cell()]
	cell.strands++
	cell.kept += keep
}

// Cut returns the mean length left on each patch, to a tenth of a millimetre.
func (t *Tally) Cut() (c Cut) {
	for i, cell := range t {
		if cell.strands > 0 {
			c = append(c, CutCell{i, geom.Floor(cell.kept/cell.strands*1e4+0.5) / 10})
		}
	}
	return c
}

// Limit returns a function that gives the stretched length in metres left to a
// strand, blending between neighbouring patches of one line of the scissors.
func (c Cut) Limit() func(at Spot, length float32) float32 {
	const sameLine = 0.025 // m; a greater step is the edge of a section
	var keep [cutCells]float32
	var isCut [cutCells]bool
	for _, cell := range c {
		keep[cell.Cell], isCut[cell.Cell] = cell.Keep/1000, true
	}
	return func(at Spot, length float32) float32 {
		column, row, own := at.column, at.row, at.cell()
		if !isCut[own] {
			return length
		}
		var sum, total float32
		for y := int(row - 0.5); y <= int(row-0.5)+1; y++ {
			for x := int(column - 0.5); x <= int(column-0.5)+1; x++ {
				if cell := y*cutSide + x; isCut[cell] && geom.Abs(keep[cell]-keep[own]) < sameLine {
					weight := (1 - geom.Abs(float32(x)+0.5-column)) * (1 - geom.Abs(float32(y)+0.5-row))
					sum, total = sum+weight*keep[cell], total+weight
				}
			}
		}
		return min(length, sum/total)
	}
}
