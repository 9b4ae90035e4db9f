package groom

import "digitalsalon/engine/geom"

// overShoulder lays a line that hangs through the cape onto its front or back.
// It moves points forward or back, never down the slope of the shoulder, so ends
// do not splay.
func (s *stylist) overShoulder(sec *section, stack float32) {
	marks, line := s.head.Landmarks, sec.line
	if tip := line[len(line)-1]; max(tip.Y, s.hem(sec, tip)) > marks.Collar+0.025 {
		return
	}
	var hung geom.Vec3 // where it passes the ear lobe
	for _, hung = range line {
		if hung.Y < marks.Lobe {
			break
		}
	}
	side := float32(-1)
	if hung.Z+0.004*sec.dice.Signed(2) > marks.Pivot.Z+0.004 && geom.Abs(hung.X) > 0.03 {
		side = 1
	}
	// Hair from further back lies further out on the chest, so it spreads as a sheet.
	spread := sec.side * geom.Lerp(-0.016, 0.022, geom.Smoothstep(0.06, -0.04, hung.Z))
	if side < 0 {
		spread = 0.12 * hung.X
	}
	clearance := 0.002 + 0.9*stack + 0.5*s.curl.Width
	needed, most := make([]float32, len(line)), float32(0)
	for i := range line {
		p := &line[i]
		p.X += spread * geom.Smoothstep(marks.Chin+0.02, marks.Shoulder-0.07, p.Y)
		for range 12 {
			gap := clearance - s.head.Cape.Distance(p.Add(geom.V(0, 0, side*most)))
			if gap < 0.0003 || p.Y > marks.Collar+0.04 {
				break
			}
			most += min(gap, 0.02)
		}
		needed[i] = most
	}
	shift := append([]float32(nil), needed...)
	const passes, lastFree = 45, 5 // the last passes round off the corners too
	for pass := range passes {
		for i := 1; i < len(shift)-1; i++ {
			if shift[i] = (shift[i-1] + shift[i] + shift[i+1]) / 3; pass < passes-lastFree {
				shift[i] = max(shift[i], needed[i])
			}
		}
	}
	for i := range line {
		line[i].Z += side * shift[i]
	}
	sec.line = line.Resampled(sec.step)
}
