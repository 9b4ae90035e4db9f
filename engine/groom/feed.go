package groom

import "digitalsalon/engine/geom"

// leadToCord runs a section over the scalp into its cord, and on along the axis.
func (s *stylist) leadToCord(sec *section) {
	c, root := sec.cord, sec.middle.Position
	sec.step, sec.stretch = c.step, patterns[s.weaveKind()].takeUp
	entry, depth, last := c.axis[0], float32(0.5), len(c.axis)
	switch {
	case c.tie != nil:
		var seat geom.Vec3
		seat, depth = c.tie.seat(root)
		entry = entry.Add(seat)
	case c.along != nil:
		nearest := float32(1)
		for i, p := range c.axis[:c.bound+1] {
			if p.Dist(root) < nearest {
				nearest, sec.first = p.Dist(root), i
			}
		}
		// Each piece is taken up a little further on. Its hair runs out before the row does.
		lead := nearest * geom.Lerp(0.55, 1.15, geom.Smoothstep(-0.03, 0.04, root.Z))
		if sec.first == 0 {
			lead *= sec.dice.Unit(6) * 0.4
		}
		sec.first = max(min(sec.first+int(lead/c.step), c.bound, last-3), 0)
		s.feedIn(sec, min(c.bound, last-3))
		last = min(last, sec.first+len(c.axis)-c.bound+int(geom.Lerp(0.1, 0.2, sec.dice.Unit(7))/c.step))
		entry, depth = c.axis[sec.first], geom.Saturate(nearest/0.08)
	case s.Braid.Kind != "knot":
		sec.first = min(2, last-2)
		entry = c.axis[sec.first]
	}
	s.sweep(sec, entry, depth)
	sec.join = len(sec.line)
	for i := sec.first; i < last; i++ {
		sec.line = append(sec.line, c.axis[i].AddScaled(entry.Sub(c.axis[sec.first]), geom.Smoothstep(0.025, 0, float32(i-sec.first)*c.step)))
	}
	sec.line[:min(sec.join+4, len(sec.line))].Smooth(2)
	s.keepOut(sec.line[:sec.join], sec.step)
	sec.pinned = float32(sec.join+max(c.bound-sec.first, 0)) * c.step
}

// feedIn moves a section on to where a ply of its row next comes round to its side.
func (s *stylist) feedIn(sec *section, last int) {
	c, plies := sec.cord, patterns[s.weaveKind()].plies
	if sec.first < 2 || s.Braid.Kind != "plait" {
		return
	}
	side := sign(sec.middle.Position.Sub(c.axis[sec.first]).Dot(c.levels[sec.first].side))
	passed := func(i int) int {
		return int(geom.Floor((c.levels[i].phase - side*geom.Pi/2) * float32(plies) / (2 * geom.Pi)))
	}
	for i := sec.first; i <= last; i++ {
		if passed(i) != passed(i-1) {
			sec.first, sec.ply = i, (plies-passed(i)%plies)%plies
			return
		}
	}
}

// packCords counts the locks at each level of each cord.
func (s *stylist) packCords(sections []section) {
	for i := range sections {
		if sec := &sections[i]; sec.cord != nil {
			for k := range len(sec.line) - sec.join {
				sec.cord.levels[sec.first+k].locks++
			}
		}
	}
}
