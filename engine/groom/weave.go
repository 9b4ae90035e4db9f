package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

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
		if left := end - float32(at)*c.step; tuft > 0 && left < tuft+0.012 {
			f.Radius *= geom.Smoothstep(tuft, tuft+0.012, left)
			f.Girth = geom.Lerp(f.Girth, woven*(tuftRadius+0.2*max(tuft-left, 0))*geom.Lerp(0.5, 1, sec.dice.Unit(9)), geom.Smoothstep(tuft+0.012, tuft, left))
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
