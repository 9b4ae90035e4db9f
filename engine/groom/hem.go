package groom

import "digitalsalon/engine/geom"

// noHem is lower than any hair hangs.
const noHem = -10

func (s *stylist) landmark(name string) float32 {
	switch name {
	case "brow":
		return s.marks.Brow
	case "ear":
		return s.marks.EarTop
	case "lobe":
		return s.marks.Lobe
	case "lip":
		return s.marks.Lip
	case "chin":
		return s.marks.Chin
	case "shoulder":
		return s.marks.Shoulder
	}
	return noHem
}

// hem returns the height of the cutting line where a section's hair passes p.
func (s *stylist) hem(sec *section, p geom.Vec3) float32 {
	if sec.given != nil {
		return noHem
	}
	if sec.fringe || s.Finish.Comb == "forward" && s.Fringe.Kind != "" && p.Z > 0.045+0.4*max(-sign(s.Finish.Sweep)*p.X*geom.Abs(s.Finish.Sweep), 0) && sec.middle.Position.Y > 0.04 {
		return s.fringeLine(p)
	}
	if s.Perimeter.At == "" || sec.tie != nil || sec.cord != nil || sec.tendril {
		return noHem
	}
	edge, root, hung := &s.Perimeter, sec.middle.Position, sec.hung
	if p.Y > hung.Y {
		hung = p
	}
	forward := geom.Saturate((p.Z + 0.09) / 0.15)
	line := s.landmark(edge.At) - mm*(edge.Below+edge.FrontDrop*forward+edge.Slant*geom.Smoothstep(-0.07, 0.07, p.X)*geom.Lerp(0.4, 1, forward))
	if edge.Slant < 0 { // The other side is the longer one.
		line += mm * edge.Slant * geom.Lerp(0.4, 1, forward)
	}
	outward := max(geom.Abs(p.X)/0.095, geom.Smoothstep(-0.04, 0, p.Z))
	switch edge.Shape {
	case "u":
		line += 0.04 * min(outward*outward, 1)
	case "v":
		line += 0.16 * min(outward, 1.2)
	}
	line += mm * edge.Layers * geom.Smoothstep(-0.05, s.marks.Apex*1.15, root.Y) * (1 + 0.3*geom.Noise(root.Scale(38))*geom.Smoothstep(40, 120, edge.Layers))
	// The nape is too short to turn under with the rest, so it is cut to hide beneath it.
	line += 0.016 * geom.Smoothstep(0.7, 1, s.Finish.Bend) * geom.Smoothstep(0.01, -0.05, root.Y)
	if edge.Frame != "" {
		line = max(line, geom.Lerp(line, s.landmark(edge.Frame), geom.Smoothstep(-0.02, 0.075, hung.Z)))
	}
	for _, tier := range s.Tiers {
		if s.inTier(tier.Area, root) {
			line = max(line, s.landmark(tier.At)-tier.Below*mm+min(edge.Soft, 30)*mm*(outward*outward-0.6+0.5*s.piece(root, 3))*geom.Smoothstep(10, 25, edge.Soft)*geom.Smoothstep(0.5, 0.6, s.Finish.Clump))
		}
	}
	return line
}

func (s *stylist) inTier(area string, root geom.Vec3) bool {
	switch area {
	case "top":
		return root.Y > 0.76*s.marks.Apex-0.03*geom.Smoothstep(0.03, 0.07, root.Z)
	case "upper":
		return root.Y > s.marks.EarTop+0.012 || root.Z > 0.01
	}
	return root.Z > 0.012
}

func (s *stylist) fringeLine(p geom.Vec3) float32 {
	out := p.X / 0.05
	line := s.marks.Brow + s.Fringe.Above*mm
	switch s.Fringe.Kind {
	case "curtain":
		return line - 0.045*geom.Smoothstep(0.15, 1.4, geom.Abs(out))
	case "side-swept":
		return line - 0.02*out*geom.Clamp(4*s.Finish.Sweep, -1, 1)
	case "wispy":
		return line - 0.012*out*out
	}
	if s.Finish.LineUp || s.Perimeter.At == "brow" {
		return line
	}
	return line - 0.004*out*out - 0.003*out*out*out*out*out*out
}

// softness returns how far above the hem point cutting reaches.
func (s *stylist) softness(sec *section) float32 {
	if sec.fringe {
		return mm * map[string]float32{"blunt": 3, "choppy": 15, "wispy": 15, "curtain": 22, "side-swept": 16, "comma": 8}[s.Fringe.Kind]
	}
	return mm * (2 + s.Perimeter.Soft)
}
