package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// reshapeScalp moves guides from the scalp that they grew on to a head's. Each
// point goes with the roots near it, so layers keep their order and their height.
// It returns how long each line was.
func reshapeScalp(h *head.Head, guides []look.Guide) (lengths []float32) {
	const pinCount, softness = 96, 0.02 // m
	roots, moves := make([]geom.Traits, len(guides)), make([]geom.Vec3, len(guides))
	for i, g := range guides {
		roots[i][0], moves[i] = g.Line[0], ontoScalp(h, g.Line[0]).Sub(g.Line[0])
		lengths = append(lengths, g.Line.Length())
	}
	type pin struct{ at, move geom.Vec3 }
	var pins []pin
	for _, group := range geom.Divide(roots, pinCount) {
		p := pin{at: roots[group[0]][0]}
		for _, i := range group {
			p.move = p.move.AddScaled(moves[i], 1/float32(len(group)))
		}
		pins = append(pins, p)
	}
	moveAt := func(p geom.Vec3) geom.Vec3 {
		var sum geom.Vec4
		for _, pin := range pins {
			gap := pin.at.Sub(p)
			near := softness * softness / (gap.Dot(gap) + softness*softness)
			sum = sum.AddScaled(pin.move.With(1), near*near*near)
		}
		return sum.XYZ().Scale(1 / sum.W)
	}
	kernel.ForEach(len(guides), func(k int) {
		line := guides[k].Line
		own, step := moves[k].Sub(moveAt(line[0])), lengths[k]/float32(len(line)-1)
		for i, p := range line {
			line[i] = p.Add(moveAt(p)).AddScaled(own, geom.Smoothstep(0.02+4*own.Len(), 0, float32(i)*step))
		}
	})
	return lengths
}

// ontoScalp returns the skin that lies on the way from the middle of the skull to p.
func ontoScalp(h *head.Head, p geom.Vec3) geom.Vec3 {
	middle := geom.V(0, 0.015, 0)
	way, out := p.Sub(middle).Unit(), float32(0.09)
	for range 8 {
		out = geom.Clamp(out-h.Cranium.Distance(middle.AddScaled(way, out)), 0.04, 0.16)
	}
	return middle.AddScaled(way, out)
}
