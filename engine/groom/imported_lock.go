package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// lock grows roots along a guide. The first root is their middle.
func (t *transplant) lock(roots []head.Root, guide int, dice geom.Dice) hair.Lock {
	g, length := &t.guides[guide], max(t.lengths[guide], 0.0005)
	steps := min(max(int(length/0.004), 4), 3*look.MaxGuidePoints)
	own := t.dice.For(-1 - guide) // what all locks of one guide share
	lock := hair.Lock{
		Step: length / float32(steps), Stretch: max(g.Stretch, 1), Shade: 0.7*own.Signed(0) + 0.5*dice.Signed(0),
		Frizz: mm * (0.15 + 2.4*t.Finish.Frizz) * geom.Smoothstep(0.004, 0.04, length),
	}
	perStep := float32(len(g.Line)-1) / float32(steps)
	// The line runs on past the guide's tip, for the longer strands.
	lock.Line = t.follow(g.Line, perStep, roots[0].Position, steps+2+int(g.Ragged*float32(steps)), lock.Step)
	t.keepOut(lock.Line, lock.Step)

	var across float32 // m from the line to a typical root
	for _, root := range roots {
		across += root.Position.Dist(roots[0].Position) / float32(len(roots))
	}
	fan, sides, gathered := geom.Clamp(g.Fan/(across+1e-6), 0.25, 1.7), g.Sides(), max(0.75*length, 0.03)
	if len(g.Phase) > 0 || t.recurled { // Curls gather as soon as they form.
		fan, gathered = 0.6*fan, min(gathered, 0.06)
	}
	lock.Frames = make([]hair.Frame, len(lock.Line))
	for i := range lock.Frames {
		f, at := &lock.Frames[i], float32(i)*perStep
		k := min(int(at), len(g.Line)-2)
		f.Side = sides[k].Lerp(sides[k+1], geom.Saturate(at-float32(k))).Reject(lock.Line.Tangent(i)).Unit()
		f.Spread = geom.Lerp(1, fan, geom.Smoothstep(0, gathered, float32(i)*lock.Step))
		if len(g.Phase) > 0 && i > 0 {
			f.Radius = geom.Lerp(g.Radius[k], g.Radius[k+1], geom.Saturate(at-float32(k)))
		}
		if len(g.Phase) > 0 {
			f.Phase = geom.Lerp(g.Phase[k], g.Phase[k+1], at-float32(k))
		}
	}
	if len(g.Phase) > 0 {
		worn := geom.Clamp(g.Dry()/(g.Line.Length()+1e-9), 0.5, 1)
		length, lock.Step, lock.Stretch = length*worn, lock.Step*worn, lock.Stretch/worn
		pitch := length / g.Turns()
		lock.Coil = hair.Coil{Pitch: pitch, Round: 1, Scatter: geom.Lerp(0.9, 0.15, geom.Smoothstep(0.008, 0.03, pitch))}
	}
	whole := float32(len(lock.Line)-1) * lock.Step
	if t.recurled {
		length *= t.recurl(&lock, own)
	}

	for k, root := range roots {
		own := dice.For(k)
		lock.Strands = append(lock.Strands, hair.Strand{
			Root: root.Position, Dice: own, Fine: geom.Smoothstep(0.005, -0.002, root.Inside),
			Length: min(length*(1+g.Ragged*own.Signed(15))*t.cover(roots[0], g.Line[0]), whole),
		})
	}
	// Quick pictures draw only the first strands, so they should be from all over.
	slices.SortFunc(lock.Strands, func(a, b hair.Strand) int { return int(a.Dice - b.Dice) })
	return lock
}

// recurl gives a lock the recipe's curl in place of its guide's, and returns the
// share of its dry length that is then left.
func (t *transplant) recurl(lock *hair.Lock, dice geom.Dice) float32 {
	const finestPitch = 0.0075 // m; finer coils are drawn scaled up
	curl, was := t.Curl(), lock.Stretch
	scale := max(finestPitch/(curl.Pitch+1e-6), 1) * (1 + 0.2*dice.Signed(1))
	lock.Stretch, lock.Coil = 1/(1-curl.Shrinkage), hair.Coil{Pitch: curl.Pitch * scale, Round: 1, Scatter: 0.6}
	for i := range lock.Frames {
		f, along := &lock.Frames[i], float32(i)*lock.Step
		f.Radius = curl.Width / 2 * scale * geom.Smoothstep(0, 2*curl.Width*scale+1e-6, along)
		f.Phase = 2 * geom.Pi * (dice.Unit(2) + along/max(lock.Coil.Pitch, finestPitch/2))
	}
	return was / lock.Stretch
}
