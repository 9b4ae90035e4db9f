package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// A strand takes steps of this length, or longer ones if it would need more than mostSteps.
const leastStep, mostSteps = 1.5 * mm, 30

// lead grows the line of a lock, keeping it off the skin and the cape. It falls in
// with a guide, if it has one.
func (b *Bed) lead(lock *hair.Lock, f *follicle, c *coat, guide *hair.Lock, length float32) {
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
			direction = direction.AddScaled(toward, 480*lock.Step*hanging).Unit()
		}
		if guide != nil && along < guide.Length() {
			direction = direction.Lerp(guide.At(along+2*mm).Sub(guide.At(along-lock.Step)).Unit(), 0.8).Unit()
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

// neighbour returns the loose lock of a style that grows nearest to a root, if any is near.
func neighbour(styled *hair.Hair, root geom.Vec3) (nearest *hair.Lock) {
	least := float32(60 * mm * 60 * mm)
	for i := range styled.Locks {
		lock := &styled.Locks[i]
		if gap := lock.Line[0].Sub(root); gap.Dot(gap) < least && lock.Cord == 0 {
			nearest, least = lock, gap.Dot(gap)
		}
	}
	return nearest
}
