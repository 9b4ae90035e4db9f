package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

const (
	// A strand takes steps of this length, or longer ones if it would need more than mostSteps.
	leastStep, mostSteps = 1.5 * mm, 40
	// whisker is the drawn width of short grown hair. Longer hair stands for several.
	whisker = 0.13 * mm
)

// stretchOf returns length along the coil over length as worn. Hair too short to
// finish its turns shrinks less.
func stretchOf(curl hair.Curl, worn float32) float32 {
	return 1 / (1 - curl.Shrinkage*geom.Lerp(0.2, 1, geom.Smoothstep(2*mm, 30*mm, worn)))
}

// grow returns the lock of a patch, with no line if the patch is bare.
func (b *Bed) grow(number int, p *painting, styled *hair.Hair) (lock hair.Lock) {
	patch := b.patches[number]
	var leader *coat
	var longest float32
	for k := range patch {
		f := &patch[k]
		cover := f.blend(func(i int32) float32 { return p.coats[i].cover * b.skin.places[i].bears })
		if cover <= f.dice.Unit(46) {
			continue
		}
		c := &p.coats[f.corners[0]]
		for _, i := range f.corners {
			if p.coats[i].cover > c.cover {
				c = &p.coats[i]
			}
		}
		if lock.Strands == nil {
			lock.Strands = bare(patch)
		}
		// Toward the edge, hair is shorter and finer as well as sparser.
		length := c.length * geom.Lerp(0.55, 1, cover*cover) * (1.1 - 0.4*f.dice.Unit(47)*f.dice.Unit(47))
		width := whisker * b.diameter * follicles / b.density() * geom.Lerp(0.7, 1, cover) * geom.Lerp(1, 1.4, geom.Smoothstep(2*mm, 30*mm, min(length, c.keep)))
		lock.Strands[k].Length, lock.Strands[k].Fine = min(length, c.keep), fineFor(width/styled.Width)
		if length > longest {
			leader, longest = c, length
		}
	}
	if leader == nil {
		return lock
	}
	middle := &patch[0]
	lock.ID, lock.Source = int32(firstID+number), hair.Painted
	if b.skin.places[middle.corners[0]].facial {
		lock.Source, lock.Matt = hair.Facial, 0.55
	}
	lock.Stretch, lock.Shade = stretchOf(b.curl, leader.length), middle.dice.Signed(48)
	b.lead(&lock, middle, leader, max(longest, 1.1*leader.length))
	b.dress(&lock, middle.dice, leader.length)
	return lock
}

// bare returns a patch's strands with no length or width.
func bare(patch []follicle) []hair.Strand {
	strands := make([]hair.Strand, len(patch))
	for k, f := range patch {
		strands[k] = hair.Strand{Root: f.root, Dice: f.dice, Fine: fineFor(0)}
	}
	return strands
}

// fineFor returns the Strand.Fine that draws a share of the hair's width.
func fineFor(width float32) float32 { return (1 - width) / 0.6 }

// lead grows the line of a lock, keeping it off the skin and the cape.
func (b *Bed) lead(lock *hair.Lock, f *follicle, c *coat, length float32) {
	var normal geom.Vec3
	for k, weight := range [...]float32{f.weights.X, f.weights.Y, f.weights.Z} {
		normal = normal.AddScaled(b.head.Fine.Vertices[f.corners[k]].Normal, weight)
	}
	// The paper adds a whole δ, for single hairs. A lock takes a little, and its strands splay.
	direction, springy := normal.Unit().AddScaled(f.dice.Vec(49), 0.28), b.curl.Shrinkage
	params := *c.params
	if at := b.skin.places[f.corners[0]]; lock.Source == hair.Facial {
		direction = direction.AddScaled(faceOf(at.chart).grain(geom.Clamp(at.chart.X, -1, 1)), 1.3-1.1*springy)
	}
	// Curls bear their own weight.
	params.Gravity, params.Spiral = params.Gravity*(1-springy), params.Spiral*(1-0.8*springy)

	lock.Step = max(leastStep, length/mostSteps)
	level, full := b.head.Skull.Distance(f.root), min(0.16*length, 7*mm)*(1+springy)*(1+0.4*f.dice.Signed(52))
	lock.Line = Strand(f.root, direction, int(length/lock.Step)+2, lock.Step, params, func(i int, from, direction geom.Vec3) geom.Vec3 {
		along := float32(i) * lock.Step
		if hanging := geom.Smoothstep(12*mm, 45*mm, along) * geom.Smoothstep(0, -0.03, from.Y-b.head.Landmarks.Lip); lock.Source == hair.Facial {
			// A long beard draws together under the chin.
			toward := geom.V(-from.X, 0, b.head.Landmarks.Pivot.Z+0.1-from.Z)
			direction = direction.AddScaled(toward, 700*lock.Step*hanging).Unit()
		}
		clear := min(0.3*along, full) + level*geom.Smoothstep(0.02, 0, along)
		for _, body := range [...]*geom.Field{b.head.Skull, b.head.Cape} {
			next := from.AddScaled(direction, lock.Step)
			plane := body.Plane(next)
			if depth := clear - plane.Height(next); depth > 0 {
				direction = direction.AddScaled(plane.XYZ(), min(depth/lock.Step, 1.5)).Unit()
			}
		}
		return direction
	})
}

// dress winds the client's curl round a lock's line. Even on straight hair, a beard is wiry.
func (b *Bed) dress(lock *hair.Lock, dice geom.Dice, length float32) {
	tight := geom.Smoothstep(0.05, 0.7, b.curl.Shrinkage)
	pitch, radius := geom.Lerp(19, 6, geom.Sqrt(tight))*mm*(1+0.25*dice.Signed(53)), geom.Lerp(0.95, 1.5, geom.Sqrt(tight))*mm
	if length > 3*mm && (lock.Source == hair.Facial || tight > 0) {
		lock.Coil = hair.Coil{Pitch: pitch, Round: 1, Scatter: geom.Lerp(geom.Pi, 1.3, geom.Smoothstep(20*mm, 70*mm, length))}
	} else {
		radius = 0
	}
	lock.Frizz, lock.Ply = 1.1*mm*geom.Smoothstep(4*mm, 30*mm, length), hair.Ply{Scatter: geom.Pi, Tangle: 130}
	lock.Frames = make([]hair.Frame, len(lock.Line))
	side := lock.Line.Tangent(0).Perpendicular()
	for i := range lock.Frames {
		along := float32(i) * lock.Step
		side = side.Reject(lock.Line.Tangent(i)).Unit()
		gathered := geom.Smoothstep(10*mm, max(length, 40*mm), along)
		lock.Frames[i] = hair.Frame{
			Side: side, Spread: 1 - 0.5*gathered, Girth: min(0.3*along, 2.6*mm),
			Radius: radius * geom.Smoothstep(0, 3*mm+0.15*pitch, along), Phase: 7*dice.Unit(54) + 2*geom.Pi*along/pitch,
		}
	}
}
