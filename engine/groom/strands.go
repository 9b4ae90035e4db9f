package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
)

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
			length = sec.ends
		} else if sec.blended > 0 {
			length = min(length, sec.blended)
		}
		uneven := geom.Smoothstep(0.012, 0.04, length) * (0.12*dice.Signed(15) + (0.02+0.1*s.Finish.Tousle)*clumpDice.Signed(15))
		if sec.tie != nil {
			uneven *= max(1-sec.pinned/length, 0)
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

// downy is 1 where hair that is drawn back shows as fine down: at the hairline, and
// in front of the ears.
func (s *stylist) downy(root head.Root) float32 {
	sideburn := geom.Smoothstep(0.022, -0.008, root.Position.Y-s.marks.EarTop) * geom.Smoothstep(-0.01, 0.01, root.Position.Z)
	return geom.Smoothstep(0.011+0.024*sideburn, -0.001, root.Inside)
}
