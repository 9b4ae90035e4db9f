package groom

import (
	"slices"

	"digitalsalon/engine/geom"
)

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
	if hung.Z+0.004*sec.dice.Signed(2) > marks.Pivot.Z-0.006 && geom.Abs(hung.X) > 0.03 {
		side = 1
	}
	// Hair from further back lies further out on the chest, so it spreads as a sheet.
	spread := sec.side*geom.Lerp(-0.016, 0.034, geom.Smoothstep(0.06, -0.04, hung.Z)) + 0.07*s.tousle(sec.middle.Position, 0.9).X
	if side < 0 {
		spread = 0.2 * hung.X
	}
	// Ends that only touch the shoulder rest on it; longer hair goes round it.
	tip := line[len(line)-1]
	around := geom.Smoothstep(marks.Shoulder+0.005, marks.Shoulder-0.06, max(tip.Y, s.hem(sec, tip)))
	way := geom.V(0.1*hung.X/0.08*(1-around), 0.75*(1-around), geom.Lerp(geom.Clamp((hung.Z-marks.Pivot.Z)/0.03, -0.8, 0.8), side, around)).Unit()
	clearance := 0.002 + (0.62+0.22*side*around)*stack*(1+2*s.tousle(sec.middle.Position, 0.7).Z) + 0.4*s.curl.Width
	needed, most := make([]float32, len(line)), float32(0)
	for i := range line {
		p := &line[i]
		p.X += spread * geom.Lerp(0.25, 1, around) * geom.Smoothstep(marks.Chin+0.03, marks.Shoulder-0.05, p.Y)
		for range 12 {
			gap := clearance - s.head.Cape.Distance(p.AddScaled(way, most))
			if gap < 0.0003 || p.Y > marks.Collar+0.04 {
				break
			}
			most += min(gap, 0.02)
		}
		needed[i] = most
	}
	shift := slices.Clone(needed)
	const lastFree = 9                                         // the last passes round off the corners too
	passes := 26 + int(around*geom.Lerp(45, 25, 0.5+0.5*side)) // Long hair spans the hollow of the neck.
	for pass := range passes {
		for i := 1; i < len(shift)-1; i++ {
			if shift[i] = (shift[i-1] + shift[i] + shift[i+1]) / 3; pass < passes-lastFree {
				shift[i] = max(shift[i], needed[i])
			}
		}
	}
	for i := range line {
		line[i] = line[i].AddScaled(way, shift[i])
	}
	sec.line = line.Resampled(sec.step)
}
