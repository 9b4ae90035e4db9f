package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// onTop is 1 above the parietal ridge and 0 below it.
func (s *stylist) onTop(p geom.Vec3) float32 {
	ridge := s.head.Landmarks.Apex * geom.Lerp(0.62, 0.4, geom.Smoothstep(0.06, 0.04, geom.Abs(p.X))*geom.Smoothstep(0.03, 0.06, p.Z))
	return geom.Smoothstep(ridge-0.03, ridge+0.022, p.Y)
}

// strandLength returns the dry length of one root's strand, before any hem.
func (s *stylist) strandLength(sec *section, root head.Root) float32 {
	if s.loose(sec.middle) {
		return s.Tie.Tendrils * mm * (1 - s.curl.Shrinkage) * (0.8 + 0.2*geom.Hash(geom.Bits(root.Position.Y)))
	}
	return s.dryLength(root)
}

// dryLength returns how long the length map and the fade leave the hair at a root.
func (s *stylist) dryLength(root head.Root) float32 {
	l, p := s.Length, root.Position
	behind := geom.Smoothstep(90, 145, geom.Abs(head.Azimuth(p)))
	top := geom.Lerp(geom.Lerp(l.Crown, l.Top, geom.Smoothstep(-0.06, 0, p.Z)), l.Front, geom.Smoothstep(0.015, 0.07, p.Z))
	lower := geom.Lerp(l.Sides, geom.Lerp(l.Back, l.Nape, geom.Smoothstep(0.015, -0.05, p.Y)), behind)
	if s.Fade.Height != "" {
		lower = s.faded(p, behind, lower)
	}
	// Blending logarithms keeps a short side short right up to a long top.
	const ease = 3
	length := (lower+ease)*geom.Exp(s.onTop(p)*geom.Log((top+ease)/(lower+ease))) - ease
	if s.Finish.Comb == "out" {
		// Picked hair is rounded off toward the hairline, most of all round the ears.
		edge := geom.Lerp(0.05, 0.4, geom.Smoothstep(0.01, 0.065, p.Y))
		length *= geom.Lerp(edge, 1, geom.Sqrt(geom.Saturate(root.Inside/0.045)))
	}
	return max(length, 0) * mm * (1 - s.curl.Shrinkage)
}

// faded returns the length in mm that clippers leave below the ridge.
func (s *stylist) faded(p geom.Vec3, behind, unfaded float32) float32 {
	start := s.head.Landmarks.EarTop + map[string]float32{"taper": -0.04, "low": -0.022, "mid": -0.006, "high": 0.012}[s.Fade.Height]
	up := (p.Y + 0.03*behind - start) / 0.05
	blend := geom.Saturate(up)
	return geom.Lerp(geom.Lerp(s.Fade.From, s.Fade.To, blend*blend), unfaded, geom.Smoothstep(0.9, 1.5, up))
}

// noHem is lower than any hair hangs.
const noHem = -10

// hem returns the height of the cutting line where a section's hair passes p.
func (s *stylist) hem(sec *section, p geom.Vec3) float32 {
	marks := s.head.Landmarks
	if sec.fringe {
		out := p.X / 0.05
		line := marks.Brow + s.Fringe.Above*mm
		switch s.Fringe.Kind {
		case "curtain":
			return line - 0.045*geom.Smoothstep(0.15, 1.4, geom.Abs(out))
		case "side-swept":
			return line - 0.016*out*geom.Clamp(4*s.Finish.Sweep, -1, 1)
		}
		return line - 0.004*out*out - 0.003*out*out*out*out*out*out
	}
	if s.Perimeter.At == "" {
		return noHem
	}
	landmark := map[string]float32{"lobe": marks.Lobe, "lip": marks.Lip, "chin": marks.Chin, "shoulder": marks.Shoulder}[s.Perimeter.At]
	return landmark - mm*(s.Perimeter.Below+s.Perimeter.FrontDrop*geom.Saturate((p.Z+0.09)/0.15))
}

// softness returns how far above the hem point cutting reaches.
func (s *stylist) softness(sec *section) float32 {
	if sec.fringe {
		return mm * map[string]float32{"blunt": 3, "choppy": 11, "curtain": 22, "side-swept": 16}[s.Fringe.Kind]
	}
	return mm * (2 + s.Perimeter.Soft)
}
