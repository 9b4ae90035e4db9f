package sprout

import (
	"reflect"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// painting is what some edits leave on the skin.
type painting struct {
	edits []look.Edit
	coats []coat // one for each place
	beard string
}

// coat is the hair at one place.
type coat struct {
	cover        float32 // the share of follicles that grow
	length, keep float32 // m as worn: as it grew, and as much as cuts have left
	params       *look.GrowthParams
}

const (
	uncut = 1 // m
	// weekly is how far a beard grows in a week.
	weekly = 2.4 * mm
)

// paint replays edits, from where it last left off if it can.
func (b *Bed) paint(edits []look.Edit) *painting {
	last, done := len(edits)-1, len(b.kept.edits)
	if b.kept.coats == nil || done > last || !reflect.DeepEqual(b.kept.edits, edits[:done:done]) {
		b.kept, done = painting{coats: make([]coat, len(b.skin.places))}, 0
	}
	for _, e := range edits[done:last] {
		b.apply(&b.kept, e)
	}
	b.kept.edits = slices.Clone(edits[:last])
	now := &painting{coats: slices.Clone(b.kept.coats), beard: b.kept.beard}
	b.apply(now, edits[last])
	return now
}

func (b *Bed) apply(p *painting, e look.Edit) {
	switch g := e.Growth; {
	case g != nil && g.Beard != "":
		b.shape(p, g.Beard)
	case g != nil:
		b.stroke(p, g)
	case len(e.Cut) > 0:
		limit := e.Cut.Limit()
		for i := range p.coats {
			if c := &p.coats[i]; c.cover > 0 {
				stretch := stretchOf(b.curl, c.length)
				c.keep = min(c.keep, limit(look.SpotOf(b.head.Fine.Vertices[i].Position), uncut*stretch)/stretch)
			}
		}
	case e.Weeks > 0:
		for i := range p.coats {
			if c := &p.coats[i]; c.cover > 0 {
				more := float32(e.Weeks) * weekly / stretchOf(b.curl, c.length)
				c.length, c.keep = min(c.length+more, look.LongestGrowth*mm), c.keep+more
			}
		}
	}
}

// shape replaces the facial hair with a ready shape.
func (b *Bed) shape(p *painting, name string) {
	p.beard = name
	ready, params := shapes[name], look.DefaultGrowth()
	for i, at := range b.skin.places {
		if !at.facial || at.bears == 0 {
			continue
		}
		if p.coats[i] = (coat{}); ready != nil {
			cover, length := ready(faceOf(at.chart))
			p.coats[i] = coat{cover, length * mm * (1 - 0.4*b.curl.Shrinkage*geom.Smoothstep(4, 20, length)), uncut, &params}
		}
	}
}

func (b *Bed) stroke(p *painting, g *look.Growth) {
	b.skin.brush(g, func(i int, share float32) {
		c, at := &p.coats[i], &b.skin.places[i]
		if at.facial && (c.cover > 0 || !g.Erase) {
			p.beard = ""
		}
		if g.Erase {
			c.cover = min(c.cover, 1-share)
			return
		}
		length := faceOf(at.chart).clearOfLips(g.Params.Length) * mm
		if share < c.cover { // At its edge a stroke blends into the hair that is there.
			length = geom.Lerp(min(c.length, c.keep), length, share/c.cover)
		}
		if 2*share >= c.cover {
			c.params = &g.Params
		}
		c.cover, c.length, c.keep = max(c.cover, share), length, uncut
	})
}
