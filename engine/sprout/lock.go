package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// whisker is the drawn width of short facial hair. Longer hair stands for several.
const whisker = 0.13 * mm

// stretchOf returns length along the coil over length as worn. Hair too short to
// finish its turns shrinks less.
func stretchOf(curl hair.Curl, worn float32) float32 {
	return 1 / (1 - curl.Shrinkage*geom.Lerp(0.2, 1, geom.Smoothstep(2*mm, 30*mm, worn)))
}

// grow returns the lock of a patch, with no line if the patch is bare.
func (b *Bed) grow(number int, p *painting, styled *hair.Hair) (lock hair.Lock) {
	patch := b.patches[number]
	middle := &patch[0]
	facial := b.skin.places[middle.corners[0]].facial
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
		if !facial { // The scalp has far more hairs than follicles here.
			width *= geom.Lerp(1.5, 4, cover*geom.Smoothstep(2*mm, 30*mm, length))
		}
		lock.Strands[k].Length, lock.Strands[k].Fine = min(length, c.keep), fineFor(width/styled.Width)
		if length > longest {
			leader, longest = c, length
		}
	}
	if leader == nil {
		return lock
	}
	lock.ID, lock.Source = int32(firstID+number), hair.Painted
	if facial {
		lock.Source, lock.Matt = hair.Facial, 0.55
	}
	lock.Stretch, lock.Shade = stretchOf(b.curl, leader.length), middle.dice.Signed(48)
	var guide *hair.Lock
	if lock.Source == hair.Painted {
		guide = neighbour(styled, middle.root)
	}
	b.lead(&lock, middle, leader, guide, max(longest, 1.1*leader.length))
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

// dress winds the client's curl round a lock's line. Even on straight hair, a beard is wiry.
func (b *Bed) dress(lock *hair.Lock, dice geom.Dice, length float32) {
	tight := geom.Smoothstep(0.05, 0.7, b.curl.Shrinkage)
	pitch, radius := geom.Lerp(19, 6, geom.Sqrt(tight))*mm*(1+0.25*dice.Signed(53)), geom.Lerp(0.95, 1.5, geom.Sqrt(tight))*mm
	if lock.Source == hair.Painted { // On the scalp it is no wirier than the rest.
		radius *= geom.Sqrt(tight)
	}
	if length > 3*mm {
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
