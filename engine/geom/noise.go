package geom

// Noise is smooth value noise in [-1, 1] that changes over a distance of 1.
func Noise(p Vec3) float32 {
	cell := Vec3{Floor(p.X), Floor(p.Y), Floor(p.Z)}
	t := Vec3{Smoothstep(0, 1, p.X-cell.X), Smoothstep(0, 1, p.Y-cell.Y), Smoothstep(0, 1, p.Z-cell.Z)}
	const dy, dz = 1571, 786433
	n := int32(cell.X) + dy*int32(cell.Y) + dz*int32(cell.Z)
	along := func(n int32) float32 { return Lerp(Hash(n), Hash(n+1), t.X) }
	return 2*Lerp(Lerp(along(n), along(n+dy), t.Y), Lerp(along(n+dz), along(n+dy+dz), t.Y), t.Z) - 1
}

// Dice gives repeatable random numbers: one for each seed and question.
type Dice int32

// For returns the dice of one item among many.
func (d Dice) For(item int) Dice { return Dice(Hash(int32(d)*7919+int32(item)) * 0x1000000) }

// Unit returns a number in [0, 1).
func (d Dice) Unit(question int32) float32 { return Hash(int32(d)*64 + question + 12345) }

// Signed returns a number in [-1, 1).
func (d Dice) Signed(question int32) float32 { return 2*d.Unit(question) - 1 }

// Vec returns a point in the cube of half-width 1, using three questions.
func (d Dice) Vec(question int32) Vec3 {
	return Vec3{d.Signed(question), d.Signed(question + 1), d.Signed(question + 2)}
}
