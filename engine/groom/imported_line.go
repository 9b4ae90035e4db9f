package groom

import "digitalsalon/engine/geom"

// follow lays a line from a root along a guide that starts nearby. It keeps the
// guide's height over the scalp, and slides over any skin or cape in its way.
func (t *transplant) follow(guide geom.Line, perStep float32, root geom.Vec3, points int, step float32) geom.Line {
	const joins = 0.006 // m that it closes on the guide, to keep the file's clumps
	offset := root.Sub(guide[0])
	closing := min(joins/(offset.Len()+1e-6), 1)
	aims := append(make(geom.Line, 0, points), root)
	for i := 1; i < points; i++ {
		on := guide.At(float32(i) * perStep)
		aim := on.AddScaled(offset, 1-closing*geom.Smoothstep(0, 0.06, float32(i)*step))
		height, plane := t.head.Cranium.Distance(on), t.head.Cranium.Plane(aim)
		near := geom.Smoothstep(0.04, 0.015, height) * geom.Smoothstep(-0.08, -0.03, on.Y)
		aims = append(aims, aim.AddScaled(plane.XYZ(), (height-plane.Height(aim))*near))
	}
	line, met := t.trace(aims, step)
	if !met {
		return line
	}
	// Hair starts to turn well above a shoulder, so the detour is spread along it.
	detour := make(geom.Line, points)
	for i := range detour {
		detour[i] = line[i].Sub(aims[i])
	}
	detour.Smooth(80)
	for i := range aims {
		aims[i] = aims[i].Add(detour[i])
	}
	line, _ = t.trace(aims, step)
	return line
}

// trace takes even steps after some points, outside the head and the cape. It
// reports whether the cape was in the way.
func (t *transplant) trace(aims geom.Line, step float32) (line geom.Line, met bool) {
	h := t.head
	overCape := geom.Lerp(0.003, 0.008, geom.Smoothstep(-0.06, 0.1, aims[0].Y)) // Hair from higher up lies on top.
	line = append(make(geom.Line, 0, len(aims)), aims[0])
	for i := 1; i < len(aims); i++ {
		p, way := line[i-1], aims[i].Sub(aims[i-1]).Unit()
		astray := aims[i-1].Sub(p)
		next := p.AddScaled(way.AddScaled(astray.Reject(way), 1/max(0.03, 3*astray.Len())).Unit(), step)
		overSkin := min(geom.Lerp(0.002, 0.005, geom.Smoothstep(0.004, 0.01, h.Cranium.Distance(next))), 0.1*float32(i)*step) // more at the ears
		for range 3 {
			skull, cape := h.Skull.Plane(next), h.Cape.Plane(next)
			if depth := overSkin - skull.Height(next); depth > 0 && next.Y > h.Landmarks.Collar {
				next = next.AddScaled(skull.XYZ(), depth)
			}
			if depth := overCape - cape.Height(next); depth > 0 {
				// Hair goes before or behind a shoulder, not down its slope.
				side := geom.Clamp((next.Z-h.Landmarks.Pivot.Z)*1e3, -1, 1)
				next, met = next.AddScaled(geom.V(0.2*cape.X, cape.Y, cape.Z+0.6*side*max(cape.Y, 0)), depth), true
			}
			next = p.AddScaled(next.Sub(p).Unit(), step)
		}
		line = append(line, next)
	}
	return line, met
}
