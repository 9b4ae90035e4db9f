package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// pattern is how the plies of a cord run. Its lengths are shares of the cord's size.
type pattern struct {
	plies         int
	radius, girth float32 // of a ply's path, and of the ply
	round         float32 // the depth of that path over its width
	period        float32 // of one whole turn of the weave
	twist         float32 // radians that hair winds round its ply, in one size along
	takeUp        float32 // the length of hair that goes into a unit of cord
}

var patterns = map[string]pattern{
	"plait":    {3, 0.295, 0.24, 0.46, 2.5, 0, 1.3},
	"fishtail": {10, 0.39, 0.115, 0.52, 3.3, 0, 1.3},
	"twist":    {2, 0.235, 0.285, 1, 3, 1, 1.25},
	"loc":      {1, 0.04, 0.48, 1, 3.5, 1.2, 2.2},
	"knot":     {2, 0.15, 0.38, 1, 3, 1, 1.15},
	"bun":      {1, 0, 0.5, 1, 4, 0.9, 1.05},
	"bubbles":  {1, 0, 0.5, 1, 1, 0, 1.2},
}

// tuft returns the length that is left unwoven at the end of a cord.
func (s *stylist) tuft(c *cord) float32 {
	if c.bound == len(c.axis)-1 || s.Braid.Kind == "loc" || s.Braid.Count > 2 {
		return 0
	}
	return min(0.06, 0.3*float32(len(c.axis)-c.bound)*c.step)
}

// bubble returns the distance between the ties of a string of bubbles.
func (s *stylist) bubble(c *cord) float32 {
	length := float32(len(c.axis)-1-c.bound)*c.step - s.tuft(c)
	return length / max(geom.Floor(length/(1.3*s.cordSize())+0.5), 1)
}

// measureCord works out a cord's cross-sections.
func (s *stylist) measureCord(c *cord) {
	kind, full, length := s.weaveKind(), s.cordSize(), float32(len(c.axis)-1)*c.step
	switch kind {
	case "bun":
		full = c.ropeOf(full, 1.9)
	case "knot":
		full = c.ropeOf(full, 3.6)
	}
	full *= 1 + (0.06+0.3*s.Braid.Rough*s.Braid.Rough)*c.dice.Signed(2)*geom.Smoothstep(2, 10, float32(len(s.cords)))
	c.levels = make([]level, len(c.axis))
	phase, side := 7*c.dice.Unit(6), c.axis.Tangent(0).Perpendicular()
	for i, p := range c.axis {
		along, tangent := float32(i)*c.step, c.axis.Tangent(i)
		free, left := float32(i-c.bound)*c.step, length-along-s.tuft(c)
		size := full * s.swell(c, along)
		lump := s.Braid.Rough * (geom.Noise(geom.V(along/(2.4*full), float32(c.number), 0)) + 0.6*geom.Noise(geom.V(along/(0.7*full), float32(c.number), 9)))
		size *= 1 + 0.2*lump
		switch {
		case kind == "bubbles":
			tied := 2 * c.tie.radius
			size = geom.Lerp(tied*geom.Lerp(1, 0.7, along/length), size*geom.Lerp(1, 0.8, along/length), geom.Sqrt(geom.Abs(geom.Sin(geom.Pi*max(free, 0)/s.bubble(c))))*geom.Smoothstep(0.002, 0.014, s.fromBubbleTie(c, free)))
		case s.tuft(c) > 0:
			size *= geom.Lerp(0.52, 1, geom.Smoothstep(-0.02, 0.22, left))
		case kind == "loc":
			size *= geom.Lerp(0.88, 1, geom.Smoothstep(0, 0.2, left)) * geom.Lerp(0.45, 1, geom.Sqrt(geom.Saturate(left/full)))
		case c.bound < len(c.axis)-1:
			size *= geom.Lerp(0.72, 1, geom.Smoothstep(0, 0.2, left)) * geom.Lerp(0.5, 1, geom.Smoothstep(0, 2*full, left))
		}
		// A plait lies flat on whatever is under it, and may turn once it hangs free.
		flat := geom.V(p.X, max(p.Y, 0), p.Z).Unit()
		if p.Y < s.marks.Collar {
			flat = s.head.Cape.Plane(p).XYZ()
		}
		share := float32(1)
		if i > c.bound+1 || kind == "bun" || kind == "knot" {
			share = 0.08
		}
		if kind != "bun" && kind != "knot" {
			side = side.Lerp(flat.Cross(tangent).Unit(), share)
		}
		side = side.Reject(tangent).Unit()
		phase += 2 * geom.Pi * c.step / max(patterns[kind].period*max(size, 0.6*full), 0.014)
		c.levels[i] = level{side: side, size: size, phase: phase, lump: lump}
	}
}

func (s *stylist) fromBubbleTie(c *cord, free float32) float32 {
	apart := s.bubble(c)
	return geom.Abs(max(free, 0) - apart*geom.Floor(max(free, 0)/apart+0.5))
}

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

// weave turns a section into a lock of one ply of its cord.
func (s *stylist) weave(sec *section) hair.Lock {
	c, kind, rough := sec.cord, s.weaveKind(), s.Braid.Rough
	p, whole := patterns[kind], float32(len(sec.line)-1)*sec.step
	full, ply := c.levels[len(c.levels)/2].size, sec.ply
	lock := hair.Lock{
		Line: sec.line, Step: sec.step, Pinned: sec.pinned, Stretch: sec.stretch, Cord: c.number,
		Coil:  hair.Coil{Pitch: max(p.period*full, 0.014), Round: p.round, Plait: kind == "plait" || kind == "fishtail"},
		Ply:   hair.Ply{Angle: 7 * sec.dice.Unit(8), Scatter: geom.Pi, Twist: p.twist / full, Tangle: (0.05 + rough) * 0.9 / full},
		Frizz: mm*(0.05+1.2*s.Finish.Frizz) + 0.085*rough*full, Matt: 0.8 * rough,
		Shade: 0.5*c.dice.For(ply).Signed(14) + 0.6*sec.dice.Signed(14),
	}
	depth, relief := float32(7), float32(1)
	if c.sections > 60*p.plies { // There are enough for each lock to make a streak.
		lock.Ply.Scatter, lock.Ply.Tangle = 0.06+0.05*float32(p.plies), 0.2*lock.Ply.Tangle
		// The few that are outermost take the width of the rest, or they would blur into one.
		outermost := min(260/float32(c.levels[len(c.levels)/2].locks+1), 1)
		if depth = 3; sec.dice.Unit(33) < outermost {
			depth = 13 / outermost
		}
		relief = 1 + 0.15*geom.Noise(geom.V(3*lock.Ply.Angle, float32(ply), 7)) - 0.2*sec.dice.Unit(9)*sec.dice.Unit(9)
		lock.Shade = 0.3*c.dice.For(ply).Signed(14) + 0.4*sec.dice.Signed(14) + 1.2*geom.Noise(geom.V(4*lock.Ply.Angle, float32(ply), 0))
	}
	if kind == "bubbles" {
		lock.Coil.Pitch = 0.8 * full
	}
	if s.Braid.Flat || kind == "fishtail" {
		lock.Coil.Round = -p.round
	}
	taut := float32(0)
	if s.Braid.Count > 2 {
		taut, lock.Parted = -0.5, geom.Lerp(0.7, 0.2, max(rough, geom.Smoothstep(30, 300, float32(s.Braid.Count))))
	}
	if kind == "loc" && !s.Braid.Added {
		lock.Matt, lock.Ply.Tangle = 0.9, 2.2/min(full, 0.012)
	}

	if !s.Braid.Added {
		lock.Matt, lock.Frizz = max(lock.Matt, 0.7*s.curl.Shrinkage), lock.Frizz+0.045*full*s.curl.Shrinkage
		lock.Ply.Tangle += 0.5 * s.curl.Shrinkage / full
	}
	lock.Parted = max(lock.Parted, 0.5*s.downy(sec.middle))

	lock.Frames = s.carryFrames(sec, lock.Line)
	early := float32(0)
	if c.along != nil { // It enters a row at the edge.
		early = min(0.8*c.levels[sec.first].size, 0.8*float32(sec.join)*sec.step)
	}
	tuft, end := s.tuft(c), float32(len(c.axis)-1)*c.step
	for i := range lock.Frames {
		f, at := &lock.Frames[i], sec.first+max(i-sec.join, 0)
		level := c.levels[at]
		woven := geom.Smoothstep(-0.004-early, 0.35*level.size-0.4*early, float32(i-sec.join)*sec.step) * min(float32(i), 2) / 2
		f.Side, f.Spread = f.Side.Lerp(level.side, geom.Smoothstep(-6, -2, float32(i-sec.join))).AddScaled(level.side, 0.01).Unit(), geom.Lerp(geom.Lerp(1, 0.5, min(float32(i)/float32(sec.join), 1)), 0.03, woven)
		f.Phase = level.phase + 2*geom.Pi*float32(ply)/float32(p.plies)
		f.Radius, f.Girth = p.radius*level.size*woven, p.girth*level.size*woven*relief
		f.Buried = woven * max(geom.Smoothstep(1.02, 0.8, relief), 0.6*geom.Smoothstep(0.2, -0.7, level.lump))
		if left := end - float32(at)*c.step; left < tuft+0.012 {
			f.Radius *= geom.Smoothstep(tuft, tuft+0.012, left)
			f.Girth = geom.Lerp(f.Girth, (tuftRadius+0.2*max(tuft-left, 0))*geom.Lerp(0.5, 1, sec.dice.Unit(9)), geom.Smoothstep(tuft+0.012, tuft, left))
		}
		// A cord needs only enough strands to be solid.
		f.Slim = geom.Lerp(taut, 1-min(depth*level.size/(float32(level.locks*len(sec.roots))*s.width+1e-9), 1.6), woven)
	}
	if c.bound < len(c.axis)-1 && sec.dice.Unit(10) < s.Braid.Curls {
		s.letOut(&lock, sec)
	}

	lock.Strands = make([]hair.Strand, len(sec.roots))
	for k, root := range sec.roots {
		dice := sec.dice.For(k)
		lock.Strands[k] = hair.Strand{
			Root: root.Position, Dice: dice, Fine: s.downy(root) * geom.Lerp(0.9, 0.7, geom.Saturate(-2*taut)),
			Length: whole - min(0.004+0.6*tuft, 0.3*whole)*dice.Unit(15)*dice.Unit(15),
		}
	}
	return lock
}

// tuftRadius is that of the band which ends a plait.
const tuftRadius = 0.006

// letOut frees a lock from its cord part of the way down, to hang beside it as a ringlet.
func (s *stylist) letOut(lock *hair.Lock, sec *section) {
	const pitch, radius = 0.034, 0.0065
	lock.Coil, lock.Matt = hair.Coil{Pitch: pitch * (1 + 0.25*sec.dice.Signed(11)), Round: 1, Scatter: 0.5}, 0
	lock.Frizz = 0.7 * mm
	leaves := geom.Lerp(0.2, 0.85, sec.dice.Unit(12)) * float32(len(lock.Line)) * lock.Step
	aside := sec.dice.Vec(25).Mul(geom.V(1, 0, 1)).Unit().Scale(s.cordSize() + 0.004)
	for i := sec.join; i < len(lock.Line); i++ {
		f, along := &lock.Frames[i], float32(i)*lock.Step
		out := geom.Smoothstep(0, 0.04, along-leaves)
		lock.Line[i] = lock.Line[i].Lerp(s.clearOf(lock.Line[i].Add(aside), radius), out)
		f.Phase, f.Radius, f.Girth = 2*geom.Pi*along/lock.Coil.Pitch, radius*out, 0
		f.Spread, f.Slim = geom.Lerp(f.Spread, 0.3, out), geom.Lerp(f.Slim, 0.4, out)
	}
}
