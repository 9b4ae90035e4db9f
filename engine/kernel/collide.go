package kernel

import "digitalsalon/engine/geom"

// Collider is a moving rigid body.
type Collider struct {
	Field    geom.Field
	Pose     geom.Transform // its frame to the world
	Inverse  geom.Transform
	Velocity geom.Transform // a point in the world to the body's velocity there
}

// edge is a segment of fixed length that swings about its start.
type edge struct {
	start, direction  vec3
	velocity          vec3 // of its end
	length, clearance float32
}

func (e *edge) end() vec3 { return e.start.AddScaled(e.direction, e.length) }

// deflect swings the edge until its end is clear of the body, which keeps its
// length, and applies Coulomb friction to the velocity. It returns how deep the
// end was.
func (c *Collider) deflect(e *edge, friction float32) float32 {
	local := c.Inverse.Apply(e.end())
	plane := c.Field.Plane(local)
	depth := e.clearance - plane.Height(local)
	if depth > 0 {
		normal := c.Pose.Linear.Apply(plane.XYZ())
		rise := min(e.direction.Dot(normal)+depth/e.length, 1)
		e.direction = normal.Scale(rise).AddScaled(e.direction.Reject(normal).Unit(), geom.Sqrt(max(1-rise*rise, 0))).Unit()

		surface := c.Velocity.Apply(e.end())
		relative := e.velocity.Sub(surface)
		inward := max(-relative.Dot(normal), 0)
		sliding := relative.AddScaled(normal, inward)
		e.velocity = surface.AddScaled(sliding, max(1-friction*inward/(sliding.Len()+1e-6), 0))
	}
	return depth
}
