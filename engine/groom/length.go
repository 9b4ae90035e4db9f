package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// onTop is 1 above the parietal ridge and 0 below it.
func (s *stylist) onTop(p geom.Vec3) float32 {
	ridge := s.marks.Apex * geom.Lerp(0.62, 0.4, geom.Smoothstep(0.06, 0.04, geom.Abs(p.X))*geom.Smoothstep(0.03, 0.06, p.Z))
	return geom.Smoothstep(ridge-0.03, ridge+0.022, p.Y)
}

// stretchAt returns a strand's length along its coil over its dry length. Hair too
// short to finish its turns shrinks less.
func (s *stylist) stretchAt(stretched float32) float32 {
	return 1 / (1 - s.curl.Shrinkage*geom.Lerp(0.35, 1, geom.Smoothstep(0.003, 0.06, stretched)))
}

// stretchedLength returns how long one root's strand is, before any hem.
func (s *stylist) stretchedLength(sec *section, root head.Root) float32 {
	switch {
	case sec.tendril:
		return s.Tie.Tendrils * mm * (0.8 + 0.2*geom.Hash(geom.Bits(root.Position.Y))) * geom.Sqrt(s.stretchAt(1))
	case sec.wisp:
		return geom.Lerp(0.012, 0.036, geom.Smoothstep(0.05, -0.03, root.Position.Y)) * (0.3 + 0.9*geom.Hash(geom.Bits(root.Position.Y)))
	case sec.fringe && (s.Tie.At != "" || s.Braid.Kind != ""):
		return 0.17 * s.stretchAt(1)
	case s.shaved(root):
		return 0
	}
	clipped := s.undercut(root.Position)
	if s.Undercut.Area == "side" { // Its edge is the parting, which goes between sections.
		clipped = geom.Saturate(sec.side*s.Finish.Parting) * geom.Smoothstep(-0.053, -0.051, sec.middle.Position.Z)
	}
	return geom.Lerp(s.mapped(root), s.Undercut.To, clipped) * mm
}

// mapped returns the length in mm that the length map and the fade leave at a root.
func (s *stylist) mapped(root head.Root) float32 {
	l, p := s.Length, root.Position
	behind := geom.Smoothstep(90, 145, geom.Abs(head.Azimuth(p)))
	if l.Nape > 2*l.Sides || s.Finish.Comb == "centre" { // A tail or a crest keeps clear of the ears.
		behind = geom.Smoothstep(0.062, 0.036, geom.Abs(p.X)) * geom.Smoothstep(-0.01, -0.035, p.Z)
	}
	top := geom.Lerp(geom.Lerp(l.Crown, l.Top, geom.Smoothstep(-0.06, 0, p.Z)), l.Front, geom.Smoothstep(0.015, 0.07, p.Z))
	lower := blend(l.Sides, geom.Lerp(l.Back, l.Nape, geom.Smoothstep(0.015, -0.05, p.Y)), behind)
	if s.Fade.Height != "" {
		lower = s.faded(p, behind, lower)
	}
	onTop := s.onTop(p)
	switch {
	case s.Finish.FlatTop > 0:
		return blend(lower, top, geom.Smoothstep(0.02, 0.6, onTop))
	case s.Finish.Comb == "centre":
		onTop *= geom.Lerp(0.25, 1, geom.Smoothstep(0.055, 0.022, geom.Abs(p.X)))
	}
	length := blend(lower, top, onTop)
	if s.Finish.Comb == "out" {
		// Picked hair is rounded off toward the hairline, most of all round the ears.
		edge := geom.Lerp(0.05, 0.4, geom.Smoothstep(0.01, 0.065, p.Y))
		length *= geom.Lerp(geom.Lerp(0.6, edge, geom.Smoothstep(60, 250, length)), 1, geom.Sqrt(geom.Saturate(root.Inside/0.045)))
	}
	return max(length, 0)
}

// blend mixes logarithms, which keeps a short side short right up to a long top.
func blend(from, to, share float32) float32 {
	const ease = 3
	return (from+ease)*geom.Exp(share*geom.Log((to+ease)/(from+ease))) - ease
}

// faded returns the length in mm that clippers leave below the ridge.
func (s *stylist) faded(p geom.Vec3, behind, unfaded float32) float32 {
	start, drop := s.marks.EarTop, float32(0.026)
	switch s.Fade.Height {
	case "taper":
		start, drop = start-0.042, 0.036
	case "low":
		start -= 0.022
	case "mid":
		start -= 0.006
	default:
		start, drop = start+0.006, 0.018
	}
	up := (p.Y + drop*behind - start) / 0.05
	switch s.Fade.Shape {
	case "drop":
		up = (p.Y + 0.062*geom.Smoothstep(80, 140, geom.Abs(head.Azimuth(p))) - start - 0.008) / 0.05
	case "burst":
		up = (geom.V(1.6*max(0.06-geom.Abs(p.X), 0), p.Y-s.marks.EarTop+0.02, 0.85*(p.Z-s.marks.Ear.Z-0.01)).Len() - 0.028 - (start - s.marks.EarTop)) / 0.04
	}
	rise := geom.Saturate(up)
	return blend(min(geom.Lerp(s.Fade.From, s.Fade.To, rise*geom.Sqrt(rise)), max(unfaded, s.Fade.From)), unfaded, geom.Smoothstep(0.9, 1.5, up))
}

// undercut is 1 in a clipped panel and 0 outside it.
func (s *stylist) undercut(p geom.Vec3) float32 {
	face := geom.Smoothstep(0.058, 0.05, geom.Abs(p.X)) * geom.Smoothstep(0.03, 0.05, p.Z) // It spares the front hairline.
	inside, edge := float32(-1), float32(0.001)
	switch s.Undercut.Area {
	case "low":
		inside = s.marks.EarTop + 0.038 - 0.03*face - 0.03*geom.Smoothstep(-0.03, -0.09, p.Z) - p.Y
	case "ridge":
		inside = 0.66*s.marks.Apex - 0.02*geom.Smoothstep(-0.04, -0.09, p.Z) - 0.03*face - p.Y
	case "high":
		inside, edge = 0.69*s.marks.Apex-0.03*face-p.Y, 0.012
	case "strip":
		inside = geom.Abs(p.X) - 0.024
	}
	return geom.Smoothstep(-edge, edge, inside)
}

// shaved reports whether a razor has taken a root, in a hard part or a line-up.
func (s *stylist) shaved(root head.Root) bool {
	p := root.Position
	return s.Finish.HardPart && s.fromParting(p) < 0.0022 ||
		s.Finish.LineUp && (root.Inside < 0.0015 || p.Z > 0.058 && p.Y < 0.6*s.marks.Apex+0.001+s.head.Scalp.Rise(geom.Vec3{}))
}
