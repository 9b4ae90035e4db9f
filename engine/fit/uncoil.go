package fit

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// uncoil parts a strand into a centre line, which the solver can move, and the coil
// that is wound round it.
func uncoil(strand geom.Line) look.Guide {
	const longest = 1.2 // m
	length := strand.Length()
	fine := evenly(strand, min(max(int(length/0.0007), 8), 2000))
	centre, turn := fine, turnOf(fine, length/float32(len(fine)-1))
	if turn*(len(strand)-1) < 3*(len(fine)-1) { // With under three points a turn, it is only a corner.
		turn = 0
	}
	if turn > 0 {
		// The mean over one turn has no coil, but cuts corners; the mean of what it
		// missed puts them back.
		centre = meanOver(fine, turn)
		missed := make(geom.Line, len(fine))
		for i := range missed {
			missed[i] = fine[i].Sub(centre[i])
		}
		for i, p := range meanOver(missed, turn) {
			centre[i] = centre[i].Add(p)
		}
		centre = meanOver(centre, turn/2)
		// The tip is on the coil, so the centre runs straight on beside it.
		if from := len(centre) - 1 - turn*3/4; from > turn {
			way := centre[from].Sub(centre[from-turn/2]).Scale(1 / float32(turn/2))
			for i := from; i < len(centre); i++ {
				centre[i] = centre[from].AddScaled(way, float32(i-from))
			}
		}
	}
	reached := []float32{0} // along the centre
	for i := 1; i < len(centre) && reached[i-1] < longest; i++ {
		reached = append(reached, reached[i-1]+centre[i].Dist(centre[i-1]))
	}
	dry := reached[len(reached)-1]
	g := look.Guide{Line: evenly(centre[:len(reached)], min(4+int(dry/0.006), look.MaxGuidePoints))}
	g.Stretch = geom.Clamp(length*float32(len(reached)-1)/float32(len(fine)-1)/g.Line.Length(), 1, 8)
	if turn > 0 {
		wind(&g, fine, centre, reached)
	}
	return g
}

// wind measures the radius and phase of a strand about a guide's line.
func wind(g *look.Guide, fine, centre geom.Line, reached []float32) {
	sides, last := g.Sides(), len(g.Line)-1
	phases, radii, counts := make([]float32, len(reached)), make([]float32, last+1), make([]float32, last+1)
	for i := range reached {
		at := reached[i] / (reached[len(reached)-1] + 1e-9) * float32(last)
		k := min(int(at), last-1)
		tangent := g.Line.Tangent(k).Lerp(g.Line.Tangent(k+1), at-float32(k)).Unit()
		side, out := sides[k].Lerp(sides[k+1], at-float32(k)).Reject(tangent).Unit(), fine[i].Sub(centre[i]).Reject(tangent)
		phases[i] = geom.NearestAngle(phases[max(i-1, 0)], geom.Atan2(out.Dot(tangent.Cross(side)), out.Dot(side)))
		radii[int(at+0.5)] += out.Len()
		counts[int(at+0.5)]++
	}
	for k := range g.Line {
		i, _ := slices.BinarySearch(reached, reached[len(reached)-1]*float32(k)/float32(last))
		g.Phase = append(g.Phase, phases[min(max(i, 1), len(phases)-2)])
		g.Radius = append(g.Radius, min(radii[k]/max(counts[k], 1), 0.05))
	}
}

// turnOf returns how many points of an even line make one turn of its coil or wave,
// or 0 if it has none. After half a turn its direction is least like what it was,
// and after a whole one it is like it again.
func turnOf(line geom.Line, step float32) int {
	const longestTurn, clear = 0.18, 0.02 // m, and a share of the likeness
	ways := make([]geom.Vec3, len(line)-1)
	for i := range ways {
		ways[i] = line[i+1].Sub(line[i]).Unit()
	}
	trough, peak, peakAt := float32(1), float32(0), 0
	for lag := 1; lag < min(len(ways)*2/3, int(longestTurn/step)); lag++ {
		var alike float32
		for i := lag; i < len(ways); i++ {
			alike += ways[i].Dot(ways[i-lag])
		}
		switch alike /= float32(len(ways) - lag); {
		case peakAt > 0 && alike < peak-0.2*(peak-trough):
			return peakAt
		case alike < trough:
			trough = alike
		case alike > trough+clear && (peakAt == 0 || alike > peak):
			peak, peakAt = alike, lag
		}
	}
	return peakAt
}

// meanOver returns the running mean of a line over a number of points. The line is
// mirrored through its ends, which therefore stay where they are.
func meanOver(line geom.Line, width int) geom.Line {
	last, half := len(line)-1, max(width/2, 1)
	at := func(i int) geom.Vec3 {
		if end := min(max(i, 0), last); end != i {
			return line[end].Scale(2).Sub(line[2*end-i])
		}
		return line[i]
	}
	mean := make(geom.Line, len(line))
	var sum geom.Vec3
	for i := -half; i < half; i++ {
		sum = sum.Add(at(i))
	}
	for i := range mean {
		entering := at(i + half).Sub(at(i - half))
		mean[i], sum = sum.AddScaled(entering, 0.5).Scale(0.5/float32(half)), sum.Add(entering)
	}
	return mean
}

// evenly returns a path as a number of evenly spaced points, from end to end.
func evenly(path geom.Line, points int) geom.Line {
	even := path.Resampled(max(path.Length(), 1e-6) / float32(points-1))
	for len(even) < points {
		even = append(even, path[len(path)-1])
	}
	even[points-1] = path[len(path)-1]
	return even[:points]
}
