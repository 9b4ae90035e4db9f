package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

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
		// Each piece also strays from its neighbours, so that they cross and the sheen breaks up.
		own := geom.V(60*leader.dice.Unit(37), 13*along, 0)
		sway = sway.AddScaled(geom.V(geom.Noise(own), 0, geom.Noise(own.Add(geom.Splat(20)))), 0.011*geom.Smoothstep(0.1, 0.25, along)*geom.Smoothstep(0.12, 0.05, s.curl.Shrinkage))
		lock.Line[i] = p.AddScaled(out, free*rise).AddScaled(sway, free)
	}
	return 0.38 * free * geom.Smoothstep(0.2, -0.8, high)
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
	if angle < 0 { // Flicked out there, they would splay.
		angle *= 1 - 0.7*onCape
	}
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
