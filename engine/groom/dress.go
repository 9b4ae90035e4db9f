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
	coil, radius := s.coil(leader.dice)
	lock := hair.Lock{
		Line: slices.Clone(sec.line), Step: sec.step, Coil: coil, Pinned: sec.pinned, Stretch: s.Texture.Stretch(),
		Frizz: mm * (0.15 + 2.4*s.Finish.Frizz) * geom.Smoothstep(0.004, 0.04, length),
		Shade: 0.7*leader.dice.Signed(14) + 0.5*sec.dice.Signed(14),
	}

	// Straight hair gathers toward its ends, and curls as soon as they form.
	strength := s.Finish.Clump * geom.Smoothstep(0.012, 0.035, length)
	gathered := geom.Lerp(length-sec.pinned, min(0.06, 0.7*length), geom.Smoothstep(0.05, 0.3, s.curl.Shrinkage))
	if sec.fringe && s.Fringe.Kind == "blunt" {
		strength *= 0.2
	}
	leaderAt := make([]float32, len(lock.Line))
	for i, p := range sec.line {
		along := float32(i) * sec.step
		leaderAt[i] = nearestIndex(leader.line, p, leaderAt[max(i-1, 0)])
		pull := leader.line.At(leaderAt[i]).Sub(p).Reject(sec.line.Tangent(i))
		lock.Line[i] = p.AddScaled(pull, strength*geom.Smoothstep(0, gathered, along-sec.pinned)*geom.Smoothstep(0.04, 0.02, pull.Len()))
	}
	lock.Line.Smooth(1)
	if s.Texture.Family() == "coily" {
		kink(&lock, leader.dice)
	}

	s.keepOut(lock.Line, lock.Step)
	lock.Frames = s.carryFrames(sec, lock.Line)
	twist := float32(0)
	for i := range lock.Frames {
		f, along := &lock.Frames[i], float32(i)*sec.step
		f.Spread = geom.Lerp(1+0.7*geom.Smoothstep(0, 0.03, along)*(1-strength), 0.22, strength*geom.Smoothstep(0, gathered, along-sec.pinned))
		if sec.pinned > 0 && i > 0 {
			f.Spread *= 1 - 0.7*geom.Smoothstep(0.05, 0.012, geom.Abs(along-sec.pinned+0.006))
		} else if s.Finish.Comb == "out" {
			f.Spread *= 1 + along/0.2
		}
		if radius > 0 {
			k := min(int(leaderAt[i]), len(c.frames)-2)
			a, b, t := c.frames[k], c.frames[k+1], leaderAt[i]-float32(k)
			twist = geom.NearestAngle(twist, geom.Atan2(a.Side.Dot(lock.Line.Tangent(i).Cross(f.Side)), a.Side.Dot(f.Side)))
			f.Phase = geom.Lerp(a.Phase, b.Phase, t) + twist*geom.Smoothstep(0.7, 1, coil.Round)
			f.Radius = geom.Lerp(a.Radius, b.Radius, geom.Saturate(t)) * geom.Smoothstep(0, 3*radius, along)
		}
	}
	s.cutStrands(&lock, sec, leader.dice)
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
				if depth := min(0.0012, 0.05*along) - plane.Height(line[i]); depth > 0 && (body == s.head.Cape || line[i].Y > s.head.Landmarks.Collar) {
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

// kink winds the line itself, as tight coils gather into springs of their own.
func kink(lock *hair.Lock, dice geom.Dice) {
	const radius, radiansPerMetre = 0.004, 360
	side := lock.Line.Tangent(0).Perpendicular()
	up := lock.Line.Tangent(0).Cross(side)
	for i := range lock.Line {
		along := float32(i) * lock.Step
		angle, out := 7*dice.Unit(17)+along*radiansPerMetre*(1+0.3*dice.Signed(18)), radius*geom.Smoothstep(0, 0.012, along)
		lock.Line[i] = lock.Line[i].AddScaled(side, out*geom.Cos(angle)).AddScaled(up, out*geom.Sin(angle))
	}
}

// nearestIndex walks along a line from an index to the point nearest to p.
func nearestIndex(line geom.Line, p geom.Vec3, from float32) float32 {
	for i := min(int(from), len(line)-2); ; i++ {
		chord := line[i+1].Sub(line[i])
		if t := p.Sub(line[i]).Dot(chord) / (chord.Dot(chord) + 1e-12); t < 1 || i == len(line)-2 {
			return max(float32(i)+t, from)
		}
	}
}

// cutStrands cuts twice: to the length map, and then to the hem.
func (s *stylist) cutStrands(lock *hair.Lock, sec *section, clumpDice geom.Dice) {
	soft, whole := s.softness(sec), float32(len(lock.Line)-1)*lock.Step
	nearHem := slices.IndexFunc(lock.Line, func(p geom.Vec3) bool { return p.Y < s.hem(sec, p)+soft+0.008 })
	hems := make([]float32, len(lock.Line))
	for i := nearHem; i >= 0 && i < len(hems); i++ {
		hems[i] = s.hem(sec, lock.Line[i])
	}
	lock.Strands = make([]hair.Strand, len(sec.roots))
	for k, root := range sec.roots {
		dice := sec.dice.For(k)
		strand := &lock.Strands[k]
		*strand = hair.Strand{
			Root: root.Position, Dice: dice, Fine: geom.Smoothstep(0.005, -0.002, root.Inside),
		}
		// Scissors leave ends less even than clippers do.
		length := s.strandLength(sec, root)
		uneven := geom.Smoothstep(0.012, 0.04, length) * (0.12*dice.Signed(15) + (0.02+0.1*s.Finish.Tousle)*clumpDice.Signed(15))
		strand.Length = min(length*(1+uneven), whole)

		raise := soft * (0.95*dice.Unit(16)*dice.Unit(16) + 0.35*clumpDice.Unit(16))
		for i, above := nearHem, float32(0); i >= 0 && i < len(hems); i++ {
			next := lock.Place(strand, i).Y - hems[i] - raise
			if next < 0 {
				strand.Length = min(strand.Length, max((float32(i-1)+above/(above-next))*lock.Step, 0.02))
				break
			}
			above = next
		}
	}
}
