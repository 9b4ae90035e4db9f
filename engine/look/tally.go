package look

import "digitalsalon/engine/geom"

// Tally gathers what a gesture did to single strands into values on patches. A patch
// is treated whole, as one stray long hair shows far more than a few short ones.
type Tally [cutCells]struct {
	roots, touched float32
	mark           Mark // summed
}

// Mark is what a gesture did to one strand.
type Mark struct {
	Length float32 // m, stretched, from the root
	Amount float32
	Way    geom.Vec3
}

func (m Mark) addScaled(other Mark, by float32) Mark {
	return Mark{m.Length + by*other.Length, m.Amount + by*other.Amount, m.Way.AddScaled(other.Way, by)}
}

// Count notes that a strand grows at a place, touched or not.
func (t *Tally) Count(at Spot) { t[at.cell()].roots++ }

// Touch notes what was done to a strand.
func (t *Tally) Touch(at Spot, m Mark) {
	cell := &t[at.cell()]
	cell.touched, cell.mark = cell.touched+1, cell.mark.addScaled(m, 1)
}

// Shorten notes a strand that was cut to a stretched length in metres.
func (t *Tally) Shorten(root geom.Vec3, keep float32) { t.Touch(SpotOf(root), Mark{Length: keep}) }

// Mirror does to each side of the head what was done to the other. Where both were
// touched the one nearer the root wins.
func (t *Tally) Mirror() {
	for left := range t {
		if column := left % cutSide; column >= cutSide/2 {
			from, to := &t[left], &t[left+cutSide-1-2*column]
			if from.touched == 0 || to.touched > 0 && to.mark.Length/to.touched < from.mark.Length/from.touched {
				from, to = to, from
			}
			*to = *from
			to.mark.Way.X = 0 - to.mark.Way.X
		}
	}
}

// Spread carries a gesture on into patches where no root was counted, since on another
// head some hair grows there. Patches with less than a share of their strands touched are left out.
func (t *Tally) Spread(least float32) {
	for i := range t {
		if cell := &t[i]; cell.touched < least*cell.roots {
			cell.touched, cell.mark = 0, Mark{}
		}
	}
	for range 3 {
		before := *t
		for i := cutSide + 1; i < cutCells-cutSide-1; i++ {
			if cell := &t[i]; cell.roots == 0 && cell.touched == 0 {
				var sum Mark
				var touched, spared float32
				for _, beside := range [...]int{-1, 1, -cutSide, cutSide} {
					if other := &before[i+beside]; other.touched > 0 {
						sum, touched = sum.addScaled(other.mark, 1/other.touched), touched+1
					} else if other.roots > 0 {
						spared++
					}
				}
				if touched >= spared {
					cell.mark, cell.touched = sum, touched
				}
			}
		}
	}
}

// Touches returns the mean mark on each patch that was touched.
func (t *Tally) Touches() (touches []Touch) {
	for i := range t {
		if cell := &t[i]; cell.touched > 0 {
			m := Mark{}.addScaled(cell.mark, 1/cell.touched)
			round := func(x float32) float32 { return whole(100*x)/100 + 0 }
			touches = append(touches, Touch{i, round(m.Amount), whole(1000 * m.Length), [3]float32{round(m.Way.X), round(m.Way.Y), round(m.Way.Z)}})
		}
	}
	return touches
}

// Cut returns the mean length left on each patch, to a tenth of a millimetre.
func (t *Tally) Cut() (c Cut) {
	for i := range t {
		if cell := &t[i]; cell.touched > 0 {
			c = append(c, CutCell{i, whole(cell.mark.Length/cell.touched*1e4) / 10})
		}
	}
	return c
}
