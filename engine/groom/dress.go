package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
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
	gathered := geom.Lerp(length-sec.pinned, min(0.06, 0.7*length), geom.Smoothstep(0.05, 0.3, s.curl.Shrinkage)) + 1e-4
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

// loosen lets each piece lie a little higher or lower than its neighbours, sway and
// lift its end, so that the hair is no shell. It returns how far the lock is sunk in
// their shade.
func (s *stylist) loosen(lock *hair.Lock, sec, leader *section) float32 {
	length := max(sec.ends, 1e-4)
	free := geom.Saturate(0.12+1.7*s.Finish.Tousle) * geom.Smoothstep(0.015, 0.07, length)
	if s.family == "curly" || s.family == "coily" || s.standing(sec, length) > 0.9 || s.Finish.Tousle == 0 {
		return 0
	}
	root := leader.middle.Position
	high := 0.65*leader.dice.Signed(27) + 0.7*s.piece(root, 4)
	flick := max(leader.dice.Signed(28)+0.3, 0) * geom.Smoothstep(0.1, 0.3, s.Finish.Tousle)
	for i, p := range lock.Line {
		along := float32(i) * lock.Step
		out := geom.V(p.X, max(p.Y, 0), p.Z).Unit()
		rise := 0.0034*high*geom.Smoothstep(0, 0.04, along) + 0.006*flick*geom.Smoothstep(0.045, -0.01, length-along)
		at := geom.V(24*root.X, 8*p.Y, 24*root.Z)
		sway := geom.V(geom.Noise(at), 0, geom.Noise(at.Add(geom.Splat(40)))).Scale(0.014 * geom.Smoothstep(0.08, 0.3, along))
		lock.Line[i] = p.AddScaled(out, free*rise).AddScaled(sway, free)
	}
	return 0.38 * free * geom.Smoothstep(0.2, -0.8, high)
}

// downy is 1 where hair that is drawn back shows as fine down: at the hairline, and
// in front of the ears.
func (s *stylist) downy(root head.Root) float32 {
	sideburn := geom.Smoothstep(0.022, -0.008, root.Position.Y-s.marks.EarTop) * geom.Smoothstep(-0.01, 0.01, root.Position.Z)
	return geom.Smoothstep(0.011+0.024*sideburn, -0.001, root.Inside)
}

// clumping returns how far a section leans toward its clump. Curls gather by themselves.
func (s *stylist) clumping(sec *section) float32 {
	strength := s.Finish.Clump
	switch {
	case sec.wisp:
		return 0
	case s.family == "curly": // A few stray from their ringlet.
		return max(strength, 0.97) * (1 - 0.5*geom.Smoothstep(0.88, 1, sec.dice.Unit(26)))
	case s.family == "coily":
		return max(strength, 0.3)
	case sec.fringe && s.Fringe.Kind == "blunt":
		return 0.2 * strength
	case sec.fringe && (s.Fringe.Kind == "wispy" || s.Fringe.Kind == "choppy"):
		return max(strength, 0.9)
	case sec.fringe && s.Fringe.Kind == "comma":
		return 0.3
	case s.family == "wavy" && s.Set.Kind == "":
		return max(strength, 0.5)
	}
	return strength
}

// turnEnds rolls the ends of a lock under or out, as a round brush does.
func (s *stylist) turnEnds(lock *hair.Lock, sec *section, length float32) {
	bend := s.Finish.Bend
	angle := 1.25*geom.Smoothstep(0.75, 1, bend) - 1.5*geom.Smoothstep(-0.45, -1, bend)
	angle *= geom.Smoothstep(0.05, 0.16, length) * geom.Smoothstep(0.25, 0.12, s.curl.Shrinkage)
	if angle == 0 || sec.fringe || sec.tie != nil {
		return
	}
	roll := geom.Lerp(0.045, 0.11, geom.Smoothstep(0.15, 0.4, length))
	tip, straight := lock.At(length), slices.Clone(lock.Line)
	// On the cape there is no room to turn under, so they belly out and turn to the middle.
	onCape := geom.Smoothstep(0.04, 0.015, s.head.Cape.Distance(tip))
	inward := geom.V(-tip.X, 0, -0.005-tip.Z).Unit()
	toward := inward.AddScaled(geom.V(-sign(tip.X), 0, 0), 0.35*onCape*geom.Smoothstep(0, 0.06, geom.Abs(tip.X)))
	var turned geom.Vec3
	for i := 1; i < len(straight); i++ {
		share := geom.Clamp(1+(float32(i)*lock.Step-length)/roll, -1, 1.1)
		chord := straight[i].Sub(straight[i-1])
		if share > 0 {
			by := angle * share * geom.Sqrt(share)
			turned = turned.AddScaled(chord, geom.Cos(by)-1).AddScaled(toward.Reject(chord.Unit()).Unit(), lock.Step*geom.Sin(by))
		}
		lock.Line[i] = straight[i].Add(turned).AddScaled(inward, -0.16*roll*max(angle, 0)*geom.Lerp(0.25, 1, onCape)*geom.Smoothstep(-1, 0.5, share))
	}
	s.keepOut(lock.Line, lock.Step)
}

// keepOut lifts a line out of the ears, skull and cape.
func (s *stylist) keepOut(line geom.Line, step float32) {
	for pass := range 5 {
		lifted := false
		for i := 1; i < len(line); i++ {
			along := float32(i) * step
			for _, body := range [...]*geom.Field{s.head.Skull, s.head.Cape} {
				plane := body.Plane(line[i])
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
		length := s.stretchedLength(sec, root) / sec.stretch
		if sec.tie != nil {
			length = whole / tailSpare
		} else if sec.blended > 0 {
			length = min(length, sec.blended)
		}
		uneven := geom.Smoothstep(0.012, 0.04, length) * (0.12*dice.Signed(15) + (0.02+0.1*s.Finish.Tousle)*clumpDice.Signed(15))
		if sec.tie != nil {
			uneven *= 1 - sec.pinned/length
		}
		strand.Length = min(length*(1+uneven), whole)
		if s.Finish.FlatTop > 0 {
			level := s.marks.Apex + s.Finish.FlatTop*mm - root.Position.Y
			strand.Length = min(strand.Length, level*(1+0.012*dice.Signed(15)))
		}
		if sec.wisp {
			strand.Fine = 1.15
		}
		if sec.tie != nil {
			strand.Fine = max(strand.Fine, s.downy(root))
		}
		if s.Finish.LineUp {
			strand.Fine = 0
		}
		if s.Set.Kind == "ripples" { // Hair piles up along each crest.
			strand.Fine = geom.Smoothstep(-0.6, 0.6, geom.Sin(s.wavePhase(root.Position))) * 1.3
		}
		if sec.fringe && s.Fringe.Kind == "wispy" { // It is thinned until the forehead shows through.
			strand.Fine = max(strand.Fine, 0.9*geom.Smoothstep(0.05, 0.02, sec.middle.Inside))
		}

		raise := soft * (0.95*dice.Unit(16)*dice.Unit(16) + 0.35*clumpDice.Unit(16))
		for i, above := nearHem, float32(0); i >= 0 && i < len(hems); i++ {
			next := lock.Place(strand, i).Y - hems[i] - raise
			if next < 0 {
				strand.Length = min(strand.Length, max((float32(i-1)+above/(above-next))*lock.Step, 0.006))
				break
			}
			above = next
		}
	}
}
