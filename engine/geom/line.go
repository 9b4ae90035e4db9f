package geom

// Line is a curve through evenly spaced points, at least two.
type Line []Vec3

// At returns the point at a fractional index, on a Catmull-Rom spline. Past the
// ends it goes straight on.
func (l Line) At(index float32) Vec3 {
	i := min(max(int(index), 0), len(l)-2)
	t := index - float32(i)
	chord := l[i+1].Sub(l[i])
	p := l[i].AddScaled(chord, t)
	if t <= 0 || t >= 1 {
		return p
	}
	if i > 0 {
		p = p.AddScaled(l[i].Sub(l[i-1]).Sub(chord), 0.5*t*(1-t)*(1-t))
	}
	if i+2 < len(l) {
		p = p.AddScaled(l[i+2].Sub(l[i+1]).Sub(chord), -0.5*t*t*(1-t))
	}
	return p
}

// Tangent returns the unit direction at a point.
func (l Line) Tangent(i int) Vec3 { return l[min(i+1, len(l)-1)].Sub(l[max(i-1, 0)]).Unit() }

// Length returns the sum of the segments.
func (l Line) Length() (length float32) {
	for i := 1; i < len(l); i++ {
		length += l[i].Dist(l[i-1])
	}
	return length
}

// Smooth relaxes the inner points toward their neighbours, in place.
func (l Line) Smooth(passes int) {
	for range passes {
		before := l[0]
		for i := 1; i < len(l)-1; i++ {
			before, l[i] = l[i], l[i].Lerp(before.Lerp(l[i+1], 0.5), 0.5)
		}
	}
}

// Resampled returns the same path with points step apart, running just past its
// end. The points of l need not be evenly spaced.
func (l Line) Resampled(step float32) Line {
	even, due := Line{l[0]}, step
	for i := 1; i < len(l); i++ {
		length := l[i].Dist(l[i-1])
		for ; due <= length; due += step {
			even = append(even, l[i-1].Lerp(l[i], due/length))
		}
		due -= length
	}
	return append(even, l[len(l)-1].AddScaled(l.Tangent(len(l)-1), due))
}

// Nearest returns which of some things is at the least distance.
func Nearest(count int, distance func(int) float32) (nearest int) {
	least := distance(0)
	for i := range count {
		if d := distance(i); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}
