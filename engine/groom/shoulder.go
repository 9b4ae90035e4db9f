package groom

import (
	"slices"

	"digitalsalon/engine/geom"
)

// sideOfShoulder returns 1 for hair that hangs in front of the shoulder, and -1 behind.
func (s *stylist) sideOfShoulder(sec *section, hung geom.Vec3) float32 {
	divide, where := s.marks.Pivot.Z-0.006, s.Finish.Shoulders
	switch {
	case where == "behind", where == "left" && hung.X < 0, s.tucked(sign(hung.X)), s.Undercut.Area == "side" && hung.X*s.Finish.Parting > 0, sec.tie != nil && sec.cord == nil && !s.Tie.Pair:
		return -1
	case where != "" && (sec.cord != nil || sec.tie != nil):
		return 1
	case where != "":
		divide -= 0.045
	}
	if geom.Abs(hung.X) < 0.03 {
		return -1
	}
	return sign(hung.Z + 0.004*sec.dice.Signed(2) - divide)
}

// overShoulder lays a line that hangs through the cape onto its front or back.
// It moves points forward or back, never down the slope of the shoulder, so ends
// do not splay.
func (s *stylist) overShoulder(sec *section, stack float32) {
	marks, line := &s.marks, sec.line
	if tip := line[len(line)-1]; max(tip.Y, s.hem(sec, tip)) > marks.Collar+0.025 {
		return
	}
	var hung geom.Vec3 // where it passes the ear lobe
	for _, hung = range line {
		if hung.Y < marks.Lobe {
			break
		}
	}
	side := s.sideOfShoulder(sec, hung)
	// Hair from further back lies further out on the chest, so it spreads as a sheet.
	spread := sec.side*geom.Lerp(-0.016, 0.026+0.7*s.Finish.Volume*mm, geom.Smoothstep(0.06, -0.04, hung.Z)) + 0.07*s.tousle(sec.middle.Position, 0.9).X + 0.008*s.piece(sec.middle.Position, 1)
	if side < 0 {
		spread = 0.2 * hung.X * geom.Smoothstep(0.02, -0.04, hung.Z)
		if s.Finish.Shoulders == "front" { // What is left behind fans out.
			spread *= 3.5
		}
	} else if geom.Abs(hung.X) < 0.075 && hung.Z < 0 { // It has to pass the neck.
		spread = sign(hung.X) * (0.085 - geom.Abs(hung.X))
	}
	// Ends that only touch the shoulder rest on it; longer hair goes round it.
	tip := line[len(line)-1]
	around := geom.Smoothstep(marks.Shoulder+0.005, marks.Shoulder-0.06, max(tip.Y, s.hem(sec, tip)))
	way := geom.V(0.1*hung.X/0.08*(1-around), 0.75*(1-around), geom.Lerp(geom.Clamp((hung.Z-marks.Pivot.Z)/0.03, -0.8, 0.8), side, around)).Unit()
	clearance := 0.002 + (0.62+0.22*side*around)*stack*(1+2*s.tousle(sec.middle.Position, 0.7).Z) + 0.4*s.curl.Width + 0.003*(1+s.piece(sec.middle.Position, 2))
	needed, most := make([]float32, len(line)), float32(0)
	for i := range line {
		p := &line[i]
		p.X += spread * geom.Lerp(0.25, 1, around) * geom.Smoothstep(geom.Lerp(marks.Chin+0.03, marks.EarTop+0.03, around), marks.Shoulder-0.05, p.Y)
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
	const lastFree = 7 // the last passes round off the corners too
	// Hair lands on the shoulder before it slides off, unless it is brought round from afar.
	passes := 16 + int(around*geom.Lerp(10, 60, geom.Smoothstep(0, 0.06, -side*(hung.Z-marks.Pivot.Z))))
	if sec.cord != nil {
		passes += 70
	}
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
