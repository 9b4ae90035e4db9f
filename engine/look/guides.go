package look

import (
	"encoding/binary"
	"math"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Guides is the strands of an imported style, packed as text. They lie in the
// head's frame but name no head: their roots say what shape the scalp was. It is
// empty for none.
type Guides string

// The most guides in a style, and points in a guide.
const (
	MaxGuides      = 1920
	MaxGuidePoints = 40
)

// Guide stands for a bundle of strands.
type Guide struct {
	Line          geom.Line // the centre of any coil, from root to tip
	Radius, Phase []float32 // of the coil at each point, from Sides; none for straight hair
	Stretch       float32   // its length along the coil over that of Line
	Ragged        float32   // the share by which the bundle's lengths differ from it
	Fan           float32   // m from it to the bundle's other strands, toward the tip
}

// Turns returns how often its coil goes round, at least once; or 0 if it has none.
func (g *Guide) Turns() float32 {
	if len(g.Phase) == 0 {
		return 0
	}
	return max(geom.Abs(g.Phase[len(g.Phase)-1]-g.Phase[0])/(2*geom.Pi), 1)
}

// Dry returns its length as worn. Tight coils gather into springs of their own,
// which wind the line but take the hair no further.
func (g *Guide) Dry() float32 {
	const tight, spring = 0.015, 0.025 // m, of a turn of each
	length := g.Line.Length()
	if length > tight*g.Turns() {
		return length
	}
	chords := make(geom.Line, int(length/spring)+2)
	for i := range chords {
		chords[i] = g.Line.At(float32(i*(len(g.Line)-1)) / float32(len(chords)-1))
	}
	return max(chords.Length(), length/2)
}

// Sides returns the directions from which a guide's phases are measured. They are
// carried along the line with no twist.
func (g *Guide) Sides() []geom.Vec3 {
	sides := make([]geom.Vec3, len(g.Line))
	side := g.Line[0].Unit().Cross(g.Line.Tangent(0))
	for i := range sides {
		tangent := g.Line.Tangent(i)
		if side = side.Reject(tangent); side.Len() < 0.1 {
			side = tangent.Perpendicular()
		}
		side = side.Unit()
		sides[i] = side
	}
	return sides
}

// Each number is stored as a whole count of its unit, and must lie in its range.
type measure struct{ unit, least, most float32 }

var (
	asCount   = measure{1, 0, MaxGuides}
	asPlace   = measure{0.0001, -2, 2}
	asWidth   = measure{0.0001, 0, 0.1}
	asPhase   = measure{0.05, -1e4, 1e4}
	asStretch = measure{0.005, 0.99, 10}
	asShare   = measure{0.01, 0, 1}
)

// coder writes numbers, or reads them back, so that the layout is set down once.
type coder struct {
	data             []byte
	reading, damaged bool
}

// number stores a value as its difference from a guess, and returns it in units.
func (c *coder) number(value *float32, m measure, guess int64) (units int64) {
	if !c.reading {
		units = int64(math.Round(float64(*value / m.unit)))
		c.data = binary.AppendVarint(c.data, units-guess)
		return units
	}
	difference, size := binary.Varint(c.data)
	c.data, units = c.data[max(size, 0):], guess+difference
	if *value = float32(units) * m.unit; size <= 0 || *value < m.least || *value > m.most {
		c.damaged = true
	}
	return units
}

func (c *coder) count(n, least, most int) int {
	value := float32(n)
	if c.number(&value, asCount, 0); int(value) < least || int(value) > most {
		c.damaged = true
		return least
	}
	return int(value)
}

// series guesses that values go straight on.
func (c *coder) series(count int, m measure, at func(i int) *float32) {
	var last, step int64
	for i := range count {
		units := c.number(at(i), m, last+step)
		last, step = units, (units-last)*int64(min(i, 1))
	}
}

func (c *coder) all(guides []Guide, texture hair.Texture) ([]Guide, hair.Texture) {
	textures := hair.Textures()
	texture = textures[c.count(slices.Index(textures, texture), 0, len(textures)-1)]
	if count := c.count(len(guides), 1, MaxGuides); c.reading {
		guides = make([]Guide, count)
	}
	for k := range guides {
		g := &guides[k]
		points, coiled := c.count(len(g.Line), 2, MaxGuidePoints), c.count(min(len(g.Phase), 1), 0, 1)
		if c.reading {
			g.Line, g.Radius, g.Phase = make(geom.Line, points), make([]float32, coiled*points), make([]float32, coiled*points)
		}
		c.number(&g.Stretch, asStretch, 200)
		c.number(&g.Ragged, asShare, 0)
		c.number(&g.Fan, asWidth, 0)
		c.series(points, asPlace, func(i int) *float32 { return &g.Line[i].X })
		c.series(points, asPlace, func(i int) *float32 { return &g.Line[i].Y })
		c.series(points, asPlace, func(i int) *float32 { return &g.Line[i].Z })
		c.series(coiled*points, asWidth, func(i int) *float32 { return &g.Radius[i] })
		c.series(coiled*points, asPhase, func(i int) *float32 { return &g.Phase[i] })
		if root := g.Line[0].Len(); root < 0.01 || root > 0.4 || g.Line.Length() > 1.1*longest/1000 {
			c.damaged = true
		}
	}
	return guides, texture
}

// PackGuides packs guides, to a tenth of a millimetre, with the curl type that they show.
func PackGuides(guides []Guide, texture hair.Texture) (Guides, error) {
	var c coder
	c.all(guides, texture)
	packed := Guides(pack(c.data))
	_, _, err := packed.Unpack()
	return packed, err
}

// Unpack returns the guides and their curl type.
func (g Guides) Unpack() ([]Guide, hair.Texture, error) {
	if g == "" {
		return nil, "", nil
	}
	data, err := unpack(string(g))
	if err != nil {
		return nil, "", err
	}
	c := coder{data: data, reading: true}
	guides, texture := c.all(nil, "")
	if c.damaged || len(c.data) > 0 {
		return nil, "", errDamaged
	}
	return guides, texture, nil
}
