package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// dress turns a draped section into a lock of its clump, and cuts its strands.
func (s *stylist) dress(sec *section, c *clump) hair.Lock {
	leader := c.leader
	length := float32(len(sec.line)-1) * sec.step
	lock := hair.Lock{
		Line: slices.Clone(sec.line), Step: sec.step, Pinned: sec.pinned, Stretch: sec.stretch,
		Frizz: mm * (0.15 + 2.4*s.Finish.Frizz) * geom.Smoothstep(0.004, 0.04, length),
		Shade: 0.7*leader.dice.Signed(14) + 0.5*sec.dice.Signed(14),
	}
	if sec.tie != nil {
		lock.Matt, lock.Parted = 0.6*s.curl.Shrinkage, 0.5*s.downy(sec.middle)
	}
	if sec.wisp {
		lock.Frizz, lock.Parted = 2.2*mm, 0.8
	}
	if s.Finish.HardPart {
		lock.Parted = geom.Smoothstep(0.008, 0.003, s.fromParting(sec.middle.Position))
	}

	// Straight hair gathers toward its ends, and curls as soon as they form.
	strength := s.clumping(sec) * geom.Smoothstep(0.012, 0.035, length)
	gathered := geom.Lerp(max(length-sec.pinned, 0), min(0.06, 0.7*length), geom.Smoothstep(0.05, 0.3, s.curl.Shrinkage)) + 1e-4
	if s.Set.Kind == "coils" {
		gathered *= 0.4
	}
	leaderAt := make([]float32, len(lock.Line))
	for i, p := range sec.line {
		along := float32(i) * sec.step
		leaderAt[i] = nearestIndex(c.line, p, leaderAt[max(i-1, 0)])
		pull := c.line.At(leaderAt[i]).Sub(p).Reject(sec.line.Tangent(i))
		lock.Line[i] = p.AddScaled(pull, strength*geom.Smoothstep(0, gathered, along-sec.pinned)*geom.Smoothstep(0.04, 0.02, pull.Len()-s.curl.Width))
	}
	sunk := s.loosen(&lock, sec, leader)
	lock.Line.Smooth(1)
	if s.family == "coily" && s.Set.Kind != "coils" {
		s.kink(&lock, leader.dice)
	}

	s.keepOut(lock.Line, lock.Step)
	lock.Frames = s.carryFrames(sec, lock.Line)
	for i := range lock.Frames {
		f, along := &lock.Frames[i], float32(i)*sec.step
		f.Spread = geom.Lerp(1+0.7*geom.Smoothstep(0, 0.03, along)*(1-strength), 0.22, strength*geom.Smoothstep(0, gathered, along-sec.pinned))
		f.Buried = sunk * geom.Smoothstep(0.005, 0.03, along)
		if sec.pinned > 0 && i > 0 {
			f.Spread *= 1 - 0.7*geom.Smoothstep(0.05, 0.012, geom.Abs(along-sec.pinned+0.006))
		} else if s.Finish.Comb == "out" {
			f.Spread *= 1 + along/0.2
		}
	}
	s.curlLock(&lock, sec, c, leaderAt)
	if sec.given != nil {
		lock.Strands = sec.given
		s.turnEnds(&lock, sec, lock.Length())
		return lock
	}
	s.cutStrands(&lock, sec, leader.dice)
	ends := lock.Length()
	if i := slices.IndexFunc(leaderAt, func(at float32) bool { return at*leader.step >= leader.ends }); s.ribbons() && i > 0 && !sec.fringe && sec.tie == nil {
		// A ribbon ends and turns as one.
		ends = max(float32(i)*lock.Step, 0.75*ends)
		for k := range lock.Strands {
			strand := &lock.Strands[k]
			strand.Length = min(strand.Length, ends*(1-0.06*strand.Dice.Unit(15)))
		}
	}
	s.turnEnds(&lock, sec, ends)
	return lock
}

// keepOut lifts a line out of the ears, skull and cape.
func (s *stylist) keepOut(line geom.Line, step float32) {
	for pass := range 5 {
		lifted := false
		for i := 1; i < len(line); i++ {
			along := float32(i) * step
			for _, body := range [...]*geom.Field{s.head.Skull, s.head.Cape} {
				plane := body.Plane(line[i])
				if body == s.head.Skull && line[i].Z > 0.07 && line[i].Y < 0.03 && s.head.Cranium.Distance(line[i]) < plane.Height(line[i]) {
					plane = s.head.Cranium.Plane(line[i]) // It spans the hollow of the eye.
				}
				if depth := min(0.0012, 0.05*along) - plane.Height(line[i]); depth > 0 && (body == s.head.Cape || line[i].Y > s.marks.Collar) {
					line[i], lifted = line[i].AddScaled(plane.XYZ(), min(depth, 0.5*along)), lifted || depth > 0.002
				}
			}
		}
		if !lifted || pass == 4 {
			return
		}
		line.Smooth(2)
	}
}
