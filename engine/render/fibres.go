package render

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// fibres is every strand that is drawn, in rows. A layer is one strand from each
// lock. Brows, lashes and the like come first and then the layers in turn, so a
// quicker picture draws a prefix.
type fibres struct {
	rows      []kernel.FibreRow
	points    []kernel.FibrePoints
	origins   []origin // one for each row
	layerEnds []int    // the number of rows up to and with each layer
	layers    int      // in the hair, which may be more than any picture draws
}

// origin is what a row of fibres is.
type origin struct {
	kind          fibreKind
	locks, strand int // for scalp hair: its row of locks, and which strand of each
}

type fibreKind int

const (
	scalpHair fibreKind = iota
	brow
	lash
	band
	bead
)

// clipped is the length up to which hair is always drawn whole: wider strands
// would speckle a fade, and these cost little.
const clipped = 0.008

func newFibres(brows, lashes []head.Wisp, grown *hair.Hair, bones []kernel.Span, mostPoints int) fibres {
	var f fibres
	var wisps []func()
	addWisps := func(kind fibreKind, count, points int, bones []kernel.Span, at func(wisp, point int) (geom.Vec3, float32)) {
		for first := 0; first < count; first += kernel.Lanes {
			span := f.addRow(origin{kind: kind}, points, spanOf(bones, first/kernel.Lanes), false)
			wisps = append(wisps, func() {
				for wisp := first; wisp < min(first+kernel.Lanes, count); wisp++ {
					for i := range points {
						position, width := at(wisp, i)
						f.setPoint(span, i, wisp-first, hair.Point{Position: position, Width: width})
					}
				}
			})
		}
	}
	for kind, all := range [][]head.Wisp{brow: brows, lash: lashes} {
		addWisps(fibreKind(kind), len(all), len(head.Wisp{}.Points), nil, func(wisp, point int) (geom.Vec3, float32) {
			return all[wisp].Points[point], all[wisp].Width * (1 - 0.27*float32(point))
		})
	}
	if bands := grown.Bands; len(bands) > 0 {
		kind := band
		if bands[0].Bead {
			kind = bead
		}
		addWisps(kind, len(bands), len(bands[0].Ring), bones[min(kernel.Rows(len(grown.Locks)), len(bones)):],
			func(ring, point int) (geom.Vec3, float32) { return bands[ring].Ring[point], 0.0014 })
	}

	rowsOfLocks := f.planHair(grown, bones, mostPoints)
	last := f.rows[len(f.rows)-1].Points
	f.points = make([]kernel.FibrePoints, last.First+last.Count)
	for _, fill := range wisps {
		fill()
	}
	kernel.ForEach(len(rowsOfLocks), func(row int) { f.wind(grown, row, rowsOfLocks[row]) })
	return f
}

func (f *fibres) addRow(o origin, points int, bones kernel.Span, layered bool) kernel.Span {
	span := kernel.Span{Count: int32(points)}
	if len(f.rows) > 0 {
		last := f.rows[len(f.rows)-1].Points
		span.First = last.First + last.Count
	}
	f.rows, f.origins = append(f.rows, kernel.FibreRow{Points: span, Bones: bones, Layered: layered}), append(f.origins, o)
	return span
}

func (f *fibres) setPoint(span kernel.Span, point, lane int, to hair.Point) {
	p := &f.points[int(span.First)+point]
	p.Position.Set(kernel.Lane(lane), to.Position)
	p.Width[lane], p.Buried[lane] = to.Width, to.Buried
}

// spanOf returns the bones of a row, or none if it rides the head.
func spanOf(bones []kernel.Span, row int) kernel.Span {
	if row < len(bones) {
		return bones[row]
	}
	return kernel.Span{}
}

func locksOf(grown *hair.Hair, row int) []hair.Lock {
	return grown.Locks[row*kernel.Lanes : min((row+1)*kernel.Lanes, len(grown.Locks))]
}

// planHair adds the rows of scalp hair. For each row of locks it returns where
// the points of each layer go.
func (f *fibres) planHair(grown *hair.Hair, bones []kernel.Span, mostPoints int) [][]kernel.Span {
	spans := make([][]kernel.Span, kernel.Rows(len(grown.Locks)))
	points, layered := make([]int, len(spans)), make([]bool, len(spans))
	layers := grown.Count() / max(len(grown.Locks), 1)
	for row := range spans {
		for _, lock := range locksOf(grown, row) {
			points[row], layered[row] = max(points[row], lock.Points()), layered[row] || lock.Length() > clipped
		}
		for strand := 0; strand < layers && !layered[row]; strand++ {
			spans[row] = append(spans[row], f.addRow(origin{scalpHair, row, strand}, points[row], spanOf(bones, row), false))
		}
	}
	for strand := range max(layers, 1) {
		for row := range spans {
			if layered[row] {
				spans[row] = append(spans[row], f.addRow(origin{scalpHair, row, strand}, points[row], spanOf(bones, row), true))
			}
		}
		if f.layerEnds = append(f.layerEnds, len(f.rows)); f.blocksUpTo(strand+1)*kernel.Lanes > mostPoints {
			break
		}
	}
	f.layers = max(layers, 1)
	return spans
}

func (f *fibres) wind(grown *hair.Hair, row int, layers []kernel.Span) {
	var winder hair.Winder
	var points [hair.MaxPoints]hair.Point
	locks := locksOf(grown, row)
	for lane := range locks {
		winder.Start(&locks[lane], int(layers[0].Count))
		for strand, span := range layers {
			winder.Wind(strand, points[:])
			for i, p := range points[:span.Count] {
				p.Width *= grown.Width
				f.setPoint(span, i, lane, p)
			}
		}
	}
}
